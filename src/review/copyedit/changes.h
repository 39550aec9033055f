#pragma once

#include "llm/tools.h"
#include "text/range.h"

namespace stet {

/// One word or mark in which a model's copy differs from its stretch. Whether that corrects anything is for
/// corrections.h to say.
struct CopyChange {
    Range range; ///< In the stretch's text. For an insertion it is empty, at the end of the term before.
    QString text;
    /// By how much the model preferred this to copying, in log-probability. Absent if the server does not
    /// say.
    std::optional<double> margin;
    bool isInRewording = false; ///< It may make sense only with the changes around it.
};

struct CopiedStretch {
    bool isCopy = false; ///< Otherwise the model talked about the text, or wrote something else.
    QList<CopyChange> changes;
    /// Where in the stretch's text the model's token was less likely than not. Absent if the server does not
    /// say.
    std::optional<QList<qsizetype>> doubts;

    /// Whether the model is known to have copied these words without hesitating.
    [[nodiscard]] bool vouchesFor(Range words) const;

    [[nodiscard]] QByteArray pack() const;
    [[nodiscard]] static std::optional<CopiedStretch> unpack(const QByteArray &bytes);
};

/// Changes to quotation marks and to spacing are left out: a stretch may well begin or end inside a speech.
[[nodiscard]] CopiedStretch compareCopy(const QString &sent, const ModelReply &reply);

} // namespace stet
