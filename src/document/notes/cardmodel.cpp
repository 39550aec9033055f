#include "document/notes/cardmodel.h"

#include "text/overlaps.h"

namespace stet {
namespace {

bool mentions(const Note &note, const QString &words)
{
    return std::ranges::any_of(
        std::array{note.words, note.reason, note.replacement().value_or(note.proposal)},
        [&](const QString &text) { return text.simplified().contains(words, Qt::CaseInsensitive); });
}

bool passes(const Note &note, const CardFilter &filter)
{
    using enum CardFilter::Shown;
    const CardFilter::Shown list = note.state == NoteState::Open        ? Open
                                   : note.state == NoteState::Dismissed ? Dismissed
                                                                        : Settled;
    return list == filter.shown && !filter.hiddenAuthors.contains(note.author)
           && (!filter.onlyMajor || note.severity == Severity::Major)
           && (!filter.passage || (note.isPlaced() && filter.passage->contains(note.range.start)))
           && (!filter.kind || note.kind() == *filter.kind)
           && (filter.noteIds.isEmpty() || filter.noteIds.contains(note.id))
           && (filter.words.isEmpty() || mentions(note, filter.words));
}

bool isSameWording(QStringView a, QStringView b)
{
    return a.trimmed().compare(b.trimmed(), Qt::CaseInsensitive) == 0;
}

/// One advisor's same change, for the same reason or to the same words; or the same remark on the same words.
bool repeatsPoint(const Note &a, const Note &b)
{
    if (a.source == Source::Person || a.author != b.author || a.kind() != b.kind()
        || !std::ranges::equal(a.edits, b.edits, [&](const Edit &one, const Edit &other) {
               return isSameWording(one.text, other.text)
                      && isSameWording(one.range.of(a.words), other.range.of(b.words));
           }))
        return false;
    const bool hasSameWords = isSameWording(a.words, b.words);
    const bool hasSameReason = isSameWording(a.reason, b.reason);
    return a.edits.isEmpty() ? hasSameWords && hasSameReason : hasSameWords || hasSameReason;
}

Card::Kind kindOf(const TrackedNote &tracked)
{
    if (tracked.note.state != NoteState::Open)
        return Card::Kind::Settled;
    if (!tracked.note.isPlaced())
        return Card::Kind::Unplaced;
    return tracked.isStale ? Card::Kind::Stale : Card::Kind::Live;
}

void addToCard(Card &card, const Note &note, const NoteTable &table)
{
    const auto same = std::ranges::find_if(std::as_const(card.noteIds), [&](const QString &id) {
        return agreeOnEdit(table.find(id)->note, note);
    });
    if (same == card.noteIds.cend())
        card.noteIds.append(note.id);
    else
        card.agreeingIds[*same].append(note.id);
}

} // namespace

QStringList Card::withAgreeing() const
{
    QStringList ids = noteIds;
    for (const QStringList &agreeing : agreeingIds)
        ids += agreeing;
    return ids;
}

CardModel::CardModel(const NoteTable &table) : m_table(table)
{
    connect(&table, &NoteTable::changed, this, &CardModel::invalidate);
}

void CardModel::setFilter(const CardFilter &filter)
{
    if (std::exchange(m_filter, filter) != filter)
        invalidate();
}

void CardModel::follow(const Edits &edits)
{
    if (!m_filter.passage)
        return;
    m_filter.passage = mapRange(*m_filter.passage, edits);
    if (!isKeystroke(edits))
        invalidate();
}

std::span<const qsizetype> CardModel::liveCardsIn(Range range) const
{
    const Layout &now = layout();
    const auto first = std::ranges::partition_point(
        now.live, [&](qsizetype card) { return rangeOf(now.cards[card]).end < range.start; });
    const auto last = std::partition_point(
        first, now.live.end(), [&](qsizetype card) { return rangeOf(now.cards[card]).start <= range.end; });
    return {first, last};
}

Range CardModel::rangeOf(const Card &card) const
{
    Range range = m_table.find(card.noteIds.first())->note.mark();
    for (const QString &id : card.noteIds)
        range = range.united(m_table.find(id)->note.mark());
    return range;
}

QStringList CardModel::shownNoteIds() const
{
    QStringList ids;
    for (const Card &card : cards())
        ids += card.noteIds;
    return ids;
}

qsizetype CardModel::firstCardFrom(qsizetype position) const
{
    const auto isBefore = [&](const Card &card) {
        const Note &note = m_table.find(card.noteIds.first())->note;
        return note.isPlaced() && note.range.start < position;
    };
    return std::ranges::partition_point(cards(), isBefore) - cards().begin();
}

QStringList CardModel::withRepeats(const QString &noteId) const
{
    QStringList ids{noteId};
    const TrackedNote *given = m_table.find(noteId);
    if (!given || !given->isLive())
        return ids;
    for (const TrackedNote &other : m_table.all()) {
        if (&other != given && other.isLive() && repeatsPoint(given->note, other.note)
            && passes(other.note, m_filter))
            ids.append(other.note.id);
    }
    return ids;
}

const TrackedNote *CardModel::activeNote() const
{
    return activeCard() < 0 ? nullptr : m_table.find(m_activeId);
}

void CardModel::activate(const QString &noteId)
{
    if (noteId == m_activeId)
        return;
    const TrackedNote *left = m_table.find(std::exchange(m_activeId, noteId));
    if (left && left->note.state == NoteState::Withdrawn)
        invalidate();
    emit activeChanged();
}

QString CardModel::noteAt(qsizetype position) const
{
    const Note *narrowest = nullptr;
    for (const qsizetype card : liveCardsIn({position, position})) {
        for (const QString &id : cards()[card].noteIds) {
            const Note &note = m_table.find(id)->note;
            if (note.mark().touches({position, position})
                && (!narrowest || note.range.length() < narrowest->range.length()))
                narrowest = &note;
        }
    }
    return narrowest ? narrowest->id : QString();
}

QString CardModel::neighbour(int direction, qsizetype caret) const
{
    const QStringList ids = shownNoteIds();
    if (ids.isEmpty())
        return {};
    qsizetype index = ids.indexOf(m_activeId);
    if (index < 0) {
        const auto isAhead = [&](const QString &id) {
            const Note &note = m_table.find(id)->note;
            return !note.isPlaced() || note.range.end >= caret;
        };
        index = std::ranges::find_if(ids, isAhead) - ids.begin() - (direction > 0 ? 1 : 0);
    }
    return ids[(index + direction + ids.size()) % ids.size()];
}

const CardModel::Layout &CardModel::layout() const
{
    if (m_layout)
        return *m_layout;
    Layout &made = m_layout.emplace(Layout{.cards = makeCards()});
    made.cardOfNote.reserve(made.cards.size());
    for (qsizetype i = 0; i < made.cards.size(); ++i) {
        for (const QString &id : made.cards.at(i).withAgreeing())
            made.cardOfNote.insert(id, i);
        if (made.cards.at(i).kind == Card::Kind::Live)
            made.live.push_back(i);
    }
    addDiscussions(made);
    return made;
}

QList<Card> CardModel::makeCards() const
{
    std::vector<std::pair<qsizetype, Card>> placed;
    QStringList liveIds;
    QList<Range> marks;
    for (const TrackedNote &tracked : m_table.all()) {
        const Note &note = tracked.note;
        // The advisor's answer would otherwise vanish as it came.
        const bool lingers = note.state == NoteState::Withdrawn && note.id == m_activeId;
        if (!passes(note, m_filter) && !lingers)
            continue;
        if (tracked.isLive()) {
            liveIds.append(note.id);
            marks.append(note.mark());
        } else {
            placed.emplace_back(note.isPlaced() ? note.range.start : std::numeric_limits<qsizetype>::max(),
                                Card{kindOf(tracked), {note.id}});
        }
    }
    for (const QList<qsizetype> &group : groupOverlapping(marks)) {
        placed.emplace_back(marks[group.first()].start, Card());
        for (const qsizetype index : group)
            addToCard(placed.back().second, m_table.find(liveIds[index])->note, m_table);
    }
    std::ranges::stable_sort(placed, {}, [](const auto &entry) { return entry.first; });
    QList<Card> all;
    all.reserve(std::ssize(placed));
    for (auto &entry : placed)
        all.append(std::move(entry.second));
    return all;
}

/// A discussion goes on the first card that shows one of its notes.
void CardModel::addDiscussions(Layout &layout) const
{
    for (const Thread &thread : m_table.threads()) {
        qsizetype first = layout.cards.size();
        for (const QString &id : thread.noteIds)
            first = std::min(first, layout.cardOfNote.value(id, first));
        if (first == layout.cards.size())
            continue;
        Card &card = layout.cards[first];
        // An agreement on one edit is shown with that edit.
        std::ranges::copy_if(thread.replies, std::back_inserter(card.replies), [&](const Reply &reply) {
            return card.agreeingIds.isEmpty() || reply.source != Source::Builtin
                   || reply.stance != Stance::Agree;
        });
        // What Stet works out from the edits adds nothing to what the advisors have said themselves.
        const auto isStance = [](Source source) {
            return [source](const Reply &reply) { return reply.source == source && reply.stance; };
        };
        if (std::ranges::any_of(card.replies, isStance(Source::Model)))
            card.replies.removeIf(isStance(Source::Builtin));
        for (const QString &id : thread.noteIds) {
            const TrackedNote *tracked = m_table.find(id);
            if (tracked && tracked->note.state != NoteState::Open && !card.noteIds.contains(id)
                && !card.settledIds.contains(id))
                card.settledIds.append(id);
        }
    }
}

void CardModel::invalidate()
{
    m_layout.reset();
    emit changed();
}

} // namespace stet
