#pragma once

#include <QAction>
#include <QLabel>
#include <QPushButton>

/// Small makers of controls. A `role` is one that resources/theme/style.qss knows.
namespace stet::controls {

/// Shows its text as it is. A plain QLabel would take some texts for HTML.
[[nodiscard]] QLabel *label(const QString &text = {}, const QString &role = {});
[[nodiscard]] QLabel *paragraph(const QString &text = {}, const QString &role = {});

/// A click leaves the caret in the manuscript; Tab still reaches it.
[[nodiscard]] QPushButton *button(const QString &text, const QString &role = {});

/// A quiet button with only an icon. `name` is its tooltip too.
[[nodiscard]] QPushButton *iconButton(const QString &iconName, const QString &name);

/// A button with a chevron after its text, which opens `menu`.
[[nodiscard]] QPushButton *menuButton(QMenu *menu, const QString &role = {});

[[nodiscard]] QFrame *rule();

/// Changes a property that the style sheet selects by.
void restyle(QWidget &widget, const char *property, const QString &value);

/// For a button, menu or tab, where a lone `&` would mark a shortcut and vanish.
[[nodiscard]] QString literal(QString text);

/// For a tooltip, which also guesses at HTML.
[[nodiscard]] QString plainTip(const QString &text);

/// Adds one of a list of choices to a menu; commands are added through Menus. Its object name is for tests
/// and tools to find it by.
QAction *addEntry(QMenu &menu, const QString &name, const QString &text, const QKeySequence &shortcut,
                  QObject *context, const std::function<void()> &run);

} // namespace stet::controls
