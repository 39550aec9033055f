#pragma once

#include "workspace/settings/settings.h"

namespace stet {

/// The code of the language that Stet speaks in its window and messages. Empty follows the system.
inline const Setting<QString> interfaceLanguageSetting{"window/language"};

/// English, and those in `translations/`.
[[nodiscard]] QStringList interfaceLanguages();

/// The first of the writer's languages, such as "de-AT", that Stet speaks; else English.
[[nodiscard]] QString firstSpoken(const QStringList &wanted);

/// Translates Stet's and Qt's own strings for as long as it lives. Make it before anything that has any.
class Translation final : public QObject {
public:
    explicit Translation(const Home &home);
};

} // namespace stet
