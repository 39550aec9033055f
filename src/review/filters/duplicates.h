#pragma once

#include "manuscript/note.h"

#include <map>

namespace stet {

/// Whether one advisor says the same thing about the same words twice, whether by a rule or through a model.
[[nodiscard]] bool makeSamePoint(const Note &a, const Note &b);

/// Notes, among which one that makes the same point as another is quickly found.
class PointIndex {
public:
    explicit PointIndex(const QList<Note> &notes = {});

    void add(const Note &note);
    void remove(const Note &note);

    /// Null if there is none.
    [[nodiscard]] const Note *find(const Note &note) const;

private:
    std::multimap<qsizetype, Note> m_byStart;
    qsizetype m_longest = 0;
};

} // namespace stet
