#pragma once

#include "base/retryjob.h"

#include <QWidget>

class QLabel;

namespace stet {

/// Says what a model is being waited for, for how long, and when a failed call is tried again.
class WaitLine final : public QWidget {
    Q_OBJECT

public:
    explicit WaitLine(Clock &clock);

    /// Shows the line. Its time runs from the first stage after stop().
    void setStage(const QString &stage);
    void setRetry(const RetryWait &wait);
    void stop();
    [[nodiscard]] std::chrono::seconds elapsed() const;

signals:
    void cancelled();

private:
    void tick();

    Clock &m_clock;
    QLabel *m_text;
    QLabel *m_elapsed;
    QString m_stage;
    QDateTime m_started;
    RetryWait m_retry;
    Alarm m_nextSecond;
};

} // namespace stet
