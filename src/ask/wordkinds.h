#pragma once

#include "base/resource.h"

#include <QSet>

namespace stet::ask {

/// A built-in list in which each line gives a kind, then its words.
class WordKinds {
public:
    explicit WordKinds(const QString &path)
    {
        for (const QString &line : resourceLines(path)) {
            const QStringList words = line.split(u' ');
            m_kinds[words.first()] += QSet<QString>(words.cbegin() + 1, words.cend());
        }
    }

    [[nodiscard]] bool is(const QString &word, const QString &kind) const
    {
        return m_kinds.value(kind).contains(word);
    }

private:
    QHash<QString, QSet<QString>> m_kinds;
};

} // namespace stet::ask
