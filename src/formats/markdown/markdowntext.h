#pragma once

#include "text/range.h"

#include <QString>

#include <optional>
#include <vector>

namespace stet::rich {

/// Markdown as it is written, with a record of where each character of the formatted text went.
class MarkdownText {
public:
    /// Characters with successive positions that were written one after another.
    struct Stretch {
        Range positions;
        qsizetype offset = 0; ///< Of the first, in the Markdown.
        qsizetype lead = 0;   ///< How much before that belongs to it, as a backslash does.

        [[nodiscard]] qsizetype offsetOf(qsizetype position) const
        {
            return offset + position - positions.start;
        }
    };

    void addMarkup(QStringView markup) { m_text += markup; }

    /// `spelling` stands for the one character at `position`.
    void add(QStringView spelling, qsizetype position);

    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] const std::vector<Stretch> &stretches() const { return m_stretches; }

    /// From the first to the last character written of those at `positions`; none if none was.
    [[nodiscard]] std::optional<Range> find(Range positions) const;

    /// The offset just after the last character written from before `position`.
    [[nodiscard]] qsizetype offsetBefore(qsizetype position) const;

    /// The positions of what was written at `offsets`, and of all that was left out at its edges.
    [[nodiscard]] Range positionsAt(Range offsets) const;

private:
    QString m_text;
    std::vector<Stretch> m_stretches;
};

} // namespace stet::rich
