#pragma once

#include "text/edit.h"

#include <QRandomGenerator>

namespace stet::test {

/// Seeded material for property tests.
class RandomText {
public:
    explicit RandomText(quint32 seed) : m_random(seed) {}

    [[nodiscard]] qsizetype below(qsizetype limit) { return qsizetype(m_random.bounded(qint64(limit))); }

    /// `count` picks from `pieces`, joined.
    [[nodiscard]] QString from(const QStringList &pieces, qsizetype count);

    /// Words, spaces, line breaks, markup, and characters of every width.
    [[nodiscard]] QString text(qsizetype pieces);

    /// Never parts a surrogate pair.
    [[nodiscard]] Range rangeIn(QStringView text, qsizetype longest);
    [[nodiscard]] Edit editIn(QStringView text);

private:
    QRandomGenerator m_random;
};

} // namespace stet::test
