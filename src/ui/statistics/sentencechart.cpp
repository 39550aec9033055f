#include "ui/statistics/sentencechart.h"

#include "ui/theme/colours.h"

#include <QPainter>

namespace stet {
namespace {

constexpr qreal narrowestBar = 3;
constexpr qreal widestBar = 22;
constexpr QMargins chartMargins(26, 10, 5, 34);
constexpr int scaleSteps = 2;

QColor colourOfSentence(const SentenceLength &sentence, const Colours &colours)
{
    if (sentence.words > longSentence)
        return colours.shared;
    return sentence.isDialogue ? colours.accent : colours.markup;
}

} // namespace

SentenceChart::SentenceChart(QWidget *parent) : ColumnChart(parent)
{
    setAccessibleName(tr("Sentence lengths"));
    setAccessibleDescription(tr("The arrow keys select each sentence in the text."));
}

void SentenceChart::setSentences(const QList<SentenceLength> &sentences)
{
    constexpr qsizetype roundNumber = 10 * scaleSteps;
    m_sentences = sentences;
    const qsizetype longest =
        sentences.isEmpty() ? 1 : std::ranges::max(sentences, {}, &SentenceLength::words).words;
    m_ceiling = (longest + roundNumber - 1) / roundNumber * roundNumber;
    setCurrent(-1);
    pointAt(-1);
    update();
}

QRectF SentenceChart::columnOf(qsizetype index) const
{
    const qsizetype perBar = sentencesPerBar();
    const qsizetype bars = std::max<qsizetype>(1, (m_sentences.size() + perBar - 1) / perBar);
    const qsizetype bar = index / perBar;
    const qreal pitch = std::min(widestBar, plot().width() / qreal(bars));
    return {plot().left() + qreal(bar) * pitch, qreal(plot().top()), pitch, qreal(plot().height())};
}

void SentenceChart::paintPlot(QPainter &painter) const
{
    const Colours &colours = Colours::of(palette());

    paintScale(painter);
    paintLegend(painter);

    // Edges on whole pixels of the screen keep the bars sharp, and the gaps between them even.
    const auto snap = [scale = devicePixelRatioF()](qreal x) { return std::round(x * scale) / scale; };
    for (qsizetype bar = 0; bar * sentencesPerBar() < m_sentences.size(); ++bar) {
        const qsizetype index = longestInBar(bar);
        const SentenceLength &sentence = m_sentences.at(index);
        const QRectF column = columnOf(index);
        const qreal inset = column.width() > 8 ? 1 : 0;
        const QPointF topLeft(snap(column.left()) + inset,
                              std::min(snap(levelOf(sentence.words)), column.bottom() - 1));
        painter.fillRect(QRectF(topLeft, QPointF(snap(column.right()) - 1, column.bottom())),
                         colourOfSentence(sentence, colours));
    }
}

void SentenceChart::paintScale(QPainter &painter) const
{
    const Colours &colours = Colours::of(palette());
    for (int step = 0; step <= scaleSteps; ++step) {
        const qsizetype words = m_ceiling * step / scaleSteps;
        const int y = qRound(levelOf(words));
        painter.setPen(step == 0 ? colours.outline : colours.border);
        painter.drawLine(plot().left(), y, plot().right(), y);
        painter.setPen(colours.muted);
        painter.drawText(QRect(0, y - 8, plot().left() - 5, 16), Qt::AlignRight | Qt::AlignVCenter,
                         locale().toString(words));
    }
}

void SentenceChart::paintLegend(QPainter &painter) const
{
    constexpr int swatch = 8;
    const std::array<std::pair<QString, SentenceLength>, 3> entries{{
        {tr("Narration"), {}},
        {tr("Dialogue"), {.isDialogue = true}},
        {tr("Over %n word(s)", nullptr, int(longSentence)), {.words = longSentence + 1}},
    }};
    const Colours &colours = Colours::of(palette());
    const int baseline = height() - 6;
    int x = plot().left();
    painter.setPen(colours.muted);
    for (const auto &[name, example] : entries) {
        painter.fillRect(x, baseline - swatch, swatch, swatch, colourOfSentence(example, colours));
        painter.drawText(x + swatch + 5, baseline, name);
        x += swatch + painter.fontMetrics().horizontalAdvance(name) + 19;
    }
}

QRect SentenceChart::plot() const
{
    return rect().marginsRemoved(chartMargins);
}

qsizetype SentenceChart::sentencesPerBar() const
{
    const auto room = std::max<qsizetype>(1, qsizetype(plot().width() / narrowestBar));
    return std::max<qsizetype>(1, (m_sentences.size() + room - 1) / room);
}

qsizetype SentenceChart::longestInBar(qsizetype bar) const
{
    const Range held =
        Range{bar * sentencesPerBar(), (bar + 1) * sentencesPerBar()}.clampedTo({0, m_sentences.size()});
    const auto first = m_sentences.begin();
    return std::ranges::max_element(first + held.start, first + held.end, {}, &SentenceLength::words) - first;
}

qsizetype SentenceChart::indexAt(QPointF point) const
{
    if (!QRectF(plot()).contains(point))
        return -1;
    const auto bar = qsizetype((point.x() - plot().left()) / columnOf(0).width());
    return bar * sentencesPerBar() < m_sentences.size() ? longestInBar(bar) : -1;
}

qreal SentenceChart::levelOf(qsizetype words) const
{
    return plot().top() + plot().height() * (1 - qreal(words) / qreal(m_ceiling));
}

} // namespace stet
