#include "formats/notes/returnedcopy.h"

#include "formats/draftreader.h"
#include "formats/markdown/printable.h"
#include "formats/notes/commentwording.h"
#include "formats/rich/structure.h"
#include "manuscript/relocation.h"

#include <QSet>

#include <map>

namespace stet {
namespace {

QString lettersIn(QStringView text)
{
    return FoldedText(text.toString()).letters().toString();
}

/// The notes that a draft has, to know them by when they come back.
class KnownNotes {
public:
    explicit KnownNotes(const QList<Note> &notes)
    {
        for (const Note &note : notes) {
            for (const QString &key : keysOf(note))
                m_notes[key].emplace(note.isPlaced() ? note.range.start : -1, &note);
        }
    }

    /// Each is found once at most. `note.range` is about where it belongs, even if it is not placed.
    [[nodiscard]] const Note *take(const Note &note)
    {
        constexpr qsizetype slack = 40;
        for (const QString &key : keysOf(note)) {
            Places &alike = m_notes[key];
            auto found = firstFree(alike, note.range.start - slack);
            const bool isNear = found != alike.end() && found->first <= note.range.end + slack;
            if (!isNear)
                found = firstFree(alike, -1);
            // A person may well say the same of the same words in another place.
            const bool mayBeFar = !note.isPlaced() || note.source != Source::Person;
            if (found != alike.end() && (isNear || mayBeFar || found->first < 0))
                return *m_taken.insert(found->second);
        }
        return nullptr;
    }

private:
    using Places = std::multimap<qsizetype, const Note *>;

    /// From the surest. An editor may have settled an advisor's change and left its comment, or the reverse.
    static QStringList keysOf(const Note &note)
    {
        const QString voice = authorKey(note.author) + u'\n' + sourceNames[note.source];
        const QString said = withoutChangeWording(note.reason).simplified();
        const QString reason = "\nsays " + said;
        const QString change =
            "\non " + lettersIn(note.words) + u' ' + lettersIn(note.replacement().value_or(note.proposal));
        QStringList keys{voice + reason + change};
        if (note.source != Source::Person && !said.isEmpty())
            keys.append(voice + reason);
        if (note.source != Source::Person && !note.edits.isEmpty())
            keys.append(voice + change);
        return keys;
    }

    Places::iterator firstFree(Places &places, qsizetype from) const
    {
        auto place = places.lower_bound(from);
        while (place != places.end() && m_taken.contains(place->second))
            place = places.erase(place);
        return place;
    }

    QHash<QString, Places> m_notes;
    QSet<const Note *> m_taken;
};

QList<Note> anchored(const QList<Note> &notes, const QString &copy, const QString &draft)
{
    QList<Note> moved = notes;
    for (Note &note : moved)
        note.state = NoteState::Open; // Others are not anchored again.
    moved = relocateNotes(moved, copy, draft);
    for (qsizetype i = 0; i < moved.size(); ++i) {
        if (!moved[i].standsIn(draft)) {
            const Range near = moved[i].range;
            moved[i] = notes[i];
            moved[i].match = Match::None;
            moved[i].range = near;
            moved[i].proposal = notes[i].replacement().value_or(notes[i].proposal);
            moved[i].edits.clear();
        }
        moved[i].state = notes[i].state;
    }
    return moved;
}

QList<Reply> repliesBeyond(QList<Reply> said, const QList<Reply> &returned)
{
    QList<Reply> fresh;
    for (const Reply &reply : returned) {
        const auto same = std::find_if(said.cbegin(), said.cend(), [&](const Reply &own) {
            return own.text.simplified() == reply.text.simplified()
                   && authorKey(own.from) == authorKey(reply.from);
        });
        if (same == said.cend())
            fresh.append(reply);
        else
            said.erase(same);
    }
    return fresh;
}

/// `ownIds` has the draft's id for each returned note that it knows.
void addReplies(ReturnedNotes &home, const QList<Thread> &theirs, const QList<Thread> &own,
                const QHash<QString, QString> &ownIds)
{
    QMultiHash<QString, const Thread *> threadsOfNote;
    for (const Thread &thread : own) {
        for (const QString &id : thread.noteIds)
            threadsOfNote.insert(id, &thread);
    }
    QHash<QString, qsizetype> places; // In `home.threads`. Several that return may be one in the draft.
    for (const Thread &returned : theirs) {
        QStringList ids;
        QList<const Thread *> earlier; // Several of the draft's may have gone out as one.
        for (const QString &id : returned.noteIds) {
            ids.append(ownIds.value(id, id));
            for (const Thread *thread : threadsOfNote.values(ids.last())) {
                if (!earlier.contains(thread))
                    earlier.append(thread);
            }
        }
        QList<Reply> said;
        for (const Thread *thread : std::as_const(earlier))
            said += thread->replies;
        const QList<Reply> fresh = repliesBeyond(said, returned.replies);
        if (fresh.isEmpty())
            continue;
        const Thread continued = earlier.isEmpty() ? Thread() : *earlier.first();
        if (!places.contains(continued.id)) {
            places.insert(continued.id, home.threads.size());
            home.threads.append(continued);
        }
        Thread &thread = home.threads[places[continued.id]];
        thread.noteIds += ids;
        thread.noteIds.removeDuplicates();
        thread.replies += fresh;
        home.replies += int(fresh.size());
    }
}

/// Without what an export leaves out or writes in another way, such as front matter and markup.
QString printedLetters(const Manuscript &manuscript)
{
    Losses losses;
    NotedText draft{manuscript.text()};
    if (manuscript.syntax() != Syntax::Fountain)
        makePrintable(draft, losses);
    QString printed;
    for (const rich::Paragraph &paragraph :
         rich::withEndnotes(rich::readDraft(Manuscript(draft.text, manuscript.syntax()), losses).paragraphs))
        printed += paragraph.sceneNumber + paragraph.plainText() + u'\n';
    return lettersIn(printed);
}

} // namespace

ReturnedNotes::Counts ReturnedNotes::count() const
{
    Counts counts;
    for (const Note &note : notes) {
        const bool suggests = !note.edits.isEmpty() || !note.proposal.isEmpty();
        ++(note.state != NoteState::Open ? counts.resolved : suggests ? counts.suggestions : counts.comments);
    }
    return counts;
}

Annotations ReturnedNotes::addedTo(Annotations own) const
{
    QSet<QString> replaced;
    for (const Thread &thread : threads)
        replaced.insert(thread.id);
    own.threads.removeIf([&](const Thread &thread) { return replaced.contains(thread.id); });
    return {own.notes + notes, own.threads + threads};
}

ReturnedNotes mergeReturnedNotes(const QString &copy, const Annotations &theirs, const Manuscript &draft,
                                 const Annotations &own)
{
    ReturnedNotes home{.differs =
                           copy != draft.text() && printedLetters(Manuscript(copy)) != printedLetters(draft)};
    KnownNotes known(own.notes);
    QSet<std::pair<QString, QString>> ownReplies;
    for (const Thread &thread : own.threads) {
        for (const Reply &reply : thread.replies)
            ownReplies.insert({reply.from, reply.text.simplified()});
    }
    // A program that keeps no threads sends replies back as comments. An editor may say one thing twice.
    const auto isOldReply = [&](const Note &note) {
        const bool wentFromHere = note.author == theWriter || note.source != Source::Person;
        return wentFromHere && note.edits.isEmpty()
               && ownReplies.contains({note.author, note.reason.simplified()});
    };
    QHash<QString, QString> ownIds;
    for (const Note &note : anchored(theirs.notes, copy, draft.text())) {
        if (const Note *same = known.take(note))
            ownIds.insert(note.id, same->id);
        else if (!isOldReply(note))
            home.notes.append(note);
    }
    home.known = int(ownIds.size());

    addReplies(home, theirs.threads, own.threads, ownIds);
    return home;
}

} // namespace stet
