#include "formats/rich/redline.h"

namespace stet::rich {
namespace {

/// From `at` on, a reading's positions lie `by` further in the merged text.
struct Shift {
    qsizetype at = 0;
    qsizetype by = 0;
};

/// A run, or else the mark of a paragraph.
struct RunOrMark {
    Run run;
    const Paragraph *ends = nullptr;
};

/// Cuts the runs at both ends of every edit, so that each is wholly changed or wholly not.
QList<RunOrMark> piecesOf(Paragraphs &paragraphs, const QList<qsizetype> &cuts, const QList<Shift> &shifts)
{
    splitRuns(paragraphs, cuts);
    const auto moved = [&](qsizetype position) {
        const auto next = std::ranges::upper_bound(shifts, position, {}, &Shift::at);
        return position + (next == shifts.begin() ? 0 : std::prev(next)->by);
    };
    QList<RunOrMark> pieces;
    for (const Paragraph &paragraph : std::as_const(paragraphs)) {
        for (Run run : paragraph.runs) {
            run.position = moved(run.position);
            pieces.append({run});
        }
        pieces.append({{.position = moved(paragraph.end)}, &paragraph});
    }
    return pieces;
}

bool areSameMark(const RunOrMark &one, const RunOrMark &other)
{
    return one.ends && other.ends && one.ends->format == other.ends->format
           && one.ends->sceneNumber == other.ends->sceneNumber;
}

/// How many characters two pieces begin with that are one and the same.
qsizetype sharedLength(const RunOrMark &one, const RunOrMark &other)
{
    if (one.ends || other.ends || one.run.position != other.run.position || !one.run.resembles(other.run))
        return 0;
    const qsizetype length = std::ranges::mismatch(one.run.text, other.run.text).in1 - one.run.text.begin();
    return length > 0 && one.run.text[length - 1].isHighSurrogate() ? length - 1 : length;
}

/// Takes up to `length` characters off the front.
RunOrMark takeFront(QList<RunOrMark> &pieces, qsizetype length)
{
    Run &run = pieces.first().run;
    if (length > 0 && length < run.text.size() && run.text[length].isLowSurrogate())
        ++length;
    if (length <= 0 || length >= run.text.size())
        return pieces.takeFirst();
    RunOrMark front{run.sliced({0, length})};
    run = run.sliced({length, run.text.size()});
    return front;
}

class Merger {
public:
    explicit Merger(std::function<int(qsizetype)> revisionAt) : m_revisionAt(std::move(revisionAt)) {}

    Paragraphs merge(QList<RunOrMark> before, QList<RunOrMark> after)
    {
        while (!before.isEmpty() && !after.isEmpty()) {
            const qsizetype shared = sharedLength(before.first(), after.first());
            const qsizetype lead = after.first().run.position - before.first().run.position;
            if (shared > 0 || (lead == 0 && areSameMark(before.first(), after.first()))) {
                flush();
                takeFront(after, shared);
                add(takeFront(before, shared), {});
            } else if (lead > 0) {
                m_deleted.append(takeFront(before, lead));
            } else if (lead < 0) {
                m_inserted.append(takeFront(after, -lead));
            } else {
                m_deleted.append(takeFront(before, 1));
            }
        }
        m_deleted += before;
        m_inserted += after;
        flush();
        return std::move(m_merged);
    }

private:
    /// Writes what has differed since the last shared piece: the old, then the new. A mark at the same end
    /// of both has only moved in the Markdown.
    void flush()
    {
        const auto bothRemain = [this] { return !m_deleted.isEmpty() && !m_inserted.isEmpty(); };
        std::optional<RunOrMark> lastMark;
        if (bothRemain() && areSameMark(m_deleted.last(), m_inserted.last())) {
            lastMark = m_deleted.takeLast();
            lastMark->run.position = std::max(lastMark->run.position, m_inserted.takeLast().run.position);
        }
        while (bothRemain() && areSameMark(m_deleted.first(), m_inserted.first())) {
            m_inserted.removeFirst();
            add(m_deleted.takeFirst(), {});
        }
        for (const RunOrMark &piece : std::exchange(m_deleted, {}))
            add(piece, {.deletion = m_revisionAt(piece.run.position)});
        for (const RunOrMark &piece : std::exchange(m_inserted, {}))
            add(piece, {.insertion = m_revisionAt(piece.run.position)});
        if (lastMark)
            add(*lastMark, {});
    }

    void add(RunOrMark piece, Tracking tracking)
    {
        if (!piece.ends) {
            piece.run.tracking = tracking;
            m_open.append(piece.run);
            return;
        }
        Paragraph &paragraph = m_merged.emplaceBack(*piece.ends);
        paragraph.runs = std::exchange(m_open.runs, {});
        paragraph.tracking = tracking;
        paragraph.end = piece.run.position;
    }

    std::function<int(qsizetype)> m_revisionAt;
    QList<RunOrMark> m_deleted;
    QList<RunOrMark> m_inserted;
    Paragraph m_open;
    Paragraphs m_merged;
};

} // namespace

Redline::Redline(Edits edits) : m_edits(std::move(edits)), m_insertedBefore{0}
{
    for (const Edit &edit : std::as_const(m_edits))
        m_insertedBefore.append(m_insertedBefore.last() + edit.text.size());
}

Paragraphs Redline::merge(Paragraphs before, Paragraphs after) const
{
    if (m_edits.isEmpty())
        return before;
    QList<qsizetype> cutsBefore;
    QList<qsizetype> cutsAfter;
    QList<Shift> shiftsBefore;
    QList<Shift> shiftsAfter;
    qsizetype deleted = 0;
    for (qsizetype i = 0; i < m_edits.size(); ++i) {
        const Edit &edit = m_edits[i];
        const Range inserted = edit.rangeAfter().shifted(m_insertedBefore[i] - deleted);
        deleted += edit.range.length();
        cutsBefore << edit.range.start << edit.range.end;
        cutsAfter << inserted.start << inserted.end;
        shiftsBefore.append({edit.range.end, m_insertedBefore[i + 1]});
        shiftsAfter.append({inserted.start, deleted});
    }
    return Merger([this](qsizetype position) { return editNear(position); })
        .merge(piecesOf(before, cutsBefore, shiftsBefore), piecesOf(after, cutsAfter, shiftsAfter));
}

Range Redline::positionsOf(Range range, Edges edges) const
{
    const auto moved = [this](qsizetype offset, bool passesInsertion) {
        const auto next = std::ranges::partition_point(m_edits, [=](const Edit &edit) {
            return edit.range.end < offset
                   || (edit.range.end == offset && (passesInsertion || !edit.range.isEmpty()));
        });
        return offset + m_insertedBefore[next - m_edits.begin()];
    };
    const qsizetype start = moved(range.start, edges == Edges::Without);
    return {start, std::max(start, moved(range.end, edges == Edges::WithInsertions))};
}

int Redline::editNear(qsizetype position) const
{
    const auto placeOf = [this](qsizetype index) {
        return Range{m_edits[index].range.start + m_insertedBefore[index],
                     m_edits[index].range.end + m_insertedBefore[index + 1]};
    };
    const auto next = std::ranges::partition_point(
        m_edits, [&](const Edit &edit) { return placeOf(&edit - m_edits.constData()).end <= position; });
    const qsizetype index = next - m_edits.begin();
    const bool isEarlierNearer =
        index == m_edits.size()
        || (index > 0 && position - placeOf(index - 1).end < placeOf(index).start - position);
    return int(isEarlierNearer ? index - 1 : index);
}

} // namespace stet::rich
