#pragma once

#include "review/filters/notefilter.h"
#include "review/review.h"

namespace stet {

/// The one way from a review's sources to the writer: each note goes through the filters, and is published
/// if it passes.
class NoteStream {
public:
    /// Both must outlive this.
    NoteStream(const ReviewPlan &plan, ReviewObserver &observer);

    void offer(const Note &note);
    void withdraw(const QStringList &ids);

    /// Published notes that are neither to be discussed nor to be in the result.
    void setUnwanted(QSet<QString> ids) { m_unwanted = std::move(ids); }

    /// Those that stand, in the whole text or in a stretch of it.
    [[nodiscard]] QList<Note> notes(std::optional<Range> stretch = {}) const;
    [[nodiscard]] int ruledOut() const { return int((m_ruledOut + m_unwanted).size()); }

private:
    ReviewObserver &m_observer;
    std::vector<std::unique_ptr<NoteFilter>> m_filters;
    QList<Note> m_published;
    QSet<QString> m_ruledOut;
    QSet<QString> m_unwanted;
};

} // namespace stet
