#pragma once

#include "manuscript/blocks.h"
#include "manuscript/privacy.h"
#include "text/booktext.h"

namespace stet {

/// A heading with the text under it, up to the next heading that is no deeper.
struct OutlineEntry {
    QString heading; ///< Without markup.
    QString label;   ///< Its printed number, if it has one.
    Range range;
    qsizetype words = 0;
    int depth = 0;             ///< 0 for the outermost.
    bool isChapter = false;    ///< A chapter, as opposed to a part above one or a heading inside one.
    bool followsProse = false; ///< It is a chapter, and just before it is prose that belongs to none.
    bool isScene = false; ///< Only in the binder: it lies between scene breaks, and `heading` is its opening.
    qsizetype file = -1;  ///< If it stands for a whole entry of a book's order, that entry's index.
    Range headingRange;   ///< Empty if its name is no heading in the text.
};

/// A snapshot of a text with its structure. It is cheap to copy, and safe to hand to another thread.
class Manuscript {
public:
    Manuscript() = default;

    /// `name` serves as the title if the text has none. Each file of a book is read alone.
    explicit Manuscript(QString text, Syntax syntax = Syntax::Markdown, QString name = {},
                        Comments comments = Comments::Withheld);

    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] const QString &title() const { return m_title; }
    [[nodiscard]] Syntax syntax() const { return m_syntax; }
    [[nodiscard]] qsizetype words() const { return m_words; }
    [[nodiscard]] qsizetype wrapWidth() const { return m_blocks.wrapWidth; }

    [[nodiscard]] const QList<Block> &blocks() const { return m_blocks.blocks; }

    /// The blocks that overlap `range`, cut to it.
    [[nodiscard]] QList<Block> blocksIn(Range range) const;

    /// See findWithheld(). Whatever goes into a prompt must come by way of the three below.
    [[nodiscard]] const QList<Range> &withheld() const { return m_withheld; }

    /// The words at `range` that a model may read.
    [[nodiscard]] QString sendable(Range range) const;

    /// The text with spaces for all that is withheld, in which to look for what a model has quoted.
    [[nodiscard]] QString sendableText() const;

    /// blocksIn(), without those of which nothing is sendable.
    [[nodiscard]] QList<Block> sendableBlocksIn(Range range) const;

    [[nodiscard]] const QList<OutlineEntry> &outline() const { return m_outline; }

    /// The chapters or scenes in order. Prose without headings is one; a screenplay without them has none.
    [[nodiscard]] QList<OutlineEntry> chapters() const;

private:
    void readFiles(Comments comments);
    void appendFile(const FileSpan &file, qsizetype index, const Manuscript &content);
    void readProse();
    void readScreenplay();
    void markPlainHeadings();
    void buildOutline();
    void chooseChapters();

    QString m_text;
    Syntax m_syntax = Syntax::Markdown;
    QString m_title;
    BlockList m_blocks;
    QList<Range> m_withheld;
    QList<OutlineEntry> m_outline;
    qsizetype m_words = 0;
};

/// The words of a block that a reader of the finished work would meet.
[[nodiscard]] qsizetype countWords(QStringView text, const Block &block);

/// Null if `position` lies between chapters.
[[nodiscard]] const OutlineEntry *chapterHolding(const QList<OutlineEntry> &outline, qsizetype position);

/// The chapter that holds `position`, or the stretch between chapters that does.
[[nodiscard]] Range chapterAround(const QList<OutlineEntry> &outline, qsizetype position, qsizetype textSize);

/// What "this chapter" means with the caret at `position`, for every feature. That is chapterAround(), except
/// on a title or the heading of a part, where it is the next chapter.
[[nodiscard]] Range chapterMeantAt(const QList<OutlineEntry> &outline, qsizetype position, QStringView text);

} // namespace stet
