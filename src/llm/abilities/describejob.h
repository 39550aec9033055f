#pragma once

#include "llm/endpoint.h"

namespace stet {

/// Asks the server about its model, once for each endpoint. `listed` is what the catalogue says.
[[nodiscard]] JobPtr<ModelInfo> startDescribing(std::shared_ptr<Endpoint> endpoint, const ModelInfo &listed);

} // namespace stet
