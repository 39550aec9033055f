#include "ui/theme/theme.h"

#include "base/resource.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"

#include <QApplication>
#include <QToolTip>

namespace stet {

Theme::Theme(Settings &settings) : m_settings(settings)
{
    QApplication::setStyle("Fusion");
    connect(&m_system, &SystemScheme::changed, this, &Theme::apply);
    settings.follow(appearanceSetting, this, [this](const QString &) { apply(); });
    // The first style sheet brings back the system's fonts for menus, lists and tips, so this comes after it.
    QApplication::setFont(fonts::controls());
}

void Theme::apply()
{
    const Appearance wanted =
        appearanceNames.parse(m_settings.get(appearanceSetting)).value_or(Appearance::System);
    const bool isDark = wanted == Appearance::System ? m_system.isDark() : wanted == Appearance::Dark;
    if (std::exchange(m_isDark, isDark) == isDark)
        return;
    const Colours &colours = isDark ? Colours::dark() : Colours::light();
    QApplication::setPalette(colours.toPalette());
    QToolTip::setPalette(colours.toPalette());
    qApp->setStyleSheet(fillTemplate(resourceText("theme/style.qss"), colours.byName()));
}

} // namespace stet
