#include "workspace/models/keychain.h"

#include "base/tr.h"

#include <qt_windows.h>

#include <wincred.h>

/// The Credential Manager never asks the writer anything, so each call is answered at once.
namespace stet::keychain {
namespace {

std::wstring targetOf(const QString &account)
{
    return QString("Stet/" + account).toStdWString();
}

Result<void> outcomeOf(BOOL hasSucceeded)
{
    if (hasSucceeded || GetLastError() == ERROR_NOT_FOUND)
        return {};
    return fail(ErrorCode::Storage, Tr::tr("This computer has no keychain, or it is locked."));
}

} // namespace

JobPtr<QString> read(const QString &account)
{
    CREDENTIALW *found = nullptr;
    const std::wstring target = targetOf(account);
    const Result<void> outcome = outcomeOf(CredReadW(target.c_str(), CRED_TYPE_GENERIC, 0, &found));
    const std::unique_ptr<CREDENTIALW, decltype(&CredFree)> credential(found, CredFree);
    return ready<QString>(outcome.map([found] {
        return found ? QString::fromUtf8(QByteArrayView(found->CredentialBlob, found->CredentialBlobSize))
                     : QString();
    }));
}

JobPtr<void> write(const QString &account, const QString &secret)
{
    std::wstring target = targetOf(account);
    std::wstring user = account.toStdWString();
    QByteArray bytes = secret.toUtf8();
    CREDENTIALW credential{.Type = CRED_TYPE_GENERIC,
                           .TargetName = target.data(),
                           .CredentialBlobSize = DWORD(bytes.size()),
                           .CredentialBlob = reinterpret_cast<BYTE *>(bytes.data()),
                           .Persist = CRED_PERSIST_LOCAL_MACHINE,
                           .UserName = user.data()};
    return ready<void>(outcomeOf(CredWriteW(&credential, 0)));
}

JobPtr<void> remove(const QString &account)
{
    const std::wstring target = targetOf(account);
    return ready<void>(outcomeOf(CredDeleteW(target.c_str(), CRED_TYPE_GENERIC, 0)));
}

} // namespace stet::keychain
