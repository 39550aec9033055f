#pragma once

#include "base/job.h"

/// The system's store of secrets. It may ask the writer to unlock it, and so may take any time.
namespace stet::keychain {

/// Empty if nothing is saved under `account`.
[[nodiscard]] JobPtr<QString> read(const QString &account);

/// These two are done even if the job is destroyed.
[[nodiscard]] JobPtr<void> write(const QString &account, const QString &secret);
[[nodiscard]] JobPtr<void> remove(const QString &account);

} // namespace stet::keychain
