#pragma once

#include "cli/command.h"
#include "story/storyjob.h"

namespace stet::cli {

/// `runId` is empty if no model was called.
[[nodiscard]] QString storyAsJson(const StoryOutcome &outcome, const QString &runId);
[[nodiscard]] QString storyAsProse(const Story &story, Format format);

} // namespace stet::cli
