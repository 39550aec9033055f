#pragma once

#include "formats/rich/richtext.h"

/// In a word processor, an empty paragraph in the midst of prose is a scene break, unless the writer leaves
/// one after every paragraph.
namespace stet::rich {

/// For each paragraph of prose that follows another, how many empty ones lie between them.
[[nodiscard]] QList<int> gapsInProse(const Paragraphs &paragraphs);

/// The gap that is only the writer's way to part paragraphs.
[[nodiscard]] int usualGap(QList<int> gaps);

/// Puts a break in each gap that is wider than `usual`. The runs must have no positions yet.
void addSceneBreaks(Paragraphs &paragraphs, int usual);

} // namespace stet::rich
