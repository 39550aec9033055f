#pragma once

#include "memory/summarizer.h"

namespace stet::memory {

struct Budget {
    qint64 tokens = 4000;
    qint64 reserved = 0; ///< Of those, by estimateTokens(), for what is sent beside the past turns.
    Calibration calibration;
};

/// What to send of a conversation's past: the summary, then the turns from `summary.turns` on.
struct Recollection {
    Summary summary;
    Truncation truncation;
};

/// Once summary and turns fill 80% of the room in the budget, has all summarised but the latest turns that
/// fill half of it. Until then the summary stays as it is, and with it the provider's cache.
/// Fails only if the summarizer does.
[[nodiscard]] JobPtr<Recollection> recall(const Turns &turns, const Summary &summary, const Budget &budget,
                                          const Summarizer &summarizer);

/// The summary as a part of a prompt, under a heading; empty if there is none. recall() allows for all of it.
[[nodiscard]] QString present(const Summary &summary);

} // namespace stet::memory
