#include "ui/widgets/waitline.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace stet {

WaitLine::WaitLine(Clock &clock)
    : m_clock(clock),
      m_text(controls::paragraph()),
      m_elapsed(controls::label({}, "muted")),
      m_nextSecond(clock, [this] { tick(); })
{
    QPushButton *cancel = controls::button(tr("Cancel"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_text, 1);
    row->addWidget(m_elapsed);
    row->addWidget(cancel);
    connect(cancel, &QPushButton::clicked, this, &WaitLine::cancelled);
    hide();
}

void WaitLine::setStage(const QString &stage)
{
    if (!m_nextSecond.isActive())
        m_started = m_clock.now();
    m_stage = stage;
    m_retry = {};
    tick();
    show();
}

void WaitLine::setRetry(const RetryWait &wait)
{
    m_retry = wait;
    tick();
}

void WaitLine::stop()
{
    m_nextSecond.stop();
    hide();
}

std::chrono::seconds WaitLine::elapsed() const
{
    return std::chrono::seconds(m_started.secsTo(m_clock.now()));
}

void WaitLine::tick()
{
    const int left = int((m_clock.now().msecsTo(m_retry.until) + 999) / 1000);
    m_text->setText(left > 0
                        ? m_retry.cause.message + u' ' + tr("Trying again in %n second(s).", nullptr, left)
                        : m_stage + u'…');
    const qint64 seconds = elapsed().count();
    m_elapsed->setText(QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0')));
    m_nextSecond.start(std::chrono::seconds(1));
}

} // namespace stet
