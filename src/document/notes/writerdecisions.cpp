#include "document/notes/writerdecisions.h"

#include "text/contentwords.h"

namespace stet {

namespace {

/// Of the longer of the two.
double sharedPart(Range a, Range b)
{
    return double(a.clampedTo(b).length()) / double(std::max<qsizetype>({a.length(), b.length(), 1}));
}

bool repeatsEdit(const TrackedNote &earlier, const Note &note)
{
    const Note &old = earlier.note;
    if (earlier.isStale || !old.isPlaced()) {
        // Its sentence has been reworded, so its edits have lost their place. The words they aimed at tell.
        const QStringView was = spanOfEdits(old.edits).of(old.words).trimmed();
        const QStringView is = spanOfEdits(note.edits).of(note.words).trimmed();
        if (was.isEmpty() || is.isEmpty())
            return was == is && old.edits.first().text == note.edits.first().text;
        return was.contains(is) || is.contains(was);
    }
    const Range was = spanOfEdits(old.edits).shifted(old.range.start).widened(1);
    const Range is = spanOfEdits(note.edits).shifted(note.range.start).widened(1);

    // To refuse one advisor's new sentence is not to refuse another's mending of a slip in it.
    return old.author == note.author ? was.overlaps(is) : sharedPart(was, is) >= 0.35;
}

} // namespace

WriterDecisions::WriterDecisions(const NoteTable &table) : m_protection(table.protection())
{
    for (const Thread &thread : table.threads()) {
        if (std::ranges::count(thread.replies, Source::Person, &Reply::source) > 0)
            m_takenUp.unite({thread.noteIds.cbegin(), thread.noteIds.cend()});
    }
    for (const TrackedNote &tracked : table.all()) {
        const Note &note = tracked.note;
        if (table.isReworded(note.id))
            m_takenUp.insert(note.id);
        // A note that was accepted can only come back if the writer has put the old words back.
        const bool isRefused = note.state == NoteState::Dismissed || note.state == NoteState::Withdrawn
                               || note.state == NoteState::Done;
        if (isRefused || (tracked.isLive() && isTakenUp(note.id)))
            m_decided.append(tracked);
    }
}

bool WriterDecisions::ruleOut(const Note &note, const QString &text) const
{
    const auto same =
        std::ranges::find(m_decided, note.id, [](const TrackedNote &each) -> auto & { return each.note.id; });
    if (same != m_decided.end())
        return !same->isLive();
    const auto forbids = [&](const TrackedNote &earlier) {
        const NoteState state = earlier.note.state;
        const bool binds =
            state == NoteState::Dismissed || (state != NoteState::Done && earlier.note.author == note.author);
        return binds && repeatsPoint(earlier, note);
    };
    return std::ranges::any_of(m_decided, forbids)
           || (note.standsIn(text) && !m_protection.brokenBy(text, note.editsInText()).isEmpty());
}

bool repeatsPoint(const TrackedNote &earlier, const Note &note)
{
    const Note &old = earlier.note;
    if (!note.isPlaced())
        return old.author == note.author && old.words.simplified() == note.words.simplified();
    if (!old.mark().touches(note.mark()) || old.range.isEmpty())
        return false;
    if (!old.edits.isEmpty() && !note.edits.isEmpty())
        return repeatsEdit(earlier, note);
    if (!old.rule.isEmpty() && !note.rule.isEmpty())
        return old.rule == note.rule && old.mark().overlaps(note.mark());

    const double shared = sharedPart(old.mark(), note.mark());
    const bool soundsAlike = similarity(contentWords(old.reason), contentWords(note.reason)) >= 0.25;
    return old.author == note.author ? shared >= 0.25 || (shared > 0 && soundsAlike)
                                     : shared >= 0.25 && soundsAlike;
}

} // namespace stet
