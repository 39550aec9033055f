#pragma once

#include "store/database.h"

namespace stet {

/// Comes before documents::identify(), so that a document is known by its text before its path. It releases
/// the paths that have passed to other files: the one at which `text` was last seen, and `path` itself.
void releaseRenamed(Database &database, const QString &path, const QString &text);

} // namespace stet
