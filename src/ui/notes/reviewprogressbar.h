#pragma once

#include "base/clock.h"
#include "workspace/controllers/reviewcontroller.h"

#include <QWidget>

class QProgressBar;

namespace stet {

class WaitLine;

/// While a review runs: what it is doing, for how long, any countdown to a retry, and Cancel.
class ReviewProgressBar final : public QWidget {
    Q_OBJECT

public:
    ReviewProgressBar(ReviewController &reviewController, Clock &clock);

private:
    void setRunning(bool running);
    void showProgress(const ReviewProgress &progress);

    WaitLine *m_wait;
    QProgressBar *m_bar;
    qsizetype m_wordsDone = 0;
    QString m_timeLeft;
};

} // namespace stet
