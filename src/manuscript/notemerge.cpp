#include "manuscript/notemerge.h"

namespace stet {

namespace {

template<typename T>
QList<T> mergedList(const QList<T> &base, QList<T> mine, const QList<T> &theirs)
{
    QList<T> added = theirs;
    for (const T &each : base) {
        if (!added.removeOne(each))
            mine.removeOne(each);
    }
    added.removeIf([&](const T &each) { return mine.count(each) >= theirs.count(each); });
    return mine + added;
}

} // namespace

Note merged(const Note &base, Note mine, const Note &theirs)
{
    const auto take = [&](auto... fields) {
        ((mine.*fields = mine.*fields == base.*fields ? theirs.*fields : mine.*fields), ...);
    };
    take(&Note::source, &Note::reason, &Note::severity, &Note::state, &Note::proposal, &Note::topic);
    if (mine.words == theirs.words && mine.words == base.words)
        take(&Note::edits);
    return mine;
}

Thread merged(const Thread &base, Thread mine, const Thread &theirs)
{
    mine.noteIds = mergedList(base.noteIds, mine.noteIds, theirs.noteIds);
    mine.replies = mergedList(base.replies, mine.replies, theirs.replies);
    return mine;
}

bool saysOtherwise(const Note &was, const Note &is)
{
    return merged(was, was, is) != was;
}

} // namespace stet
