#include "review/threads.h"

#include "base/tr.h"
#include "text/overlaps.h"

namespace stet {
namespace {

Reply replyBetween(const Note &own, const Note &other)
{
    const auto reply = [&](Stance stance, const QString &text) {
        return Reply{own.author, other.author, stance, text, Source::Builtin};
    };
    if (own.edits.isEmpty())
        return reply(Stance::Extend, Tr::tr("My note raises a further point about the same words."));
    if (other.edits.isEmpty())
        return reply(Stance::Extend, Tr::tr("I offer an edit to some of the words that you question."));
    if (proposeSameEdit(own, other))
        return reply(Stance::Agree, Tr::tr("My edit comes to the same words as yours."));
    if (editsConflict(own, other))
        return reply(Stance::Disagree,
                     Tr::tr("I would change these words another way. Only one edit can stand."));
    return reply(Stance::Extend, Tr::tr("My edit changes other words than yours, so both can be made."));
}

} // namespace

QList<Cluster> findClusters(const QList<Note> &notes)
{
    QList<Note> placed = notes;
    placed.removeIf([](const Note &note) { return !note.isPlaced(); });
    QList<Range> marks;
    for (const Note &note : std::as_const(placed))
        marks.append(note.mark());

    QList<Cluster> clusters;
    for (const QList<qsizetype> &group : groupOverlapping(marks)) {
        Cluster cluster;
        for (const qsizetype index : group)
            cluster.append(placed.at(index));
        if (std::ranges::count(cluster, cluster.first().author, &Note::author) < cluster.size())
            clusters.append(cluster);
    }
    return clusters;
}

Cluster sparingTheModel(Cluster cluster, const QStringList &panel)
{
    for (auto note = cluster.begin(); note != cluster.end(); ++note) {
        const auto saysItFirst = [&](const Note &other) {
            return other.source == Source::Model && proposeSameEdit(*note, other);
        };
        if (!panel.contains(note->author) || std::any_of(cluster.begin(), note, saysItFirst))
            note->source = Source::Builtin;
    }
    return cluster;
}

QStringList modelSpeakers(const Cluster &cluster)
{
    QStringList speakers;
    for (const Note &note : cluster) {
        if (note.source == Source::Model && !speakers.contains(note.author))
            speakers.append(note.author);
    }
    return speakers;
}

Thread threadOf(const Cluster &cluster)
{
    Thread thread;
    for (const Note &note : cluster)
        thread.noteIds.append(note.id);
    return thread;
}

QList<Reply> builtinReplies(const Cluster &cluster)
{
    QList<Reply> replies;
    const auto hasSpoken = [&](const QString &author) {
        return std::ranges::count(replies, author, &Reply::from) > 0;
    };
    for (const Note &own : cluster) {
        const auto same = std::ranges::find_if(cluster, [&](const Note &other) {
            const bool leads = other.source != Source::Builtin || &other < &own;
            return leads && other.author != own.author && proposeSameEdit(own, other);
        });
        if (own.source == Source::Builtin && same != cluster.end() && !hasSpoken(own.author))
            replies.append(replyBetween(own, *same));
    }
    // The later note answers the earlier. The same verdict the other way round would add nothing.
    for (qsizetype later = 1; later < cluster.size(); ++later) {
        for (qsizetype earlier = 0; earlier < later; ++earlier) {
            const bool laterSpeaks = cluster[later].source == Source::Builtin;
            const Note &own = cluster[laterSpeaks ? later : earlier];
            const Note &other = cluster[laterSpeaks ? earlier : later];
            if (own.source == Source::Builtin && own.author != other.author && !hasSpoken(own.author)
                && own.mark().overlaps(other.mark()))
                replies.append(replyBetween(own, other));
        }
    }
    return replies;
}

} // namespace stet
