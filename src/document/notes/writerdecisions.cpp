#include "document/notes/writerdecisions.h"

#include "text/contentwords.h"

namespace stet {

namespace {

Range editedSpan(const Note &note)
{
    return note.edits.first().range.united(note.edits.last().range);
}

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
        const QStringView was = editedSpan(old).of(old.words).trimmed();
        const QStringView is = editedSpan(note).of(note.words).trimmed();
        if (was.isEmpty() || is.isEmpty())
            return was == is && old.edits.first().text == note.edits.first().text;
        return was.contains(is) || is.contains(was);
    }
    const Range was = editedSpan(old).shifted(old.range.start).widened(1);
    const Range is = editedSpan(note).shifted(note.range.start).widened(1);

    // To refuse one advisor's new sentence is not to refuse another's mending of a slip in it.
    return old.author == note.author ? was.overlaps(is) : sharedPart(was, is) >= 0.35;
}

} // namespace

WriterDecisions::WriterDecisions(const NoteTable &table, const QString &text) : m_table(table), m_text(text)
{
    QStringList ids;
    for (const TrackedNote &tracked : table.all())
        ids.append(tracked.note.id);
    for (const Thread &thread : table.threads())
        ids.append(thread.id);
    update(ids);
    connect(&table, &NoteTable::contentChanged, this, &WriterDecisions::update);
}

bool WriterDecisions::ruleOut(const Note &note) const
{
    Protection protection{.terms = m_table.protectedTerms()};
    for (const QString &id : m_decided) {
        const TrackedNote *earlier = m_table.find(id);
        if (!earlier || id == note.id)
            continue;
        const NoteState state = earlier->note.state;
        const bool bindsAuthor = state == NoteState::Withdrawn || (earlier->isLive() && isTakenUp(id));
        if (state == NoteState::Protected && earlier->note.isPlaced() && !earlier->isStale)
            protection.passages.append(earlier->note.range);
        else if ((state == NoteState::Dismissed || (bindsAuthor && earlier->note.author == note.author))
                 && repeatsPoint(*earlier, note))
            return true;
    }
    return note.standsIn(m_text) && !protection.brokenBy(m_text, note.editsInText()).isEmpty();
}

bool WriterDecisions::isTakenUp(const QString &noteId) const
{
    return m_argued.contains(noteId) || m_table.isReworded(noteId);
}

void WriterDecisions::update(const QStringList &changedIds)
{
    QSet<QString> threadIds;
    for (const QString &id : changedIds) {
        const TrackedNote *tracked = m_table.find(id);
        if (!tracked)
            threadIds.insert(id);
        else if (m_table.isReworded(id)
                 || (tracked->note.state != NoteState::Open && tracked->note.state != NoteState::Accepted))
            m_decided.insert(id);
    }
    if (threadIds.isEmpty())
        return;
    for (const Thread &thread : m_table.threads()) {
        if (threadIds.contains(thread.id)
            && std::ranges::count(thread.replies, Source::Person, &Reply::source) > 0) {
            m_argued.unite({thread.noteIds.cbegin(), thread.noteIds.cend()});
            m_decided.unite(m_argued);
        }
    }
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
