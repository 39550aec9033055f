#pragma once

#include "base/job.h"
#include "llm/provider.h"
#include "workspace/settings/settings.h"

namespace stet {

/// A provider at one server, as in `openai@https://api.openai.com`. Keys and consent belong to one of these,
/// so that neither carries over to another address.
[[nodiscard]] QString accountOf(const ModelChoice &choice);

/// The API keys. The settings say only which accounts have one in the keychain.
class Keys {
public:
    /// In the order in which they are tried.
    enum class Place {
        Memory, ///< Given since Stet started, and not in the keychain.
        Environment,
        Keychain,
        Nowhere,
    };

    explicit Keys(Settings &settings) : m_settings(settings) {}

    [[nodiscard]] Place placeOf(const ModelChoice &choice) const;

    /// Empty if there is none. Fails if it is in a keychain that will not open.
    [[nodiscard]] JobPtr<QString> find(const ModelChoice &choice) const;

    /// The key is used from now on. The job fails if the keychain would not take it, and then it is held
    /// only until Stet exits.
    [[nodiscard]] JobPtr<void> save(const ModelChoice &choice, const QString &key);
    [[nodiscard]] JobPtr<void> remove(const ModelChoice &choice);

private:
    Settings &m_settings;
    QHash<QString, QString> m_given; ///< By account.
    QStringList m_unsaved;
};

} // namespace stet
