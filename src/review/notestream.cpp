#include "review/notestream.h"

#include "review/filters/decisionfilter.h"

namespace stet {

NoteStream::NoteStream(const ReviewPlan &plan, ReviewObserver &observer) : m_observer(observer)
{
    m_filters.push_back(std::make_unique<DecisionFilter>(plan));
}

void NoteStream::offer(const Note &note)
{
    for (const auto &filter : m_filters) {
        if (filter->judge(note) == NoteFilter::Outcome::RuleOut) {
            m_ruledOut.insert(note.id);
            return;
        }
    }
    m_published.append(note);
    m_observer.noteFound(note);
}

void NoteStream::withdraw(const QStringList &ids)
{
    m_ruledOut.subtract({ids.cbegin(), ids.cend()});
    if (m_published.removeIf([&](const Note &note) { return ids.contains(note.id); }) > 0)
        m_observer.notesWithdrawn(ids);
}

QList<Note> NoteStream::notes(std::optional<Range> stretch) const
{
    QList<Note> found;
    std::ranges::copy_if(m_published, std::back_inserter(found), [&](const Note &note) {
        return !m_unwanted.contains(note.id)
               && (!stretch || stretch->contains(note.range.start) || stretch->overlaps(note.range));
    });
    return found;
}

} // namespace stet
