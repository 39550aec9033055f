#pragma once

#include "checks/statistics.h"

#include <QWidget>

namespace stet {

/// A bar for each sentence, as tall as it has words. Where there are more sentences than room, a bar
/// stands for the longest of several neighbours. A click or an arrow key chooses one.
class SentenceChart final : public QWidget {
    Q_OBJECT

public:
    explicit SentenceChart(QWidget *parent = nullptr);

    void setSentences(const QList<SentenceLength> &sentences);

    /// The sentence that the caret is in, or -1.
    void setCurrent(qsizetype index);

    /// The full height of the bar that stands for a sentence.
    [[nodiscard]] QRectF columnOf(qsizetype index) const;
    [[nodiscard]] qsizetype sentencesPerBar() const;

    [[nodiscard]] QSize sizeHint() const override { return {280, 180}; }

signals:
    void chosen(qsizetype index);

    /// -1 when the mouse has left the bars.
    void pointedAt(qsizetype index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QRect plot() const;

    [[nodiscard]] qsizetype longestInBar(qsizetype bar) const;
    [[nodiscard]] qsizetype sentenceAt(QPointF point) const;
    [[nodiscard]] qreal levelOf(qsizetype words) const;
    void paintScale(QPainter &painter) const;
    void paintLegend(QPainter &painter) const;
    void pointAt(qsizetype index);

    QList<SentenceLength> m_sentences;
    qsizetype m_ceiling = 1; ///< The number of words at the top of the scale.
    qsizetype m_current = -1;
    qsizetype m_pointedAt = -1;
};

} // namespace stet
