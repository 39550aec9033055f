#pragma once

#include "base/names.h"
#include "ui/theme/systemscheme.h"
#include "workspace/settings/settings.h"

namespace stet {

enum class Appearance { System, Light, Dark };
inline constexpr auto appearanceNames = enumNames<Appearance>("system", "light", "dark");
inline const Setting<QString> appearanceSetting{"view/theme", "system"};

/// Gives the whole application its font, palette and style sheet, and keeps them in step with the
/// setting and the system. Widgets that paint for themselves ask Colours::of() their palette.
class Theme final : public QObject {
public:
    explicit Theme(Settings &settings);

private:
    void apply();

    Settings &m_settings;
    SystemScheme m_system;
    std::optional<bool> m_isDark;
};

} // namespace stet
