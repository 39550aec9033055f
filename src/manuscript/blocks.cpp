#include "manuscript/blocks.h"

#include "manuscript/fountain.h"
#include "manuscript/frontmatter.h"
#include "manuscript/markdown.h"
#include "text/characters.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace stet {
namespace {

using Kind = Block::Kind;

constexpr qsizetype longestWrappedLine = 130;

Range lineFrom(QStringView text, qsizetype start)
{
    const qsizetype end = text.indexOf(u'\n', start);
    return {start, end < 0 ? text.size() : end};
}

bool isIndented(QStringView line)
{
    return line.startsWith(u"  ") || line.startsWith(u'\t') || line.startsWith(u'\u3000');
}

bool endsSentence(QStringView line)
{
    return QStringView(u".!?:…—\"'”’»«“)*_]。！？」』：）").contains(line.trimmed().back());
}

/// How a text is typed, judged from all its lines.
struct Habits {
    qsizetype wrapWidth = 0;
    bool indentsParagraphs = false;
};

Habits findHabits(QStringView text)
{
    std::vector<qsizetype> wrapped;
    qsizetype longLines = 0;
    qsizetype followed = 0;
    qsizetype proseLines = 0;
    qsizetype indentedProse = 0;
    QStringView previous;
    for (QStringView line : text.tokenize(u'\n')) {
        line = line.trimmed().isEmpty() ? QStringView() : line;
        longLines += line.size() > longestWrappedLine;
        if (!line.isEmpty() && !previous.isEmpty()) {
            ++followed;
            if (previous.size() > 20 && !endsSentence(previous))
                wrapped.push_back(previous.size());
        }
        if (!line.isEmpty() && (previous.isEmpty() || endsSentence(previous))) {
            ++proseLines;
            indentedProse += isIndented(line);
        }
        previous = line;
    }
    Habits habits{.indentsParagraphs = indentedProse * 3 > proseLines};
    if (std::ssize(wrapped) * 3 > followed && std::ssize(wrapped) > longLines) {
        const auto usual = wrapped.begin() + std::ssize(wrapped) * 9 / 10;
        std::ranges::nth_element(wrapped, usual);
        habits.wrapWidth = *usual <= longestWrappedLine ? *usual : 0;
    }
    return habits;
}

bool consistsOf(QStringView line, QStringView characters)
{
    return std::ranges::all_of(line, [=](QChar c) { return characters.contains(c); });
}

Kind kindOfLine(QStringView line)
{
    static const QRegularExpression linkDefinition(R"(^\[[^^\]][^\]]*\]:\s*\S+(\s+["'(].*)?$)");
    line = line.trimmed();
    if (line.startsWith(u"```") || (line.startsWith(u"~~~") && line.size() > 3))
        return Kind::Code;
    if (consistsOf(line, u"*-_#~=•⁂§ "))
        return Kind::SceneBreak;
    return line.startsWith(u'[') && linkDefinition.match(line.toString()).hasMatch() ? Kind::Metadata
                                                                                     : Kind::Prose;
}

bool opensListItem(QStringView line)
{
    line = line.trimmed();
    const qsizetype digits =
        std::ranges::find_if_not(line, [](QChar c) { return c.isDigit(); }) - line.begin();
    const QStringView markers = digits == 0 ? QStringView(u"-*+•") : QStringView(u".)");
    return line.startsWith(u"[^")
           || (digits <= 3 && line.size() > digits + 1 && markers.contains(line[digits])
               && line[digits + 1] == u' ');
}

/// Whether `line` carries on the paragraph just above it.
bool continuesParagraph(QStringView paragraph, QStringView line, const Habits &habits)
{
    if (opensListItem(line) || (line.startsWith(u'>') && !paragraph.startsWith(u'>')))
        return false;
    if (habits.wrapWidth > 0)
        return !(habits.indentsParagraphs && isIndented(line) && endsSentence(paragraph));
    return !endsSentence(paragraph)
           && (paragraph.trimmed().back() == u',' || line.trimmed().front().isLower());
}

Block toBlock(const MarkdownBlock &block)
{
    constexpr std::array kinds{Kind::Heading, Kind::Code, Kind::Metadata, Kind::Table};
    return {block.range, kinds[size_t(block.kind)], block.level};
}

/// Adds a block, or joins it to the last one where the two are halves of one thing.
void appendBlock(QList<Block> &blocks, const Block &block, QStringView text, const Habits &habits)
{
    if (!blocks.isEmpty() && blocks.last().range.end + 1 == block.range.start) {
        Block &last = blocks.last();
        const QStringView above = last.range.of(text);
        const QStringView line = block.range.of(text);
        const bool underlines =
            last.kind == Kind::Heading && !above.startsWith(u'#') && consistsOf(line.trimmed(), u"=-");
        const bool bothProse = last.kind == Kind::Prose && block.kind == Kind::Prose;
        if (underlines || (last.kind == Kind::Code && block.kind == Kind::Code)
            || (bothProse && continuesParagraph(above, line, habits))) {
            last.range.end = block.range.end;
            return;
        }
    }
    blocks.append(block);
}

} // namespace

Syntax syntaxOfFile(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"fountain" || suffix == u"spmd")
        return Syntax::Fountain;
    return suffix == u"txt" || suffix == u"text" ? Syntax::PlainText : Syntax::Markdown;
}

BlockList findBlocks(QStringView text, Syntax syntax)
{
    if (syntax == Syntax::Fountain)
        return {fountain::findElements(text)};
    constexpr qsizetype longestHeading = 300;
    const Habits habits = findHabits(text);
    BlockList list{.wrapWidth = habits.wrapWidth};
    const Range head = readFrontMatter(text).range;
    if (!head.isEmpty())
        list.blocks.append({head, Kind::Metadata});

    const bool indentsProse = habits.indentsParagraphs || syntax == Syntax::PlainText;
    std::vector<MarkdownBlock> special =
        findMarkdownBlocks(text.sliced(head.end), indentsProse ? Indentation::IsProse : Indentation::IsCode);
    // A scene break typed right under a paragraph does not make that a heading.
    std::erase_if(special, [](const MarkdownBlock &block) {
        return block.level > 0 && block.range.length() > longestHeading;
    });

    auto next = special.cbegin();
    for (qsizetype position = head.end; position < text.size();) {
        Block block{lineFrom(text, position)};
        if (next != special.cend() && next->range.start + head.end <= position) {
            block = toBlock(*next++);
            block.range = {position, std::max(position, block.range.end + head.end)};
        } else {
            block.kind = kindOfLine(block.range.of(text));
        }
        if (!block.range.of(text).trimmed().isEmpty())
            appendBlock(list.blocks, block, text, habits);
        position = block.range.end + 1;
    }
    return list;
}

} // namespace stet
