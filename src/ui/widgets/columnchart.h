#pragma once

#include <QWidget>

namespace stet {

/// A chart with a column for each of many things in the text. A click or an arrow key chooses one.
class ColumnChart : public QWidget {
    Q_OBJECT

public:
    /// The one that the caret is in, or -1.
    void setCurrent(qsizetype index);

    /// The full height of its column.
    [[nodiscard]] virtual QRectF columnOf(qsizetype index) const = 0;

signals:
    void chosen(qsizetype index);

    /// -1 when the mouse has left the columns.
    void pointedAt(qsizetype index);

protected:
    explicit ColumnChart(QWidget *parent = nullptr);

    [[nodiscard]] virtual qsizetype count() const = 0;

    /// -1 outside the columns.
    [[nodiscard]] virtual qsizetype indexAt(QPointF point) const = 0;
    virtual void paintPlot(QPainter &painter) const = 0;

    void pointAt(qsizetype index);

    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    qsizetype m_current = -1;
    qsizetype m_pointedAt = -1;
};

} // namespace stet
