#include "workspace/models/keychain.h"

#include "base/tr.h"

#include <qt6keychain/keychain.h>

namespace stet::keychain {
namespace {

const QString service = QStringLiteral("Stet");

/// QtKeychain's jobs cannot be cancelled, so each is left to finish and delete itself.
template<typename T>
class KeychainJob final : public Job<T> {
public:
    KeychainJob(QKeychain::Job *job, const QString &account, std::function<Result<T>()> outcome)
    {
        job->setKey(account);
        QObject::connect(job, &QKeychain::Job::finished, this, [this, job, outcome = std::move(outcome)] {
            if (job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound)
                this->finish(outcome());
            else // Where there is no keychain at all, the error says only "Unknown error".
                this->finish(
                    fail(ErrorCode::Storage, Tr::tr("This computer has no keychain, or it is locked.")));
        });
        job->start();
    }
};

Result<void> done()
{
    return {};
}

} // namespace

JobPtr<QString> read(const QString &account)
{
    auto *job = new QKeychain::ReadPasswordJob(service);
    return std::make_unique<KeychainJob<QString>>(job, account, [job] { return job->textData(); });
}

JobPtr<void> write(const QString &account, const QString &secret)
{
    auto *job = new QKeychain::WritePasswordJob(service);
    job->setTextData(secret);
    return std::make_unique<KeychainJob<void>>(job, account, done);
}

JobPtr<void> remove(const QString &account)
{
    return std::make_unique<KeychainJob<void>>(new QKeychain::DeletePasswordJob(service), account, done);
}

} // namespace stet::keychain
