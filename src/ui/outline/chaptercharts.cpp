#include "ui/outline/chaptercharts.h"

#include "ui/theme/colours.h"

#include <QPainter>

#include <cmath>

namespace stet {
namespace {

constexpr QMargins chapterChartMargins(3, 3, 3, 13);
constexpr int labelHeight = 18;
constexpr int presenceRow = 34;

} // namespace

ChapterChart::ChapterChart(const LiveOverview &overview) : m_overview(overview)
{
    setAccessibleDescription(tr("The arrow keys go from scene to scene."));
    connect(&overview, &LiveOverview::changed, this, [this] {
        pointAt(-1);
        updateGeometry();
        update();
    });
}

QRectF ChapterChart::columnOf(qsizetype chapter) const
{
    const qreal pitch = plot().width() / qreal(std::max<qsizetype>(1, m_overview.chapters().size()));
    return {plot().left() + qreal(chapter) * pitch, qreal(plot().top()), pitch, qreal(plot().height())};
}

QRect ChapterChart::plot() const
{
    return rect().marginsRemoved(chapterChartMargins);
}

QRectF ChapterChart::barOf(qsizetype chapter, qreal top, qreal bottom) const
{
    const qreal pixel = 1 / devicePixelRatioF();
    const auto snap = [=](qreal x) { return std::round(x / pixel) * pixel; };
    const QRectF column = columnOf(chapter);
    const qreal gap = column.width() < 3 ? 0 : std::max(1.0, column.width() / 8);
    const qreal left = snap(column.left() + gap / 2);
    return {left, snap(top), std::max(pixel, snap(column.right() + gap / 2) - left - snap(gap)),
            snap(bottom) - snap(top)};
}

qsizetype ChapterChart::indexAt(QPointF point) const
{
    const auto chapter = qsizetype((point.x() - plot().left()) / columnOf(0).width());
    return QRectF(plot()).contains(point) && chapter < m_overview.chapters().size() ? chapter : -1;
}

PacingChart::PacingChart(const LiveOverview &overview) : ChapterChart(overview)
{
    setAccessibleName(tr("Length and dialogue by scene"));
}

void PacingChart::paintPlot(QPainter &painter) const
{
    const QList<Pace> &paces = overview().paces();
    if (paces.isEmpty())
        return;
    const Colours &colours = Colours::of(palette());
    const qsizetype longest = std::max<qsizetype>(1, std::ranges::max(paces, {}, &Pace::words).words);
    const QRect bars = plot().adjusted(0, labelHeight, 0, 0);
    const qreal floor = bars.bottom() + 1;
    const auto levelOf = [&](qsizetype words) {
        return floor - bars.height() * qreal(words) / qreal(longest);
    };

    QColor narration = colours.markup;
    narration.setAlphaF(0.6F);
    painter.fillRect(bars.left(), bars.top(), bars.width(), 1, colours.border);
    for (qsizetype chapter = 0; chapter < paces.size(); ++chapter) {
        painter.fillRect(barOf(chapter, std::min(levelOf(paces[chapter].words), floor - 1), floor),
                         narration);
        painter.fillRect(barOf(chapter, levelOf(paces[chapter].dialogueWords), floor), colours.accent);
    }

    constexpr int swatch = 8;
    const int baseline = bars.top() - 6;
    painter.setPen(colours.muted);
    painter.drawText(bars.left() + 2, baseline, tr("%Ln word(s)", nullptr, int(longest)));
    int x = bars.right() - 2;
    for (const auto &[name, colour] :
         {std::pair(overview().chapters().isScreenplay() ? tr("Action") : tr("Narration"), narration),
          std::pair(tr("Dialogue"), colours.accent)}) {
        x -= painter.fontMetrics().horizontalAdvance(name);
        painter.drawText(x, baseline, name);
        painter.fillRect(x - swatch - 5, baseline - swatch, swatch, swatch, colour);
        x -= swatch + 17;
    }
}

PresenceChart::PresenceChart(const LiveOverview &overview) : ChapterChart(overview)
{
    setAccessibleName(tr("Who appears where"));
}

QSize PresenceChart::sizeHint() const
{
    return QSize(280, presenceRow * int(std::min(mostRows, overview().cast().size())))
        .grownBy(chapterChartMargins);
}

void PresenceChart::paintPlot(QPainter &painter) const
{
    constexpr qreal lowestMark = 3;
    const Colours &colours = Colours::of(palette());
    QRect row(plot().topLeft(), QSize(plot().width(), presenceRow));
    for (const CastMember &member : overview().cast().mid(0, mostRows)) {
        const QRect label = row.adjusted(2, 3, -2, labelHeight - presenceRow);
        painter.setPen(colours.muted);
        painter.drawText(label, Qt::AlignRight, locale().toString(member.chapters.size()));
        painter.setPen(colours.text);
        painter.drawText(label, 0,
                         painter.fontMetrics().elidedText(member.name, Qt::ElideRight, label.width() - 40));
        painter.fillRect(row.left(), row.bottom(), row.width(), 1, colours.border);
        const qreal most = member.chapters.isEmpty() ? 1 : qreal(std::ranges::max(member.chapters.values()));
        for (const auto &[chapter, count] : member.chapters.asKeyValueRange()) {
            const qreal height =
                std::lerp(lowestMark, qreal(presenceRow - labelHeight - 2), qreal(count) / most);
            painter.fillRect(barOf(chapter, row.bottom() - height, row.bottom()), colours.accent);
        }
        row.translate(0, presenceRow);
    }
}

} // namespace stet
