#pragma once

#include "text/range.h"

#include <QString>

#include <vector>

namespace stet {

/// A text reduced to its letters and digits, without case, accents, spacing, punctuation or markup,
/// that still knows where its words begin and where each letter came from.
class FoldedText {
public:
    explicit FoldedText(QString source);

    [[nodiscard]] const QString &source() const { return m_source; }
    [[nodiscard]] QStringView letters() const { return m_letters; }
    [[nodiscard]] qsizetype size() const { return std::ssize(m_letters); }

    /// True at the first letter of a word and at the end. Each character of an unspaced script is a word.
    [[nodiscard]] bool isWordBoundary(qsizetype letter) const
    {
        return letter == size() || m_origins[letter].startsWord;
    }

    /// The whole words that a range of letters touches.
    [[nodiscard]] std::vector<Range> words(Range letters) const;

    /// From the first of these letters to the last, in the source.
    [[nodiscard]] Range toSource(Range letters) const;
    [[nodiscard]] Range fromSource(Range source) const;

    /// The markup whose letters were left out, such as comments and the addresses of links.
    [[nodiscard]] const std::vector<Range> &skippedMarks() const { return m_skippedMarks; }

private:
    struct Origin {
        quint32 position : 31;
        quint32 startsWord : 1;
    };

    QString m_source;
    std::u16string m_letters;
    std::vector<Origin> m_origins;
    std::vector<Range> m_skippedMarks;
};

} // namespace stet
