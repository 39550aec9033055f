#pragma once

#include "review/sectionplan.h"

namespace stet {

/// The brief, and nothing if it is empty. It takes at most about an eighth of the context.
[[nodiscard]] QList<PromptPart> presentBrief(const Brief &brief, const ModelInfo &model);

/// What all the requests about a section share: the brief, the story so far, the section's place, and its
/// numbered paragraphs.
[[nodiscard]] QList<PromptPart> presentSection(const ReviewPlan &plan, const SectionPlan &sectionPlan,
                                               const Section &section);

/// What the writer has refused or protected in the section, and nothing if there is none.
[[nodiscard]] QList<PromptPart> presentDecisions(const ReviewPlan &plan, const ModelInfo &model,
                                                 Range section);

/// The notes that are not to be given again, in brief, and nothing if there are none. If they would take more
/// than an eighth of the context, the earliest are left out.
[[nodiscard]] QList<PromptPart> presentGiven(const QList<Note> &notes, const QList<Block> &paragraphs,
                                             const ModelInfo &model);

/// Counted from 1, as presentSection() does.
[[nodiscard]] qsizetype paragraphNumberAt(const QList<Block> &paragraphs, qsizetype position);

[[nodiscard]] QString presentAdvisors(const Advisors &advisors, bool isTerse);
[[nodiscard]] QString presentNote(const Note &note);
[[nodiscard]] QString presentReply(const Reply &reply);

/// The headings over a position, the outermost first.
[[nodiscard]] QString placeInOutline(const Manuscript &manuscript, qsizetype position);

} // namespace stet
