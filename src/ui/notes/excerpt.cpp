#include "ui/notes/excerpt.h"

#include "base/tr.h"
#include "text/characters.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"

#include <QPainter>

namespace stet {
namespace {

constexpr int excerptPixels = 15;
constexpr int excerptPitch = 22;

/// Widens `core` by about `context` on each side, to whole words, within its paragraph.
Range withContext(QStringView text, Range core, qsizetype context)
{
    const Range lines = linesAround(text, core);
    Range passage = snapToGraphemes(text, core.widened(context).clampedTo(lines));
    while (passage.start < core.start && passage.start > lines.start && !text[passage.start - 1].isSpace()
           && !isUnspaced(codePointAt(text, passage.start)))
        ++passage.start;
    while (passage.end > core.end && passage.end < lines.end && !text[passage.end].isSpace()
           && !isUnspaced(codePointBefore(text, passage.end)))
        --passage.end;
    return passage;
}

/// Lays the text out, and returns its height.
int layOut(QTextLayout &layout, const DiffText &diff, int width, const QPalette &palette)
{
    layout.setText(diff.text);
    layout.setFont(fonts::prose(excerptPixels));
    layout.setFormats(diff.formats(Colours::of(palette)));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    int y = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid();
         line = layout.createLine(), y += excerptPitch) {
        line.setLineWidth(width);
        line.setPosition({0, y + std::floor((excerptPitch - line.height()) / 2)});
    }
    layout.endLayout();
    return y;
}

} // namespace

DiffText excerptOf(const TrackedNote &tracked, QStringView text, qsizetype context)
{
    constexpr qsizetype longestQuote = 200;
    const Note &note = tracked.note;
    // Words that are no longer in the text are shown as they were, without neighbours.
    const QStringView source = tracked.isLive() ? text : note.words;
    const Range words = tracked.isLive() ? note.range : wholeOf(source);
    const Edits edits = shiftEdits(note.edits, words.start);
    const Range core = edits.isEmpty() ? Range{words.start, std::min(words.end, words.start + longestQuote)}
                                       : Range{edits.first().range.start, edits.last().range.end};
    const Range passage = withContext(source, core, edits.isEmpty() ? 0 : context);
    const Range bounds = edits.isEmpty() ? words : linesAround(source, core);

    DiffText diff;
    if (passage.start > bounds.start)
        diff.text += u'…';
    diff.append(source, passage, edits);
    if (passage.end < bounds.end)
        diff.text += u'…';
    diff.text.replace(u'\n', u' ');
    return diff;
}

QString spokenExcerpt(const Note &note)
{
    if (const auto replacement = note.replacement())
        return Tr::tr("Change “%1” to “%2”.").arg(note.words.simplified(), replacement->simplified());
    return Tr::tr("On “%1”.").arg(note.words.simplified());
}

ExcerptLabel::ExcerptLabel(DiffText diff) : m_diff(std::move(diff))
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int ExcerptLabel::heightForWidth(int width) const
{
    QTextLayout layout;
    return layOut(layout, m_diff, width, palette());
}

void ExcerptLabel::paintLine(QPainter &painter, const QRect &rect, const DiffText &diff,
                             const QPalette &palette)
{
    const QFontMetrics metrics(fonts::prose(excerptPixels));
    QTextLayout layout;
    layOut(layout, {metrics.elidedText(diff.text, Qt::ElideRight, rect.width() - 2), diff.spans},
           2 * rect.width(), palette);
    painter.setPen(Colours::of(palette).text);
    layout.draw(&painter, rect.topLeft());
}

void ExcerptLabel::paintEvent(QPaintEvent *)
{
    QTextLayout layout;
    layOut(layout, m_diff, width(), palette());
    QPainter painter(this);
    painter.setPen(Colours::of(palette()).text);
    layout.draw(&painter, {});
}

} // namespace stet
