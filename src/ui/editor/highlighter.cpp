#include "ui/editor/highlighter.h"

#include "manuscript/linehabits.h"
#include "manuscript/markdown.h"
#include "manuscript/quietmarks.h"
#include "ui/editor/proseview.h"
#include "ui/editor/spacedlayout.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"

namespace stet {
namespace {

Range rangeOfBlock(const QTextBlock &block)
{
    return {block.position(), block.position() + block.length() - 1};
}

/// What each piece of Markdown looks like, for one font size and theme.
struct Look {
    int pixels;
    const Colours &colours;

    void scale(QTextCharFormat &format, double factor) const
    {
        format.setProperty(QTextFormat::FontPixelSize, qRound(pixels * factor));
    }

    [[nodiscard]] QTextCharFormat heading(int level) const
    {
        constexpr std::array sizes{1.7, 1.45, 1.2, 1.0};
        QTextCharFormat format;
        format.setFontWeight(QFont::Bold);
        scale(format, sizes[size_t(std::min(level, 4) - 1)]);
        return format;
    }

    [[nodiscard]] QTextCharFormat inlineFormat(Styles styles) const
    {
        QTextCharFormat format;
        if (styles & Style::Emphasis)
            format.setFontItalic(true);
        if (styles & Style::Strong)
            format.setFontWeight(QFont::Bold);
        if (styles & Style::Struck)
            format.setFontStrikeOut(true);
        if (styles & Style::Code) {
            format.setFontFamilies({fonts::monospaceFamily()});
            scale(format, 0.82);
        }
        if (styles & (Style::Link | Style::Address | Style::Footnote))
            format.setForeground(colours.accent);
        if (styles & Style::Footnote)
            scale(format, 0.8);
        if (styles & Style::Highlighted)
            format.setBackground(colours.notice);
        if (styles & Style::Markup) {
            format.setForeground(colours.markup);
            format.setFontWeight(QFont::Normal);
        }
        if (styles & Style::Private) {
            format.setForeground(colours.muted);
            format.setFontItalic(true);
        }
        if (styles.testFlags(Style::Tracked | Style::Address))
            format.setForeground(colours.added);
        if (styles.testFlags(Style::Tracked | Style::Struck))
            format.setForeground(colours.removed);
        return format;
    }
};

/// The one style of a whole block whose text is not Markdown to be read.
Styles verbatimStyles(const Block *special, QStringView text)
{
    const auto opensWith = [&](QStringView mark) {
        return text.sliced(special->range.start).trimmed().startsWith(mark);
    };
    switch (special ? special->kind : Block::Kind::Prose) {
    case Block::Kind::Code:
    case Block::Kind::Table:
        return Style::Code;
    case Block::Kind::Metadata:
        return opensWith(u"%%") || opensWith(u"<!--") || opensWith(u"{>>") ? Style::Private
                                                                           : Style::Code | Style::Markup;
    default:
        return {};
    }
}

/// It takes no room, and cannot be seen even when it is selected.
QTextCharFormat unseen()
{
    QTextCharFormat format;
    format.setForeground(Qt::transparent);
    format.setProperty(QTextFormat::FontPixelSize, 1);
    return format;
}

QTextCharFormat folded()
{
    QTextCharFormat format = unseen();
    format.setFontLetterSpacingType(QFont::PercentageSpacing);
    format.setFontLetterSpacing(1);
    return format;
}

/// Whether md4c took it for markup too. A star that emphasises nothing stays in sight.
bool isPlainMarkup(const StyledParagraph &styled, qsizetype position)
{
    const auto run = std::ranges::upper_bound(styled.runs, position, {},
                                              [](const StyledRun &each) { return each.range.end; });
    return run != styled.runs.end() && run->range.contains(position) && run->styles == Style::Markup;
}

} // namespace

Highlighter::Highlighter(ProseView &view, const Document &document, const LiveAnalysis &analysis)
    : m_view(view), m_document(document), m_analysis(analysis), m_caret(view.document())
{
    connect(&view, &ProseView::aboutToPaint, this, &Highlighter::styleVisible);
    connect(&analysis, &LiveAnalysis::changed, this, &Highlighter::restyleAll);
}

void Highlighter::setOptions(const Options &options)
{
    if (std::exchange(m_options, options) != options)
        restyleAll();
}

void Highlighter::followCaret()
{
    const QTextBlock left = m_caret.block();
    const int before = std::exchange(m_caret, m_view.textCursor()).position();
    if (!m_options.hidesMarkup || before == m_caret.position())
        return;
    for (const QTextBlock &block : {left, m_caret.block()}) {
        if (!block.layout()->formats().isEmpty())
            style(block);
    }
}

void Highlighter::restyleEdited(Range span)
{
    const QTextBlock block = m_view.document()->findBlock(int(span.start));
    const bool isWithinBlock = rangeOfBlock(block).contains(span);
    if (!isWithinBlock)
        ++m_generation;
    // Styled now, the block is laid out once. The rest of a wrapped paragraph follows with the structure.
    m_script.forget();
    style(block);
    if (isScript()) { // What a line is depends on whether its neighbours are blank.
        for (const QTextBlock &neighbour : {block.previous(), block.next()}) {
            if (neighbour.isValid())
                style(neighbour);
        }
    }
}

void Highlighter::restyleAll()
{
    ++m_generation;
    m_script.forget();
    styleVisible(m_view.rangeIn(m_view.viewport()->rect()));
}

bool Highlighter::styleVisible(Range visible)
{
    bool hasStyled = false;
    for (QTextBlock block = m_view.document()->findBlock(int(visible.start));
         block.isValid() && block.position() <= visible.end; block = block.next()) {
        if (block.userState() != m_generation) {
            style(block);
            hasStyled |= block.userState() == m_generation;
        }
    }
    return hasStyled;
}

void Highlighter::style(QTextBlock block)
{
    QTextLayout &layout = *block.layout();
    if (!layout.preeditAreaText().isEmpty())
        return; // Its formats are the input method's for now.
    block.setUserState(m_generation);
    if (const Formats formats = formatsFor(block); formats != layout.formats()) {
        layout.setFormats(formats);
        m_view.document()->markContentsDirty(block.position(), block.length());
    }
}

Highlighter::Formats Highlighter::formatsFor(const QTextBlock &block)
{
    const Range line = rangeOfBlock(block);
    if (line.isEmpty())
        return {};
    if (m_document.text()[line.start] == labelMark) // FolderStatus draws in its place.
        return {{0, int(line.length()), unseen()}};
    if (isScript())
        return m_script.formatsFor(line, Colours::of(m_view.palette()));
    const Look look{m_view.font().pixelSize(), Colours::of(m_view.palette())};
    const Block *special = m_analysis.specialBlockAt(line.start);
    if (const Styles styles = verbatimStyles(special, m_document.text()))
        return {{0, int(line.length()), look.inlineFormat(styles)}};

    const bool isEntangled = special && special->isEntangled;
    const Range paragraph = isEntangled ? special->range.united(line) : paragraphOf(block);
    const StyledParagraph styled = styleParagraph(paragraph.of(m_document.text()));
    Formats formats;
    if (m_options.indentsParagraphs && takesIndent(block))
        formats.append({0, 1, Measure{.indent = look.pixels * 3 / 2}.toFormat()});
    // A heading with no hashes can only be known from the lines around it.
    const int plainLevel = special && special->kind == Block::Kind::Heading ? special->level : 0;
    if (const int level = styled.headingLevel > 0 && paragraph == line ? styled.headingLevel : plainLevel)
        formats.append({0, int(line.length()), look.heading(level)});
    const auto add = [&](Range range, const QTextCharFormat &format) {
        if (const Range part = range.shifted(paragraph.start).clampedTo(line); !part.isEmpty())
            formats.append({int(part.start - line.start), int(part.length()), format});
    };
    for (const StyledRun &run : styled.runs)
        add(run.range, look.inlineFormat(run.styles));
    for (const Range range : hiddenIn(paragraph, styled))
        add(range, folded());
    return formats;
}

/// Counted from the paragraph's start.
QList<Range> Highlighter::hiddenIn(Range paragraph, const StyledParagraph &styled) const
{
    const QStringView text = paragraph.of(m_document.text());
    QList<Range> hidden;
    for (qsizetype wrap = text.indexOf(u'\n'); wrap >= 0; wrap = text.indexOf(u'\n', wrap + 1)) {
        const Range margin = marginAfterWrap(text, wrap);
        if (!margin.isEmpty() && m_view.document()->characterAt(int(paragraph.start + wrap)) == u' ')
            hidden.append(margin);
    }
    if (!m_options.hidesMarkup || styled.runs.empty())
        return hidden;
    const qsizetype caret = m_caret.position() - paragraph.start;
    for (const QuietMark &mark : findQuietMarks(text)) {
        if (!mark.span.touches({caret, caret}) && isPlainMarkup(styled, mark.range.start))
            hidden.append(mark.range);
    }
    return hidden;
}

/// As in a book, the first paragraph after a heading or a break has none.
bool Highlighter::takesIndent(const QTextBlock &block) const
{
    const QTextBlock above = block.previous();
    const bool followsBlank = above.length() == 1;
    return isRunningProse(block) && isRunningProse(followsBlank ? above.previous() : above)
           && (followsBlank || m_analysis.wrapWidth() == 0);
}

bool Highlighter::isRunningProse(const QTextBlock &block) const
{
    if (block.length() <= 1 || m_analysis.specialBlockAt(block.position()))
        return false;
    const QStringView line = rangeOfBlock(block).of(m_document.text());
    return !QStringView(u"#> \t\u3000").contains(line.front()) && line.front() != labelMark
           && !opensListItem(line);
}

Range Highlighter::paragraphOf(const QTextBlock &block) const
{
    constexpr int farthest = 12;
    Range range = rangeOfBlock(block);
    const auto isProse = [this](const QTextBlock &line) {
        return line.length() > 1 && m_document.text()[line.position()] != u'#'
               && m_document.text()[line.position()] != labelMark
               && !m_analysis.specialBlockAt(line.position());
    };
    if (m_analysis.wrapWidth() == 0 || !isProse(block))
        return range;
    for (const auto step : {&QTextBlock::previous, &QTextBlock::next}) {
        QTextBlock line = (block.*step)();
        for (int i = 0; i < farthest && isProse(line); ++i, line = (line.*step)())
            range = range.united(rangeOfBlock(line));
    }
    return range;
}

} // namespace stet
