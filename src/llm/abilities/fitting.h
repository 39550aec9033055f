#pragma once

#include "llm/catalogue.h"
#include "llm/request.h"

namespace stet {

/// The request as this model needs it: with its schema in words if the server takes none, and with room for
/// thoughts if it thinks.
[[nodiscard]] ChatRequest fittedTo(const ModelChoice &choice, const ModelInfo &model, ChatRequest request);

/// What the writer should be told of each way in which the request has had to make do.
[[nodiscard]] QStringList concessionsOf(const ModelChoice &choice, const ModelInfo &model,
                                        const ChatRequest &request);

/// What a sound reply shows that the model can do.
[[nodiscard]] Abilities shownBy(const ModelInfo &model, const ChatRequest &request, const ModelReply &reply);

} // namespace stet
