#include "workspace/models/keys.h"

#include "base/tr.h"
#include "workspace/models/keychain.h"

namespace stet {
namespace {

/// Asking the keychain for a key that it does not have could raise a prompt to unlock it.
const Setting<QStringList> keychainSetting{"model/accountsInKeychain"};

} // namespace

QString accountOf(const ModelChoice &choice)
{
    return providerNames[choice.provider] + u'@' + choice.baseUrl.toString(QUrl::RemovePath);
}

Keys::Place Keys::placeOf(const ModelChoice &choice) const
{
    const QString account = accountOf(choice);
    if (m_given.contains(account))
        return m_unsaved.contains(account) ? Place::Memory : Place::Keychain;
    if (!keyFromEnvironment(choice.provider).isEmpty())
        return Place::Environment;
    return m_settings.get(keychainSetting).contains(account) ? Place::Keychain : Place::Nowhere;
}

JobPtr<QString> Keys::find(const ModelChoice &choice) const
{
    const QString account = accountOf(choice);
    if (m_given.contains(account) || placeOf(choice) != Place::Keychain)
        return ready<QString>(m_given.value(account, keyFromEnvironment(choice.provider)));
    const QString remedy = Tr::tr("Unlock it, give the key again under “Choose a model”, or set %1.")
                               .arg(keyVariable(choice.provider));
    return mapped<QString, QString>(
        keychain::read(account), [remedy](const Result<QString> &key) -> Result<QString> {
            if (key)
                return key;
            return fail(ErrorCode::BadKey, Tr::tr("The API key cannot be read. %1").arg(key.error().message),
                        remedy);
        });
}

JobPtr<void> Keys::save(const ModelChoice &choice, const QString &key)
{
    const QString account = accountOf(choice);
    m_given.insert(account, key.trimmed());
    m_unsaved.append(account);
    // Noted at once: the write goes on even if whoever asked for it has gone.
    const bool wasThere = m_settings.get(keychainSetting).contains(account);
    m_settings.setMember(keychainSetting, account, true);
    return mapped<void, void>(
        keychain::write(account, key.trimmed()), [this, account, wasThere](Result<void> saved) {
            if (saved) {
                m_unsaved.removeAll(account);
            } else {
                m_settings.setMember(keychainSetting, account, wasThere);
                saved.error().remedy =
                    Tr::tr("Stet will hold the key until it exits, and will not write it down.");
            }
            return saved;
        });
}

JobPtr<void> Keys::remove(const ModelChoice &choice)
{
    const QString account = accountOf(choice);
    m_given.remove(account);
    if (!m_settings.get(keychainSetting).contains(account))
        return ready<void>();
    return mapped<void, void>(keychain::remove(account), [this, account](const Result<void> &removed) {
        m_settings.setMember(keychainSetting, account, !removed);
        return removed;
    });
}

} // namespace stet
