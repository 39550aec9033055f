#pragma once

#include "text/markup.h"

#include <QStringList>

namespace stet {

/// A word or a punctuation mark.
struct Token {
    Range range;
    Range space; ///< The white space before it, with any `>` that continues a block quotation.
    QString key; ///< The same for tokens that differ only in typography or Unicode form.
    bool isWord = false;
};

/// A text cut into what a reader reads, with its spacing and markup set to one side.
struct Tokens {
    /// `source` must outlive this.
    explicit Tokens(QStringView source);

    [[nodiscard]] qsizetype size() const { return std::ssize(list); }
    [[nodiscard]] QStringList keys() const;
    [[nodiscard]] QStringView textOf(qsizetype index) const { return list[index].range.of(text); }
    [[nodiscard]] QStringView spaceBefore(qsizetype index) const { return list[index].space.of(text); }

    QStringView text;
    std::vector<Token> list;
    std::vector<InlineMark> marks;
};

enum class Spacing { None, Space, ParagraphBreak };

/// A line wrap is a space like any other.
[[nodiscard]] Spacing spacingOf(QStringView space);

} // namespace stet
