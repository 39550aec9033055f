#include "workspace/exchange/authors.h"

#include "base/tr.h"
#include "workspace/reviewwording.h"

namespace stet {

AuthorNames authorNames(Workspace &workspace)
{
    // Not "Author", which is what Word calls everyone in a file that has been made anonymous.
    const QString own = workspace.settings().get(writerNameSetting).simplified();
    QHash<QString, QString> names{{theWriter, own.isEmpty() ? Tr::tr("The writer") : own},
                                  {theAskPanel, wording::authorName({}, theAskPanel)}};
    for (const Advisor &advisor : workspace.advisors())
        names.insert(advisor.id, advisor.name);
    return AuthorNames(names);
}

Annotations annotationsIn(const NoteBook &book)
{
    Annotations all{.threads = book.threads()};
    for (const TrackedNote &tracked : book.all())
        all.notes.append(tracked.note);
    return all;
}

} // namespace stet
