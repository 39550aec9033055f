#pragma once

#include "checks/checks.h"

namespace stet::test {

[[nodiscard]] inline QList<Note> runChecks(const Manuscript &manuscript, Range scope,
                                           const QStringList &advisorIds, const CheckOptions &options = {})
{
    return checkManuscript(manuscript, scope, advisorIds, options).notes;
}

/// The text with each note's edits made, and the words of each comment in «marks».
[[nodiscard]] inline QString revised(const QString &text, const QList<Note> &notes)
{
    Edits edits;
    for (const Note &note : notes)
        edits.append({note.range, note.replacement().value_or(u'«' + note.words + u'»')});
    return applyEdits(text, edits);
}

} // namespace stet::test
