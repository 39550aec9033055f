#include "ui/widgets/banners.h"

#include "base/names.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QAccessible>

namespace stet {

Banners::Banners() : m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    hide();
}

void Banners::post(const QString &topic, const Banner &banner)
{
    constexpr auto toneNames = enumNames<Banner::Tone>("info", "warning", "error");
    constexpr qsizetype longestText = 700;
    if (textOf(topic) == banner.text)
        return;
    withdraw(topic);

    auto *frame = new QFrame;
    frame->setObjectName("banner");
    frame->setProperty("tone", toneNames[banner.tone]);
    frame->setAccessibleName(banner.text);
    auto *row = new QHBoxLayout(frame);
    row->setContentsMargins(16, 8, 8, 8);
    QLabel *text = controls::paragraph(banner.text.size() > longestText ? banner.text.left(longestText) + u'…'
                                                                        : banner.text);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row->addWidget(text, 1);
    for (const Banner::Choice &choice : banner.choices) {
        QPushButton *button = controls::button(choice.title);
        connect(button, &QPushButton::clicked, this, choice.run);
        row->addWidget(button);
    }
    if (banner.canBeClosed) {
        QPushButton *close = controls::button({}, "quiet");
        close->setIcon(icon("x-lg"));
        close->setAccessibleName(tr("Close this message"));
        connect(close, &QPushButton::clicked, this, [this, topic, onClosed = banner.onClosed] {
            withdraw(topic);
            if (onClosed)
                onClosed();
        });
        row->addWidget(close);
    }

    m_layout->addWidget(frame);
    m_shown.insert(topic, frame);
    show();
    QAccessibleEvent alert(frame, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banners::postError(const QString &topic, const QString &text)
{
    post(topic, {.tone = Banner::Tone::Error, .text = text});
}

void Banners::withdraw(const QString &topic)
{
    if (QWidget *frame = m_shown.take(topic)) {
        frame->hide();
        frame->deleteLater(); // One of its own buttons may be what led here.
        setVisible(!m_shown.isEmpty());
    }
}

QString Banners::textOf(const QString &topic) const
{
    const QWidget *frame = m_shown.value(topic);
    return frame ? frame->accessibleName() : QString();
}

} // namespace stet
