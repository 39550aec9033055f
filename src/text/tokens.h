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

    /// Whether a sentence may end with it.
    [[nodiscard]] bool isStop() const { return key.size() == 1 && QStringView(u".!?…:'").contains(key); }
};

/// A text cut into what a reader reads, with its spacing and markup set to one side.
struct Tokens {
    /// `source` must outlive this.
    explicit Tokens(QStringView source);

    [[nodiscard]] qsizetype size() const { return std::ssize(list); }
    [[nodiscard]] QStringList keys() const;
    [[nodiscard]] QStringView textOf(qsizetype index) const { return list[index].range.of(text); }
    [[nodiscard]] QStringView spaceBefore(qsizetype index) const { return list[index].space.of(text); }

    /// The index of the first token that starts at `position` or later.
    [[nodiscard]] qsizetype indexFrom(qsizetype position) const;

    /// The indexes of the tokens that `range` overlaps.
    [[nodiscard]] Range within(Range range) const;

    QStringView text;
    std::vector<Token> list;
    std::vector<InlineMark> marks; ///< An aside takes in the space between it and the word that it clings to.
};

enum class Spacing { None, Space, LineBreak, ParagraphBreak };

[[nodiscard]] Spacing spacingOf(QStringView space);

} // namespace stet
