#include "ui/notes/reviewprogressbar.h"

#include "ui/widgets/controls.h"
#include "workspace/reviewwording.h"

#include <QGridLayout>
#include <QProgressBar>

namespace stet {

ReviewProgressBar::ReviewProgressBar(Reviewer &reviewer, Clock &clock)
    : m_clock(clock),
      m_stage(controls::paragraph()),
      m_elapsed(controls::label({}, "muted")),
      m_bar(new QProgressBar),
      m_nextSecond(clock, [this] { tick(); })
{
    setObjectName("reviewProgress");
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress of the review"));
    QPushButton *cancel = controls::button(tr("Cancel"));
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(16, 10, 14, 4);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_stage, 0, 0);
    grid->addWidget(m_elapsed, 0, 1);
    grid->addWidget(cancel, 0, 2);
    grid->addWidget(m_bar, 1, 0, 1, 3);

    connect(cancel, &QPushButton::clicked, &reviewer, &Reviewer::cancel);
    connect(&reviewer, &Reviewer::runningChanged, this, &ReviewProgressBar::setRunning);
    connect(&reviewer, &Reviewer::progressChanged, this, &ReviewProgressBar::showProgress);
    connect(&reviewer, &Reviewer::retryScheduled, this, [this](const RetryWait &wait) {
        m_wait = wait;
        tick();
    });
    hide();
}

void ReviewProgressBar::setRunning(bool running)
{
    setVisible(running);
    m_nextSecond.stop();
    if (!running)
        return;
    m_started = m_clock.now();
    m_timeLeft.clear();
    showProgress({});
    m_stage->setText(tr("Starting"));
    tick();
}

void ReviewProgressBar::showProgress(const ReviewProgress &progress)
{
    constexpr int stages = 4;
    m_wait.reset();
    // Judged only as a section ends, since the time spent in one would make it creep upwards.
    if (std::exchange(m_wordsDone, progress.wordsDone) != progress.wordsDone)
        m_timeLeft = wording::timeLeft(progress, std::chrono::seconds(m_started.secsTo(m_clock.now())));
    m_stage->setText(wording::progress(progress) + (m_timeLeft.isEmpty() ? QString() : " · " + m_timeLeft));
    m_bar->setRange(0, progress.sections * stages);
    m_bar->setValue((progress.section - 1) * stages + int(progress.stage));
}

void ReviewProgressBar::tick()
{
    const qint64 seconds = m_started.secsTo(m_clock.now());
    m_elapsed->setText(QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0')));
    if (m_wait) {
        const int left = std::max(0, qRound(double(m_clock.now().msecsTo(m_wait->until)) / 1000));
        m_stage->setText(m_wait->cause.message + u' ' + tr("Trying again in %n second(s).", nullptr, left));
    }
    m_nextSecond.start(std::chrono::seconds(1));
}

} // namespace stet
