#include "formats/markdown/changes.h"

#include "text/characters.h"

#include <limits>

namespace stet::rich {
namespace {

/// Each tracked run or mark, as a change that has no edits yet.
QList<Change> trackedPieces(const Text &text)
{
    QList<Change> pieces;
    const auto add = [&](Tracking tracking, Range positions) {
        if (tracking.isInserted() == tracking.isDeleted())
            return;
        const Revision &revision = text.revisions[std::max(tracking.insertion, tracking.deletion)];
        pieces.append({.positions = positions,
                       .authors = {revision.author},
                       .movesAway = revision.isMove && tracking.isDeleted(),
                       .movesHere = revision.isMove && tracking.isInserted()});
    };
    for (const Paragraph &paragraph : text.paragraphs) {
        for (const Run &run : paragraph.runs)
            add(run.tracking, run.range());
        add(paragraph.tracking, {paragraph.end, paragraph.end + 1});
    }
    return pieces;
}

bool hasMarkup(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return QStringView(u"*~`<[]\n").contains(c); });
}

/// Walks along the characters that both texts have. What lies between two of them is a gap.
class ChangeFinder {
public:
    ChangeFinder(const Text &text, const MarkdownText &before, const MarkdownText &after)
        : m_before(before), m_after(after), m_pieces(trackedPieces(text))
    {
    }

    QList<Change> find()
    {
        auto one = m_before.stretches().begin();
        auto other = m_after.stretches().begin();
        while (one != m_before.stretches().end() && other != m_after.stretches().end()) {
            const Range shared = one->positions.clampedTo(other->positions);
            for (qsizetype position = shared.start; position < shared.end; ++position)
                passShared(position, {one->offsetOf(position), other->offsetOf(position)});
            ++(one->positions.end < other->positions.end ? one : other);
        }
        closeGap(std::numeric_limits<qsizetype>::max(), {m_before.text().size(), m_after.text().size()});
        adoptSideEffects();
        return withoutConflicts();
    }

private:
    /// A place in both texts.
    struct Offsets {
        qsizetype before = 0;
        qsizetype after = 0;

        friend bool operator==(const Offsets &, const Offsets &) = default;
    };

    struct Found {
        Change change;
        Range gap; ///< In the text before.
    };

    void passShared(qsizetype position, Offsets at)
    {
        if (m_before.text()[at.before] != m_after.text()[at.after])
            return;
        if (at != m_done || hasPieceBefore(position))
            closeGap(position, at);
        m_done = {at.before + 1, at.after + 1};
    }

    [[nodiscard]] bool hasPieceBefore(qsizetype position) const
    {
        return !m_pieces.isEmpty() && m_pieces.first().positions.start < position;
    }

    /// Two authors' changes in one gap are parted where that can unbalance no markup.
    void closeGap(qsizetype position, Offsets end)
    {
        const Range before{m_done.before, end.before};
        const Range after{m_done.after, end.after};
        const bool canBeParted =
            !hasMarkup(before.of(m_before.text())) && !hasMarkup(after.of(m_after.text()));
        std::optional<Change> change;
        while (hasPieceBefore(position)) {
            const Change piece = m_pieces.takeFirst();
            if (change && canBeParted && piece.authors != change->authors) {
                const qsizetype at = piece.positions.start;
                add(std::exchange(change, {}),
                    {std::clamp(m_before.offsetBefore(at), m_done.before, end.before),
                     std::clamp(m_after.offsetBefore(at), m_done.after, end.after)});
            }
            if (change)
                change->absorb(piece);
            else
                change = piece;
        }
        add(change, end);
    }

    void add(std::optional<Change> change, Offsets end)
    {
        const Range gap{m_done.before, end.before};
        const QStringView old = gap.of(m_before.text());
        const QStringView fresh = Range{m_done.after, end.after}.of(m_after.text());
        m_done = end;
        Edits edits;
        if (old != fresh) {
            // The editor's own words stay whole, though the old and the new share letters.
            Range part = differingSpan(old, fresh).range;
            const qsizetype growth = fresh.size() - old.size();
            while (part.start > 0 && (splitsWord(old, part.start) || splitsWord(fresh, part.start)))
                part.start -= unitCount(codePointBefore(old, part.start));
            while (part.end < old.size()
                   && (splitsWord(old, part.end) || splitsWord(fresh, part.end + growth)))
                part.end += unitCount(codePointAt(old, part.end));
            edits.append(
                {part.shifted(gap.start), Range{part.start, part.end + growth}.of(fresh).toString()});
        }
        if (change) {
            change->edits = edits;
            m_found.append({*change, edits.isEmpty() ? gap : edits.first().range});
        } else {
            m_sideEffects += edits;
        }
    }

    /// A change can alter markup some way off: a list's numbers, an emphasis, a heading's hashes. Each such
    /// edit goes to the nearest change, and by choice to one on its own line.
    void adoptSideEffects()
    {
        const QStringView text = m_before.text();
        for (const Edit &edit : std::as_const(m_sideEffects)) {
            const auto next = std::ranges::partition_point(
                m_found, [&](const Found &found) { return found.gap.start < edit.range.end; });
            const auto distance = [&](Range between) {
                constexpr qsizetype longestLine = 10'000;
                const bool isOnLine = between.length() < longestLine && !between.of(text).contains(u'\n');
                return std::pair(!isOnLine, isOnLine ? between.length() : 0);
            };
            const bool takesNext =
                next != m_found.end()
                && (next == m_found.begin()
                    || distance({edit.range.end, next->gap.start}) < distance(
                           {std::min(std::prev(next)->gap.end, edit.range.start), edit.range.start}));
            if (m_found.isEmpty())
                m_found.append({{.authors = {QString()}}, edit.range});
            Edits &edits =
                (m_found.size() == 1 ? m_found.first() : *(takesNext ? next : std::prev(next))).change.edits;
            edits.insert(std::ranges::upper_bound(edits, edit.range, {}, &Edit::range), edit);
        }
    }

    /// An insertion that meets another edit can be made only together with it.
    [[nodiscard]] QList<Change> withoutConflicts() const
    {
        QList<Change> changes;
        for (const auto &[change, gap] : m_found) {
            if (change.edits.isEmpty())
                continue;
            const Range first = change.edits.first().range;
            const Range last = changes.isEmpty() ? Range{-1, -1} : changes.last().edits.last().range;
            if (last.end > first.start || (last.end == first.start && (last.isEmpty() || first.isEmpty())))
                changes.last().absorb(change);
            else
                changes.append(change);
        }
        return changes;
    }

    const MarkdownText &m_before;
    const MarkdownText &m_after;
    QList<Change> m_pieces; ///< Those not yet reached.
    Offsets m_done;
    QList<Found> m_found;
    Edits m_sideEffects;
};

} // namespace

void Change::absorb(const Change &other)
{
    for (const Edit &edit : other.edits) {
        const auto next = std::ranges::upper_bound(edits, edit.range.start, {},
                                                   [](const Edit &each) { return each.range.start; });
        if (next != edits.begin() && std::prev(next)->range.end == edit.range.start)
            *std::prev(next) = {std::prev(next)->range.united(edit.range), std::prev(next)->text + edit.text};
        else
            edits.insert(next, edit);
    }
    positions = positions.united(other.positions);
    for (const QString &author : other.authors) {
        if (!authors.contains(author))
            authors.append(author);
    }
    movesAway |= other.movesAway;
    movesHere |= other.movesHere;
}

QList<Change> findChanges(const Text &text, const MarkdownText &before, const MarkdownText &after)
{
    return ChangeFinder(text, before, after).find();
}

} // namespace stet::rich
