#pragma once

#include "base/clock.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace stet {

/// The line at the foot of the window. Features put their own widgets on its left and right.
class StatusLine final : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(Clock &clock);

    void addLeft(QWidget *widget);

    /// Each one further to the right than the last.
    void addRight(QWidget *widget);

    /// Shows a message for a few seconds, and has a screen reader say it. Its tooltip has all of it.
    void announce(const QString &message);

private:
    void showMessage(const QString &message);

    QHBoxLayout *m_row;
    QLabel *m_message;
    Alarm m_expiry;
};

} // namespace stet
