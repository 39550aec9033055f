#pragma once

#include "base/clock.h"
#include "workspace/reviewer.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace stet {

/// While a review runs: what it is doing, for how long, any countdown to a retry, and Cancel.
class ReviewProgressBar final : public QWidget {
    Q_OBJECT

public:
    ReviewProgressBar(Reviewer &reviewer, Clock &clock);

private:
    void setRunning(bool running);
    void showProgress(const ReviewProgress &progress);
    void tick();

    Clock &m_clock;
    QLabel *m_stage;
    QLabel *m_elapsed;
    QProgressBar *m_bar;
    QDateTime m_started;
    qsizetype m_wordsDone = 0;
    QString m_timeLeft;
    std::optional<RetryWait> m_wait;
    Alarm m_nextSecond;
};

} // namespace stet
