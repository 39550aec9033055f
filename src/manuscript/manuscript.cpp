#include "manuscript/manuscript.h"

#include "manuscript/divisions.h"
#include "manuscript/fountain.h"
#include "manuscript/frontmatter.h"
#include "manuscript/markdown.h"
#include "text/cuts.h"
#include "text/words.h"

#include <QLoggingCategory>

namespace stet {
namespace {

Q_LOGGING_CATEGORY(parsing, "stet.parsing", QtInfoMsg)

OutlineEntry entryOf(QStringView heading, Element element)
{
    const QString words = element == Element::None ? plainTextOf(heading)
                                                   : fountain::printedText(heading, element).simplified();
    if (element == Element::SceneHeading)
        return {.heading = words, .label = fountain::sceneNumber(heading), .isChapter = true};
    return {.heading = words, .label = readDivision(words).value_or(Division()).label};
}

/// The level of heading that a block of plain text amounts to, or 0.
int plainHeadingLevel(QStringView block)
{
    constexpr qsizetype longestHeading = 100;
    if (block.size() > longestHeading || block.count(u'\n') > 1)
        return 0;
    const QStringView line = block.trimmed();
    if (!line.front().isLetterOrNumber() || line.front().isLower() || line.endsWith(u','))
        return 0;
    const auto division = readDivision(line.left(line.indexOf(u'\n')));
    if (!division)
        return 0;
    if (division->kind != Division::Kind::Number)
        return division->kind == Division::Kind::Part ? 1 : 2;
    // With ordinary words after it, a number opens a list item or a sentence.
    const bool isTitle = division->title.isEmpty() || line.toString().toUpper() == line;
    return isTitle ? 3 : 0;
}

bool isLeanpubPart(QStringView heading)
{
    return heading.startsWith(u"-#");
}

bool isFirstOfItsKind(QStringView heading)
{
    static const QStringList firsts{"", "1", "01", "I", "one", "first", "一"};
    return firsts.contains(readDivision(heading).value_or(Division()).label, Qt::CaseInsensitive);
}

/// An epilogue or its like that has chapters of its own, and so is a part.
bool holdsChapters(QStringView heading, QStringView next)
{
    const QStringList words = heading.toString().simplified().toLower().remove(u':').split(u' ').mid(0, 2);
    const auto isUnnumbered = [](const QString &word) { return divisionWords("unnumbered").contains(word); };
    return std::ranges::any_of(words, isUnnumbered)
           && readNumber(readDivision(next).value_or(Division()).label) == 1;
}

} // namespace

Manuscript::Manuscript(QString text, Syntax syntax, QString name, Comments comments)
    : m_text(std::move(text)), m_syntax(syntax)
{
    qCDebug(parsing, "%lld characters", qint64(m_text.size()));
    if (isBookText(m_text)) {
        readFiles(comments);
    } else {
        m_blocks = findBlocks(m_text, syntax);
        m_withheld = findWithheld(m_text, syntax, comments);
        if (syntax == Syntax::Fountain)
            readScreenplay();
        else
            readProse();
    }
    if (m_title.isEmpty())
        m_title = std::move(name);
}

void Manuscript::readProse()
{
    m_title = readFrontMatter(m_text).fields.value("title");
    if (std::ranges::count(blocks(), Block::Kind::Heading, &Block::kind) < 2)
        markPlainHeadings();
    buildOutline();
    chooseChapters();
    const bool opensWithTitle = std::ranges::count(std::as_const(m_outline), 0, &OutlineEntry::depth) == 1
                                && m_outline.first().label.isEmpty();
    if (m_title.isEmpty() && opensWithTitle)
        m_title = m_outline.first().heading;
}

void Manuscript::readScreenplay()
{
    buildOutline();
    if (const auto page = std::ranges::find(blocks(), Element::TitlePage, &Block::element);
        page != blocks().end()) {
        const QString title = fountain::readTitlePage(page->range.of(m_text)).value("title");
        m_title = fountain::printedText(title, Element::TitlePage).simplified();
    }
}

QList<Block> Manuscript::blocksIn(Range range) const
{
    QList<Block> found;
    auto block =
        std::ranges::upper_bound(blocks(), range.start, {}, [](const Block &each) { return each.range.end; });
    for (; block != blocks().end() && block->range.start < range.end; ++block)
        found.emplace_back(*block).range = block->range.clampedTo(range);
    return found;
}

QString Manuscript::sendable(Range range) const
{
    return textWithout(m_text, range, m_withheld);
}

QString Manuscript::sendableText() const
{
    return overwritten(m_text, m_withheld, u' ');
}

QList<Block> Manuscript::sendableBlocksIn(Range range) const
{
    QList<Block> found = blocksIn(range);
    found.removeIf([this](const Block &block) {
        return !cutsIn(m_withheld, block.range).empty() && sendable(block.range).trimmed().isEmpty();
    });
    return found;
}

QList<OutlineEntry> Manuscript::chapters() const
{
    QList<OutlineEntry> found = m_outline;
    found.removeIf([](const OutlineEntry &entry) { return !entry.isChapter; });
    if (found.isEmpty() && m_words > 0 && m_syntax != Syntax::Fountain)
        found.append({.heading = m_title, .range = wholeOf(m_text), .words = m_words, .isChapter = true});
    return found;
}

void Manuscript::markPlainHeadings()
{
    QList<Block> &all = m_blocks.blocks;
    QList<int> levels;
    for (const Block &block : std::as_const(all))
        levels.append(block.kind == Block::Kind::Prose ? plainHeadingLevel(block.range.of(m_text)) : 0);

    for (qsizetype i = 0; i + 1 < all.size(); ++i) {
        if (levels[i] == 2 && levels[i + 1] == 2
            && holdsChapters(all[i].range.of(m_text), all[i + 1].range.of(m_text)))
            levels[i] = 1;
    }

    // In a table of contents no text follows a heading: the next block is one that is no deeper.
    bool isFollowed = false;
    for (qsizetype i = all.size() - 1; i >= 0; --i) {
        const int next = levels.value(i + 1);
        // Text may follow the table's last line, which is told from the first chapter by its number.
        const bool endsList = levels[i] > 0 && levels.value(i - 1) == levels[i]
                              && levels.value(i - 2) == levels[i]
                              && !isFirstOfItsKind(all[i].range.of(m_text));
        isFollowed = next == 0 ? !endsList : next > levels[i] && isFollowed;
        if (levels[i] > 0 && isFollowed)
            all[i] = {all[i].range, Block::Kind::Heading, levels[i] + 1};
    }
}

void Manuscript::buildOutline()
{
    struct OpenEntry {
        qsizetype index;
        int level;
    };
    QList<OpenEntry> open;
    for (const Block &block : blocks()) {
        if (block.kind == Block::Kind::Heading) {
            const int level = isLeanpubPart(block.range.of(m_text)) ? 0 : block.level;
            while (!open.isEmpty() && open.last().level >= level)
                m_outline[open.takeLast().index].range.end = block.range.start;
            OutlineEntry &entry = m_outline.emplace_back(entryOf(block.range.of(m_text), block.element));
            entry.range = {block.range.start, m_text.size()};
            entry.headingRange = block.range;
            entry.depth = int(open.size());
            open.append({m_outline.size() - 1, level});
        }
        const qsizetype words = countWords(m_text, block);
        m_words += words;
        for (const OpenEntry &entry : std::as_const(open))
            m_outline[entry.index].words += words;
    }
}

void Manuscript::chooseChapters()
{
    // Chapters are the outermost headings, once the title and the parts that hold others are set aside.
    const bool hasOneRoot = std::ranges::count(std::as_const(m_outline), 0, &OutlineEntry::depth) == 1;
    const auto isKind = [](const OutlineEntry &entry, Division::Kind kind) {
        const auto division = readDivision(entry.heading);
        return division && division->kind == kind;
    };
    qsizetype coveredTo = 0;
    for (qsizetype i = 0; i < m_outline.size(); ++i) {
        OutlineEntry &entry = m_outline[i];
        if (entry.range.start < coveredTo) {
            entry.isChapter = false;
            continue;
        }
        const bool holdsOthers = i + 1 < m_outline.size() && m_outline[i + 1].depth > entry.depth;
        const bool isTitle = hasOneRoot && i == 0 && !isKind(entry, Division::Kind::Chapter);
        if (entry.file >= 0 && !entry.isChapter && !isKind(entry, Division::Kind::Chapter))
            continue; // A part or a folder of the book's order.
        entry.isChapter = !holdsOthers
                          || !(isTitle || isKind(entry, Division::Kind::Part)
                               || isLeanpubPart(entry.headingRange.of(m_text))
                               || isKind(m_outline[i + 1], Division::Kind::Chapter));
        if (entry.isChapter) {
            const QList<Block> before =
                blocksIn({std::exchange(coveredTo, entry.range.end), entry.range.start});
            entry.followsProse = std::ranges::count(before, Block::Kind::Prose, &Block::kind) > 0;
        }
    }
}

qsizetype countWords(QStringView text, const Block &block)
{
    if (block.kind == Block::Kind::Metadata)
        return 0;
    const QStringView source = block.range.of(text);
    const bool hidesWords = block.element == Element::SceneHeading
                            || (block.element != Element::None && !fountain::findHidden(source).empty());
    return hidesWords ? countWords(fountain::printedText(source, block.element)) : countWords(source);
}

const OutlineEntry *chapterHolding(const QList<OutlineEntry> &outline, qsizetype position)
{
    const auto found = std::ranges::find_if(outline, [=](const OutlineEntry &entry) {
        return entry.isChapter && entry.range.contains(position);
    });
    return found == outline.end() ? nullptr : &*found;
}

Range chapterAround(const QList<OutlineEntry> &outline, qsizetype position, qsizetype textSize)
{
    Range around{0, textSize};
    for (const OutlineEntry &entry : outline) {
        if (!entry.isChapter)
            continue;
        if (entry.range.start > position)
            return {around.start, entry.range.start};
        if (entry.range.contains(position) || entry.range.end == textSize)
            return entry.range;
        around.start = entry.range.end;
    }
    return around;
}

Range chapterMeantAt(const QList<OutlineEntry> &outline, qsizetype position, QStringView text)
{
    // A caret at the end of a file is in that file, though the next one's label starts there.
    const bool endsFile = position > 0 && text.mid(position + 1).startsWith(labelMark);
    const Range around = chapterAround(outline, position - qsizetype(endsFile), text.size());
    const auto next = std::ranges::find_if(outline, [=](const OutlineEntry &entry) {
        return entry.isChapter && entry.range.start >= around.start;
    });
    return next == outline.end() || next->followsProse ? around : next->range;
}

} // namespace stet
