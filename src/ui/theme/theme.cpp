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
    QApplication::setFont(fonts::controls());
    connect(&m_system, &SystemScheme::changed, this, &Theme::apply);
    settings.follow(appearanceSetting, this, [this](const QString &) { apply(); });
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
