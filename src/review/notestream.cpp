#include "review/notestream.h"

#include "review/filters/decisionfilter.h"
#include "review/filters/markupfilter.h"
#include "review/filters/praisefilter.h"
#include "review/filters/unsafeeditfilter.h"

namespace stet {

NoteStream::NoteStream(const ReviewPlan &plan, ReviewObserver &observer)
    : m_observer(observer), m_earlier(plan.openNotes)
{
    m_filters.push_back(std::make_unique<PraiseFilter>());
    m_filters.push_back(std::make_unique<MarkupFilter>(plan.analysis));
    m_filters.push_back(std::make_unique<DecisionFilter>(plan));
    m_filters.push_back(std::make_unique<UnsafeEditFilter>(plan.analysis->text()));
}

QString NoteStream::offer(Note &note, OverRule overRule)
{
    Note shown = note;
    for (const auto &filter : m_filters) {
        switch (filter->judge(shown)) {
        case NoteFilter::Outcome::Pass:
            break;
        case NoteFilter::Outcome::Hold:
            holdEdit(shown);
            break;
        case NoteFilter::Outcome::RuleOut:
            m_ruledOut.insert(note.id);
            return note.id;
        case NoteFilter::Outcome::Drop:
            return {};
        }
    }
    if (const Note *same = m_points.find(shown)) {
        if (same->source != Source::Builtin || shown.source == Source::Builtin
            || (overRule == OverRule::Yields && proposeSameEdit(*same, shown)))
            return {};
        note.id = shown.id = m_replaced.insert(same->id, *same).key();
    } else if (const Note *earlier = m_earlier.find(shown); earlier && !m_places.contains(earlier->id)) {
        note.id = shown.id = earlier->id;
    } else if (m_places.contains(shown.id)) {
        return {};
    }
    publish(shown);
    return shown.id;
}

void NoteStream::publish(const Note &note)
{
    if (m_places.contains(note.id)) {
        m_points.remove(*m_published[m_places[note.id]]);
    } else {
        m_places.insert(note.id, m_published.size());
        m_published.emplace_back();
    }
    m_published[m_places[note.id]] = note;
    m_points.add(note);
    m_observer.noteFound(note);
}

void NoteStream::withdraw(const QStringList &ids)
{
    QStringList gone;
    for (const QString &id : ids) {
        m_ruledOut.remove(id);
        if (m_replaced.contains(id)) {
            publish(m_replaced.take(id));
        } else if (m_places.contains(id)) {
            m_points.remove(*std::exchange(m_published[m_places.take(id)], {}));
            gone.append(id);
        }
    }
    if (!gone.isEmpty())
        m_observer.notesWithdrawn(gone);
}

QList<Note> NoteStream::notes(std::optional<Range> stretch) const
{
    QList<Note> found;
    for (const std::optional<Note> &note : m_published) {
        if (note && (!stretch || stretch->contains(note->range.start) || stretch->overlaps(note->range))
            && !m_unwanted.contains(note->id))
            found.append(*note);
    }
    return found;
}

} // namespace stet
