#pragma once

#include "base/retryjob.h"
#include "llm/callaccount.h"

namespace stet {

/// Embeds texts with Ollama, in the same queue and with the same retries and record as a chat.
[[nodiscard]] JobPtr<Embeddings> startEmbedding(std::shared_ptr<Endpoint> endpoint, EmbedRequest request,
                                                std::optional<Price> price);

} // namespace stet
