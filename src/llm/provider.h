#pragma once

#include "base/names.h"
#include "base/result.h"

#include <QUrl>

namespace stet {

enum class Provider { Builtin, Ollama, Anthropic, OpenAi, Compatible };
inline constexpr auto providerNames =
    enumNames<Provider>("builtin", "ollama", "anthropic", "openai", "compatible");

/// Which model reads the text, and where it is served.
struct ModelChoice {
    Provider provider = Provider::Builtin;
    QString model;
    QUrl baseUrl;

    friend bool operator==(const ModelChoice &, const ModelChoice &) = default;
};

/// The provider's name for the writer, such as "Ollama" or "Built-in checks".
[[nodiscard]] QString providerTitle(Provider provider);

/// Fills in the provider's own address (for Ollama, from OLLAMA_HOST) if `address` is empty. Fails if it
/// is no HTTP address, or if the provider has none of its own.
[[nodiscard]] Result<QUrl> resolveBaseUrl(Provider provider, const QString &address);

/// The provider's key from the environment, or nothing.
[[nodiscard]] QString keyFromEnvironment(Provider provider);

/// The name of the variable that keyFromEnvironment() reads; empty if the provider takes no key.
[[nodiscard]] QString keyVariable(Provider provider);

/// Whether the provider serves nobody without a key.
[[nodiscard]] bool needsKey(Provider provider);

/// Only `localhost` and the loopback addresses count: any other name could resolve to anything.
[[nodiscard]] bool isLoopback(const QUrl &url);

/// Whether the name is one that Ollama forwards to its vendor's servers.
[[nodiscard]] bool isCloudModelName(const QString &model);

/// False if text would leave this computer, as far as the address and the model's name tell.
[[nodiscard]] bool runsOnThisComputer(const ModelChoice &choice);

} // namespace stet
