#pragma once

#include "ui/theme/colours.h"

#include <QPainter>
#include <QWidget>

namespace stet {

/// A widget whose background is one of the theme's colours.
class Surface : public QWidget {
public:
    explicit Surface(QColor Colours::*colour) : m_colour(colour) { setAttribute(Qt::WA_OpaquePaintEvent); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter(this).fillRect(rect(), Colours::of(palette()).*m_colour);
    }

private:
    QColor Colours::*m_colour;
};

} // namespace stet
