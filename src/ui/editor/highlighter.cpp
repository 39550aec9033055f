#include "ui/editor/highlighter.h"

#include "manuscript/markdown.h"
#include "ui/editor/proseview.h"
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

} // namespace

Highlighter::Highlighter(ProseView &view, const Document &document, const LiveAnalysis &analysis)
    : m_view(view), m_document(document), m_analysis(analysis)
{
    connect(&view, &ProseView::aboutToPaint, this, &Highlighter::styleVisible);
    connect(&analysis, &LiveAnalysis::changed, this, &Highlighter::restyleAll);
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

void Highlighter::styleVisible(Range visible)
{
    for (QTextBlock block = m_view.document()->findBlock(int(visible.start));
         block.isValid() && block.position() <= visible.end; block = block.next()) {
        if (block.userState() != m_generation)
            style(block);
    }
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
    if (m_document.text()[line.start] == labelMark) { // FileRules draws in its place.
        QTextCharFormat unseen;
        unseen.setForeground(Qt::transparent);
        unseen.setProperty(QTextFormat::FontPixelSize, 1);
        return {{0, int(line.length()), unseen}};
    }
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
    // A heading with no hashes can only be known from the lines around it.
    const int plainLevel = special && special->kind == Block::Kind::Heading ? special->level : 0;
    if (const int level = styled.headingLevel > 0 && paragraph == line ? styled.headingLevel : plainLevel)
        formats.append({0, int(line.length()), look.heading(level)});
    for (const StyledRun &run : styled.runs) {
        if (const Range part = run.range.shifted(paragraph.start).clampedTo(line); !part.isEmpty())
            formats.append({int(part.start - line.start), int(part.length()), look.inlineFormat(run.styles)});
    }
    return formats;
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
