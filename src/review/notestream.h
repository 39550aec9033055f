#pragma once

#include "review/filters/duplicates.h"
#include "review/filters/notefilter.h"
#include "review/review.h"

namespace stet {

/// The one way from a review's sources to the writer: each note goes through the filters, and is published
/// if it passes.
class NoteStream {
public:
    /// Both must outlive this.
    NoteStream(const ReviewPlan &plan, ReviewObserver &observer);

    /// What a note does if a built-in rule has proposed the same edit already.
    enum class OverRule { Yields, Replaces };

    /// A note that makes the point of an earlier review's open note, or replaces a rule's, takes that one's
    /// id, and so is merged with it. Any other repeat is dropped. Returns the id by which to withdraw the
    /// note, if it was not dropped.
    QString offer(Note &note, OverRule overRule = OverRule::Yields);
    void withdraw(const QStringList &ids);

    /// Published notes that are neither to be discussed nor to be in the result.
    void setUnwanted(QSet<QString> ids) { m_unwanted = std::move(ids); }

    /// Those that stand, in the whole text or in a stretch of it.
    [[nodiscard]] QList<Note> notes(std::optional<Range> stretch = {}) const;
    [[nodiscard]] int ruledOut() const { return int((m_ruledOut + m_unwanted).size()); }

private:
    void publish(const Note &note);

    ReviewObserver &m_observer;
    std::vector<std::unique_ptr<NoteFilter>> m_filters;
    PointIndex m_earlier;
    PointIndex m_points;
    QHash<QString, Note>
        m_replaced; ///< The rules' notes, which come back if what replaced them is withdrawn.
    QList<std::optional<Note>> m_published; ///< In their order, with a gap for each that was withdrawn.
    QHash<QString, qsizetype> m_places;
    QSet<QString> m_ruledOut;
    QSet<QString> m_unwanted;
};

} // namespace stet
