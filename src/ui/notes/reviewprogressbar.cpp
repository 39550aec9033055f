#include "ui/notes/reviewprogressbar.h"

#include "ui/widgets/waitline.h"
#include "workspace/controllers/reviewwording.h"

#include <QProgressBar>
#include <QVBoxLayout>

namespace stet {

ReviewProgressBar::ReviewProgressBar(ReviewController &reviewController, Clock &clock)
    : m_wait(new WaitLine(clock)), m_bar(new QProgressBar)
{
    setObjectName("reviewProgress");
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress of the review"));
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins(16, 10, 14, 4);
    rows->addWidget(m_wait);
    rows->addWidget(m_bar);

    connect(m_wait, &WaitLine::cancelled, &reviewController, &ReviewController::cancel);
    connect(&reviewController, &ReviewController::runningChanged, this, &ReviewProgressBar::setRunning);
    connect(&reviewController, &ReviewController::progressChanged, this, &ReviewProgressBar::showProgress);
    connect(&reviewController, &ReviewController::retryScheduled, m_wait, &WaitLine::setRetry);
    hide();
}

void ReviewProgressBar::setRunning(bool running)
{
    setVisible(running);
    m_wait->stop();
    if (!running)
        return;
    m_timeLeft.clear();
    showProgress({});
    m_wait->setStage(tr("Starting"));
}

void ReviewProgressBar::showProgress(const ReviewProgress &progress)
{
    constexpr int stages = int(ReviewProgress::Stage::Summing);
    // Judged only as some words are done, since the time between would make it creep upwards.
    if (std::exchange(m_wordsDone, progress.wordsDone) != progress.wordsDone)
        m_timeLeft = wording::timeLeft(progress, m_wait->elapsed());
    m_wait->setStage(wording::progress(progress) + (m_timeLeft.isEmpty() ? QString() : " · " + m_timeLeft));
    m_bar->setRange(0, progress.sections * stages);
    m_bar->setValue((progress.section - 1) * stages + int(progress.stage));
}

} // namespace stet
