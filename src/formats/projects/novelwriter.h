#pragma once

#include "formats/projects/bookbuilder.h"
#include "formats/projects/xmltree.h"

namespace stet::projects {

/// `index` is the root of `nwProject.nwx`. Several novels in one project follow each other, each under its
/// title.
[[nodiscard]] Result<void> readNovelWriter(const ProjectFiles &files, const XmlElement &index,
                                           BookBuilder &book);

} // namespace stet::projects
