#include "ui/window/statusline.h"

#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QHBoxLayout>

namespace stet {

StatusLine::StatusLine(Clock &clock)
    : m_row(new QHBoxLayout(this)),
      m_message(controls::label()),
      m_expiry(clock, [this] { m_message->clear(); })
{
    setObjectName("statusLine");
    setAccessibleName(tr("Status"));
    setAttribute(Qt::WA_StyledBackground);
    setFixedHeight(29);
    m_message->setObjectName("announcement");
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_row->setContentsMargins(14, 1, 8, 0);
    m_row->setSpacing(12);
    m_row->addWidget(m_message, 1);
}

void StatusLine::addLeft(QWidget *widget)
{
    m_row->insertWidget(m_row->indexOf(m_message), widget);
}

void StatusLine::addRight(QWidget *widget)
{
    m_row->addWidget(widget);
}

void StatusLine::announce(const QString &message)
{
    m_message->setText(message.simplified());
    m_expiry.start(std::chrono::seconds(10));
    QAccessibleEvent alert(m_message, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace stet
