#include "manuscript/sendablenote.h"

#include "text/cuts.h"
#include "text/search.h"

namespace stet {

Note sendable(Note note, const Manuscript &manuscript)
{
    const auto withoutComments = [&](const QString &words) {
        return withoutWithheld(words, manuscript.syntax());
    };
    for (RelatedPassage &passage : note.related) {
        const auto place = findNearest(manuscript.text(), passage.words, note.range.start + passage.offset);
        passage.words = place ? manuscript.sendable(*place) : withoutComments(passage.words);
    }
    const bool stands = note.standsIn(manuscript.text());
    const bool meetsWithheld = !cutsIn(manuscript.withheld(), note.range).empty();
    if (stands && !meetsWithheld)
        return note;
    // Of words that have changed since, there is no telling which were in the comment.
    const QString words = stands          ? manuscript.sendable(note.range)
                          : meetsWithheld ? QString()
                                          : withoutComments(note.words);
    if (const auto replacement = note.replacement())
        note.edits = {{wholeOf(words), meetsWithheld && withoutComments(note.words) != words
                                           ? words
                                           : withoutComments(*replacement)}};
    note.words = words;
    return note;
}

} // namespace stet
