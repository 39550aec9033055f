#pragma once

#include "story/names.h"

namespace stet::rewrite {

/// A detail that a rewrite lost, changed or added.
struct Drift {
    DetailKind kind = DetailKind::Number;
    QString before; ///< Empty if it was added.
    QString after;  ///< Empty if it was lost.

    /// For the writer: Number changed: “11” to “12”.
    [[nodiscard]] QString text() const;

    friend bool operator==(const Drift &, const Drift &) = default;
};

/// Compares a rewrite with its original, in code. It sees details, and not what a sentence means.
class Guard {
public:
    Guard() = default;

    /// `surroundings` shows which words are names. `dictionary` may be null. `neighbours` are the texts on
    /// either side of the passage, which a model is shown and may copy.
    Guard(const QString &surroundings, QStringList protectedTerms,
          std::shared_ptr<const Dictionary> dictionary, QStringList neighbours = {});

    [[nodiscard]] QList<Drift> compare(const QString &original, const QString &proposal) const;

private:
    NameFinder m_names;
    QStringList m_terms;
    QStringList m_neighbours;
};

} // namespace stet::rewrite
