#pragma once

#include "checks/statistics.h"
#include "ui/widgets/columnchart.h"

namespace stet {

/// A bar for each sentence, as tall as it has words. Where there are more sentences than room, a bar
/// stands for the longest of several neighbours.
class SentenceChart final : public ColumnChart {
    Q_OBJECT

public:
    explicit SentenceChart(QWidget *parent = nullptr);

    void setSentences(const QList<SentenceLength> &sentences);

    /// The full height of the bar that stands for a sentence.
    [[nodiscard]] QRectF columnOf(qsizetype index) const override;
    [[nodiscard]] qsizetype sentencesPerBar() const;

    [[nodiscard]] QSize sizeHint() const override { return {280, 180}; }

protected:
    [[nodiscard]] qsizetype count() const override { return m_sentences.size(); }
    [[nodiscard]] qsizetype indexAt(QPointF point) const override;
    void paintPlot(QPainter &painter) const override;

private:
    [[nodiscard]] QRect plot() const;

    [[nodiscard]] qsizetype longestInBar(qsizetype bar) const;
    [[nodiscard]] qreal levelOf(qsizetype words) const;
    void paintScale(QPainter &painter) const;
    void paintLegend(QPainter &painter) const;

    QList<SentenceLength> m_sentences;
    qsizetype m_ceiling = 1; ///< The number of words at the top of the scale.
};

} // namespace stet
