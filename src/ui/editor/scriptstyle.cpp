#include "ui/editor/scriptstyle.h"

#include "manuscript/fountain.h"
#include "text/characters.h"
#include "ui/editor/spacedlayout.h"
#include "ui/theme/colours.h"

namespace stet {
namespace {

/// The customary places, in a line of sixty characters.
Measure measureOf(Element element)
{
    constexpr qreal character = 1.0 / 60;
    switch (element) {
    case Element::Character:
        return {22 * character, 1};
    case Element::Parenthetical:
        return {16 * character, 44 * character};
    case Element::Dialogue:
    case Element::Lyric:
        return {10 * character, 50 * character};
    case Element::Transition:
        return {.alignment = Qt::AlignRight};
    case Element::Centred:
    case Element::PageBreak:
        return {.alignment = Qt::AlignHCenter};
    default:
        return {};
    }
}

QTextCharFormat formatOfRun(const fountain::Run &run, Element element, const Colours &colours)
{
    using Role = fountain::Run::Role;
    QTextCharFormat format;
    if (run.isBold || element == Element::SceneHeading || element == Element::Section)
        format.setFontWeight(QFont::Bold);
    if (run.isItalic || run.role == Role::Hidden || element == Element::Lyric || element == Element::Synopsis)
        format.setFontItalic(true);
    if (run.isUnderlined)
        format.setFontUnderline(true);
    if (run.role == Role::Markup) {
        format.setForeground(colours.markup);
        format.setFontWeight(QFont::Normal);
    } else if (run.role == Role::Hidden || element == Element::Section || element == Element::Synopsis
               || element == Element::TitlePage) {
        format.setForeground(colours.muted);
    }
    return format;
}

} // namespace

QList<QTextLayout::FormatRange> ScriptStyle::formatsFor(Range line, const Colours &colours)
{
    if (!m_read || !m_read->contains(line))
        readAround(line);
    QList<QTextLayout::FormatRange> formats;
    Measure measure;
    auto block = std::ranges::partition_point(
        std::as_const(m_blocks), [=](const Block &each) { return each.range.end <= line.start; });
    for (; block != m_blocks.cend() && block->range.start < line.end; ++block) {
        const Range part = block->range.clampedTo(line);
        if (block->kind != Block::Kind::Metadata)
            measure = measureOf(block->element);
        for (const fountain::Run &run : fountain::findRuns(part.of(m_document.text()), block->element)) {
            if (const QTextCharFormat format = formatOfRun(run, block->element, colours);
                format.propertyCount() > 0)
                formats.append(
                    {int(part.start - line.start + run.range.start), int(run.range.length()), format});
        }
    }
    if (measure != Measure())
        formats.prepend({0, int(line.length()), measure.toFormat()});
    return formats;
}

void ScriptStyle::readAround(Range line)
{
    constexpr qsizetype farthest = 6000;
    const QString &text = m_document.text();
    const Range near = linesAround(text, line.widened(farthest).clampedTo(wholeOf(text)));
    const qsizetype above = Range{near.start, line.start}.of(text).lastIndexOf(u"\n\n");
    const qsizetype below = Range{line.end, near.end}.of(text).indexOf(u"\n\n");
    Range paragraph{above < 0 ? near.start : near.start + above + 2, below < 0 ? near.end : line.end + below};
    // Only the whole text can tell a boneyard that runs over blank lines, or where a title page may stand.
    const Block *first = m_analysis.specialBlockAt(paragraph.start);
    const bool isTitlePage = paragraph.start == 0 || (first && first->element == Element::TitlePage);
    for (const Block *edge : {first, m_analysis.specialBlockAt(paragraph.end)}) {
        if (edge && edge->element == Element::Boneyard)
            paragraph = paragraph.united(linesAround(text, edge->range));
    }
    m_read = paragraph;
    m_blocks = fountain::findElements(paragraph.of(text));
    for (Block &block : m_blocks) {
        block.range = block.range.shifted(paragraph.start);
        if (block.element == Element::TitlePage && !isTitlePage)
            block.element = Element::Action;
    }
}

} // namespace stet
