#include "ui/widgets/controls.h"

#include "ui/theme/icons.h"

#include <QMenu>
#include <QPainter>
#include <QStyleOptionButton>
#include <QTextDocument>

namespace stet::controls {
namespace {

/// The style sheet leaves the room, but could only draw the chevron in one theme's colour.
class ChevronButton final : public QPushButton {
protected:
    /// Qt 6.4 ignores the padding of a button with a menu.
    void initStyleOption(QStyleOptionButton *option) const override
    {
        QPushButton::initStyleOption(option);
        option->features.setFlag(QStyleOptionButton::HasMenu, false);
    }

    void paintEvent(QPaintEvent *event) override
    {
        constexpr int side = 10;
        QPushButton::paintEvent(event);
        QPainter painter(this);
        stet::icon("chevron-down").paint(&painter, width() - side - 8, (height() - side) / 2 + 1, side, side);
    }
};

} // namespace

QLabel *label(const QString &text, const QString &role)
{
    auto *made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setProperty("role", role);
    return made;
}

QLabel *paragraph(const QString &text, const QString &role)
{
    QLabel *made = label(text, role);
    made->setWordWrap(true);
    made->setMinimumWidth(1); // One long word must not widen the panel.
    return made;
}

QPushButton *button(const QString &text, const QString &role)
{
    auto *made = new QPushButton(literal(text));
    made->setProperty("role", role);
    made->setFocusPolicy(Qt::TabFocus);
    made->setAutoDefault(false);
    return made;
}

QPushButton *iconButton(const QString &iconName, const QString &name)
{
    QPushButton *made = button({}, "quiet");
    made->setProperty("fit", QString("tight"));
    made->setIcon(icon(iconName));
    made->setIconSize({15, 15});
    made->setAccessibleName(name);
    made->setToolTip(plainTip(name));
    return made;
}

QPushButton *menuButton(QMenu *menu, const QString &role)
{
    auto *made = new ChevronButton;
    made->setProperty("role", role);
    made->setProperty("hasChevron", true);
    made->setFocusPolicy(Qt::TabFocus);
    made->setMenu(menu);
    return made;
}

QFrame *rule()
{
    auto *made = new QFrame;
    made->setProperty("role", QString("rule"));
    return made;
}

void restyle(QWidget &widget, const char *property, const QString &value)
{
    if (widget.property(property).toString() == value)
        return;
    widget.setProperty(property, value);
    widget.style()->polish(&widget);
    widget.update();
}

QString literal(QString text)
{
    return text.replace(u'&', QString("&&"));
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QAction *addEntry(QMenu &menu, const QString &name, const QString &text, const QKeySequence &shortcut,
                  QObject *context, const std::function<void()> &run)
{
    QAction *action = menu.addAction(text, shortcut, context, run);
    action->setObjectName(name);
    return action;
}

} // namespace stet::controls
