#include "formats/pages/metrics.h"

namespace stet::pages {
namespace {

using rich::Layout;
using rich::Role;

constexpr qreal inch = 72;
constexpr qreal pica = 12;

/// Half a character more, so that a line holds the customary number of them in any Courier.
constexpr qreal characters(int count)
{
    return (count + 0.5) * inch / 10;
}

ParagraphMetrics screenplayMetrics(Role role)
{
    switch (role) {
    case Role::Title:
        return {.width = characters(60),
                .above = 3 * inch,
                .keepsAboveAtTop = true,
                .alignment = Qt::AlignHCenter,
                .isUpperCase = true};
    case Role::Contact:
        return {.width = characters(60), .above = 2.5 * inch};
    case Role::Byline:
    case Role::Centred:
        return {.width = characters(60), .above = pica, .alignment = Qt::AlignHCenter};
    case Role::SceneHeading:
        return {.width = characters(57), .above = 2 * pica, .isUpperCase = true, .keepsWithNext = true};
    case Role::Character:
        return {.left = 2.2 * inch, .width = characters(38), .above = pica, .keepsWithNext = true};
    case Role::Parenthetical:
        return {.left = 1.6 * inch, .width = characters(25), .keepsWithNext = true};
    case Role::Dialogue:
        return {.left = inch, .width = characters(35)};
    case Role::Transition:
        return {.width = characters(60), .above = pica, .alignment = Qt::AlignRight};
    default:
        return {.width = characters(60), .above = pica};
    }
}

ParagraphMetrics headingMetrics(int level, bool startsPage)
{
    const bool drops = startsPage || level == 1;
    return {.above = drops ? 1.5 * inch : 2 * pica,
            .keepsAboveAtTop = drops,
            .spacing = 2,
            .scale = level == 1 ? 1.3 : 1,
            .alignment = drops || level <= 3 ? Qt::AlignHCenter : Qt::AlignLeft,
            .looks = rich::Look::Bold,
            .keepsWithNext = true};
}

ParagraphMetrics manuscriptMetrics(const rich::Paragraph &paragraph)
{
    const rich::Format &format = paragraph.format;
    switch (format.role) {
    case Role::Title:
        return headingMetrics(1, true);
    case Role::Heading:
        return headingMetrics(format.level, paragraph.startsPage);
    case Role::Byline:
    case Role::SceneBreak:
        return {.spacing = 2, .alignment = Qt::AlignHCenter, .keepsWithNext = true};
    case Role::Code:
        return {.above = pica / 2, .below = pica / 2, .scale = 0.78, .looks = rich::Look::Code}; // 80 columns
    default:
        return {.right = format.quoteDepth > 0 ? indentStep : 0,
                .firstLine = format.quoteDepth + format.listDepth > 0 ? 0 : indentStep,
                .spacing = 2};
    }
}

/// All in one size and weight of type.
ParagraphMetrics submissionMetrics(const rich::Paragraph &paragraph)
{
    switch (paragraph.format.role) {
    case Role::Contact:
        return {};
    case Role::Title:
        return {.above = 3 * inch, .spacing = 2, .alignment = Qt::AlignHCenter};
    case Role::Byline:
        return {.below = 2 * pica, .spacing = 2, .alignment = Qt::AlignHCenter};
    case Role::Heading:
        return {.above = paragraph.startsPage ? 2.5 * inch : pica,
                .below = pica,
                .keepsAboveAtTop = paragraph.startsPage,
                .spacing = 2,
                .alignment = paragraph.format.level <= 3 ? Qt::AlignHCenter : Qt::AlignLeft,
                .keepsWithNext = true};
    case Role::Centred:
        return {.spacing = 2, .alignment = Qt::AlignHCenter};
    default:
        return manuscriptMetrics(paragraph);
    }
}

ParagraphMetrics reportMetrics(const rich::Format &format)
{
    // A passage stands out to the left of all that is said about it.
    if (format.quoteDepth > 0)
        return {.left = pica - indentStep, .above = 1.3 * pica, .keepsWithNext = true, .isRuled = true};
    if (format.role == Role::Byline)
        return {.above = pica / 2};
    if (format.role == Role::Body)
        return {.left = format.listDepth > 0 ? 0 : pica, .above = pica / 2};
    const qreal scale = format.role == Role::Title ? 1.6 : format.level == 2 ? 1.25 : 1;
    return {.above = 1.5 * pica, .scale = scale, .looks = rich::Look::Bold, .keepsWithNext = true};
}

QFont fontFrom(const QStringList &families, QFont::StyleHint hint, qreal size)
{
    QFont font(families);
    font.setStyleHint(hint);
    font.setPointSizeF(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

PageMetrics metricsOf(const rich::Text &text)
{
    const Layout layout = text.layout;
    if (layout == Layout::Screenplay)
        return {{1.5 * inch, inch, 0.7 * inch, inch}, typewriterFont(), pica};
    if (text.usesCourier)
        return {{inch, inch, inch, inch}, typewriterFont(), 13.5};
    const QStringList times{"Times New Roman", "Liberation Serif", "Nimbus Roman"};
    const bool isReport = layout == Layout::Report;
    return {
        {inch, inch, inch, inch}, fontFrom(times, QFont::Serif, isReport ? 11 : 12), isReport ? 14.5 : 13.5};
}

ParagraphMetrics metricsOf(const rich::Paragraph &paragraph, Layout layout)
{
    if (paragraph.format.cell)
        return {.looks = paragraph.format.cell->row == 0 ? rich::Look::Bold : rich::Looks()};
    if (layout == Layout::Screenplay)
        return screenplayMetrics(paragraph.format.role);
    if (rich::isSubmission(layout))
        return submissionMetrics(paragraph);
    return layout == Layout::Report ? reportMetrics(paragraph.format) : manuscriptMetrics(paragraph);
}

QFont typewriterFont()
{
    return fontFrom({"Courier New", "Liberation Mono", "Nimbus Mono PS"}, QFont::Monospace, 12);
}

} // namespace stet::pages
