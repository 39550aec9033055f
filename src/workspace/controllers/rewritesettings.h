#pragma once

#include "base/names.h"
#include "workspace/settings/settings.h"

namespace stet {

enum class Speculation {
    Automatic, ///< On, except for a server that runs one request at a time.
    Always,
    Never,
};
inline constexpr auto speculationNames = enumNames<Speculation>("automatic", "on", "off");
inline const Setting<QString> speculationSetting{"rewrite/speculation", "automatic"};

} // namespace stet
