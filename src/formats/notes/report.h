#pragma once

#include "formats/notes/annotations.h"
#include "formats/rich/richtext.h"
#include "manuscript/letter.h"
#include "manuscript/manuscript.h"

namespace stet {

/// The letter, and then the open notes with their discussions, chapter by chapter.
[[nodiscard]] rich::Text reportOn(const Manuscript &manuscript, const Letter &letter,
                                  const Annotations &annotations, const AuthorNames &names);

} // namespace stet
