#pragma once

#include "workspace/book.h"

namespace stet {

/// Finishes once the document has its stored notes, brief and other values.
[[nodiscard]] JobPtr<Book *> loaded(Book &book);

} // namespace stet
