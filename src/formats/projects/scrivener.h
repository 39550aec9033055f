#pragma once

#include "formats/projects/bookbuilder.h"
#include "formats/projects/xmltree.h"

namespace stet::projects {

/// `index` is the root of the `.scrivx` file.
[[nodiscard]] Result<void> readScrivener(const ProjectFiles &files, const XmlElement &index,
                                         BookBuilder &book);

} // namespace stet::projects
