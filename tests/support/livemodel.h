#pragma once

#include "llm/modelclient.h"

namespace stet::test {

/// A client of the Ollama model in STET_LIVE_URL and STET_LIVE_MODEL; null if they name none.
[[nodiscard]] inline std::shared_ptr<ModelClient> liveClient(Clock &clock)
{
    const ModelChoice choice{Provider::Ollama, qEnvironmentVariable("STET_LIVE_MODEL"),
                             QUrl(qEnvironmentVariable("STET_LIVE_URL"))};
    return choice.model.isEmpty() || choice.baseUrl.isEmpty() ? nullptr
                                                              : std::make_shared<ModelClient>(clock, choice);
}

} // namespace stet::test
