#pragma once

#include "workspace/opendocument.h"

namespace stet {

/// Finishes once the document has its stored notes, brief and other values.
[[nodiscard]] JobPtr<OpenDocument *> loaded(OpenDocument &document);

} // namespace stet
