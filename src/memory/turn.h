#pragma once

#include "memory/calibration.h"

namespace stet::memory {

enum class Speaker { Writer, Assistant };

/// For a model to read, so never translated.
[[nodiscard]] QString nameOf(Speaker speaker);

struct Remark {
    Speaker speaker = Speaker::Writer;
    QString text;
};

/// A question with its answer and every tool call between them. Memory keeps or summarises only whole
/// turns, so a call is never parted from its result.
struct Turn {
    QList<Remark> remarks;
    qint64 toolTokens = 0; ///< By estimateTokens(), for the calls and results that are sent with it.
};

using Turns = QList<Turn>;

/// Each remark after its speaker's name, as a model reads it.
[[nodiscard]] QString transcribe(const Turns &turns);

[[nodiscard]] qint64 tokensOf(const Turns &turns, const Calibration &calibration);

/// How many of the latest turns fit whole in so many tokens.
[[nodiscard]] qsizetype countRecent(const Turns &turns, qint64 tokens, const Calibration &calibration);

} // namespace stet::memory
