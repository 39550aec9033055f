#pragma once

#include "support/servers/modelserver.h"

namespace stet::test {

/// The numbered paragraphs of a request for notes; none for any other request.
[[nodiscard]] QStringList paragraphsReviewed(const Chat &chat);

/// Plays a model that can review any book. Each advisor remarks on the opening words of a paragraph of its
/// own in every section, and the letter has one point in each part.
[[nodiscard]] Answer readAnyBook(const Chat &chat);

} // namespace stet::test
