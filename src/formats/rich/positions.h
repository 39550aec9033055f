#pragma once

#include "formats/rich/richtext.h"

namespace stet::rich {

/// The last step in reading a word processor's file. Gives the runs their positions, takes the bold off
/// headings that have it throughout, and takes out the marks of comments. Returns the comments' ranges, by
/// id.
[[nodiscard]] QHash<QString, Range> placeRuns(Paragraphs &paragraphs);

} // namespace stet::rich
