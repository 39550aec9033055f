#pragma once

#include "llm/provider.h"

namespace stet {

/// What a client may do.
struct Access {
    QString key;
    bool isOffline = false;      ///< Nothing may leave this computer.
    bool allowsPlainKey = false; ///< The writer has agreed to send the key to this address unencrypted.
    QString workspace;           ///< At Anthropic, for a key that is not tied to one.

    friend bool operator==(const Access &, const Access &) = default;
};

/// Whether any request may go to this choice's server. Transport asks before every one.
[[nodiscard]] Result<void> checkAccess(const ModelChoice &choice, const Access &access);

/// The part of checkAccess() that offline mode adds.
[[nodiscard]] Result<void> checkOffline(const ModelChoice &choice);

/// The refusal, in offline mode, of a model that its server would forward.
[[nodiscard]] Error forwardedModelError(const QString &model);

/// Whether a key sent here could be read on the way.
[[nodiscard]] bool exposesKey(const QUrl &url);

/// Whether the address is on this computer or its own network, where a proxy has no business.
[[nodiscard]] bool isNearby(const QUrl &url);

/// Whether the model is served nearby, and so may be slow and gain nothing from several calls at once.
[[nodiscard]] bool mayRunOnCpu(const ModelChoice &choice);

/// How many sections of a book to have in hand at once.
[[nodiscard]] int callsAtOnce(const ModelChoice &choice);

/// A failed section costs a full round of retries, or a paid refusal, so a long book is not tried to its end.
inline constexpr int mostFailuresInARow = 2;

} // namespace stet
