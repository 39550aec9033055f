#pragma once

#include <QBoxLayout>
#include <QScrollArea>

namespace stet {

/// A page of the side panel: one column that scrolls.
class SidePage : public QScrollArea {
public:
    SidePage();

protected:
    [[nodiscard]] QVBoxLayout &column() const { return *m_column; }

private:
    QVBoxLayout *m_column;
};

/// A card's outline, with a left edge in `edge` if that is valid.
void paintCardFrame(QPainter &painter, const QWidget &card, const QColor &edge, bool isRaised);

/// A column in the frame of a card.
class CardFrame : public QWidget {
public:
    CardFrame();

protected:
    [[nodiscard]] QVBoxLayout &column() const { return *m_column; }
    void paintEvent(QPaintEvent *event) override;

private:
    QVBoxLayout *m_column;
};

/// The widgets side by side from the left. A null one pushes those after it to the right.
[[nodiscard]] QWidget *rowOf(std::initializer_list<QWidget *> widgets);

/// For a column that is filled afresh. Its widgets go at the next turn of the event loop, so one of them may
/// ask.
void clearLayout(QLayout &layout);

} // namespace stet
