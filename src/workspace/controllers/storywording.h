#pragma once

#include "story/story.h"

/// The story, in the words that the window and the command line share.
namespace stet::wording {

[[nodiscard]] QString subjectKindName(SubjectKind kind);
/// How much has been read, and by what model.
[[nodiscard]] QString storyCoverage(const Story &story);
[[nodiscard]] QString storyProgress(int section, int sections);
/// Empty in a text of one chapter.
[[nodiscard]] QString appearances(const Story &story, const Subject &subject);
/// Where it is told, from when it holds, and whether it is the writer's. May be empty.
[[nodiscard]] QString factDetails(const Story &story, const Fact &fact);

} // namespace stet::wording
