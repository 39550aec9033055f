#pragma once

#include "manuscript/manuscript.h"

#include <QHash>
#include <span>
#include <vector>

namespace stet {

/// One thing that a reader meets in running text. Markup is not among them.
struct Term {
    enum class Kind : quint8 {
        Word, ///< With its inner apostrophes and hyphens.
        Number,
        Punctuation, ///< Or any other sign, one at a time.
        Opaque,      ///< Code, an address, a file's name or the like.
        Break,       ///< Stands after each paragraph, and beyond both ends of the text.
    };

    Range range;
    QStringView key; ///< See keyOf(). Empty for a break.
    Kind kind = Kind::Break;
    bool followsSpace : 1 = false;
    bool opensSentence : 1 = false; ///< The first of its sentence that is not punctuation.
    bool isCapitalised : 1 = false;
    bool isQuoted : 1 = false;     ///< Someone else's words: dialogue, or a quotation of any kind.
    bool isEmphasised : 1 = false; ///< In italics, as titles and foreign words are.
    bool isDisplay : 1 = false;    ///< In a heading or a table, which need not be sentences.
    bool mayRunOn : 1 = false;     ///< In a screenplay's action, where a sentence may span paragraphs.

    [[nodiscard]] bool isWord() const { return kind == Kind::Word; }
    [[nodiscard]] bool isPunctuation() const { return kind == Kind::Punctuation; }
    [[nodiscard]] bool isBreak() const { return kind == Kind::Break; }
};

/// A run of terms, by their indexes.
using Phrase = Range;

[[nodiscard]] constexpr Phrase only(qsizetype index)
{
    return {index, index + 1};
}

/// A text as the checks read it: its terms, sentences and paragraphs, and where each word occurs.
class Prose {
public:
    using Concordance = QHash<QStringView, std::vector<qsizetype>>;

    /// Reads those of the blocks that hold words, and so neither code nor front matter.
    Prose(QString text, const QList<Block> &blocks);
    explicit Prose(const Manuscript &manuscript) : Prose(manuscript.text(), manuscript.blocks()) {}

    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] qsizetype size() const { return std::ssize(m_terms); }

    /// Any index will do, so that a rule can look around without minding the ends.
    [[nodiscard]] const Term &operator[](qsizetype index) const
    {
        static constexpr Term beyond;
        return index >= 0 && index < size() ? m_terms[index] : beyond;
    }
    [[nodiscard]] std::span<const Term> terms(Phrase phrase) const
    {
        return std::span(m_terms).subspan(phrase.start, phrase.length());
    }

    [[nodiscard]] Range rangeOf(Phrase phrase) const;
    [[nodiscard]] QStringView textOf(qsizetype index) const { return (*this)[index].range.of(m_text); }
    [[nodiscard]] qsizetype wordsIn(Phrase phrase) const;

    /// The words on one line and without markup, to be quoted in a reason.
    [[nodiscard]] QString quote(Phrase phrase) const;

    /// The index of the first term that ends after `position`.
    [[nodiscard]] qsizetype indexAt(qsizetype position) const;

    [[nodiscard]] const std::vector<Phrase> &paragraphs() const { return m_paragraphs; }
    [[nodiscard]] const std::vector<Phrase> &sentences() const { return m_sentences; }
    [[nodiscard]] Phrase sentenceAround(qsizetype index) const;

    /// In a screenplay, the name over each speech.
    [[nodiscard]] const QStringList &speakers() const { return m_speakers; }

    /// The indexes of the terms that have each key, in order.
    [[nodiscard]] const Concordance &concordance() const { return m_concordance; }
    [[nodiscard]] std::span<const qsizetype> occurrences(QStringView key) const;

private:
    void readBlock(const Block &block);
    void append(Term term, QStringView written);

    QString m_text;
    std::vector<Term> m_terms;
    std::vector<Phrase> m_paragraphs;
    std::vector<Phrase> m_sentences;
    QStringList m_speakers;
    QStringList m_keys; ///< Every key points into one of these.
    Concordance m_concordance;
};

} // namespace stet
