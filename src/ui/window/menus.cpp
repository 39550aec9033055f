#include "ui/window/menus.h"

#include "ui/widgets/controls.h"

#include <QMetaEnum>

namespace stet {

Menus::Menus(QMenuBar &bar)
{
    using enum MenuGroup;
    for (const auto &[title, last] : {std::pair(tr("&File"), FileClose),
                                      {tr("&Edit"), EditPreferences},
                                      {tr("F&ormat"), FormatBreaks},
                                      {tr("&Book"), BookFiles},
                                      {tr("&View"), ViewWindows},
                                      {tr("&Review"), ReviewWriter},
                                      {tr("&Tools"), ToolsActivity},
                                      {tr("&Help"), Help}}) {
        QMenu *menu = bar.addMenu(title);
        while (m_groups.size() < qsizetype(last))
            m_groups.append({menu, menu->addSeparator()});
        m_groups.append({menu, nullptr});
    }
}

QAction *Menus::add(MenuGroup group, Action::Id id, const QString &text, const QKeySequence &shortcut,
                    QObject *context, const std::function<void()> &run)
{
    const auto [menu, end] = m_groups[qsizetype(group)];
    const QString key = QString::fromLatin1(QMetaEnum::fromType<Action::Id>().valueToKey(id));
    QAction *made =
        controls::addEntry(*menu, key.first(1).toLower() + key.sliced(1), text, shortcut, context, run);
    menu->insertAction(end, made);
    return m_actions[id] = made;
}

QMenu *Menus::addMenu(MenuGroup group, const QString &title)
{
    const auto [menu, end] = m_groups[qsizetype(group)];
    auto *made = new QMenu(title, menu);
    menu->insertMenu(end, made);
    return made;
}

} // namespace stet
