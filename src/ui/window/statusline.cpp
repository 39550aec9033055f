#include "ui/window/statusline.h"

#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QStylePainter>

namespace stet {
namespace {

/// Takes the room that is left, and paints as much of its text as fits. A screen reader still has all of it.
class ElidedLabel final : public QLabel {
public:
    ElidedLabel()
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const QRect area = contentsRect();
        QStylePainter(this).drawItemText(area, int(alignment().toInt()), palette(), isEnabled(),
                                         fontMetrics().elidedText(text(), Qt::ElideRight, area.width()),
                                         foregroundRole());
    }
};

} // namespace

StatusLine::StatusLine(Clock &clock)
    : m_row(new QHBoxLayout(this)), m_message(new ElidedLabel), m_expiry(clock, [this] { showMessage({}); })
{
    setObjectName("statusLine");
    setAccessibleName(tr("Status"));
    setAttribute(Qt::WA_StyledBackground);
    setFixedHeight(29);
    m_message->setObjectName("announcement");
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
    showMessage(message);
    m_expiry.start(std::chrono::seconds(10));
    QAccessibleEvent alert(m_message, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void StatusLine::showMessage(const QString &message)
{
    m_message->setText(message.simplified());
    m_message->setToolTip(controls::plainTip(message));
}

} // namespace stet
