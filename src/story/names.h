#pragma once

#include "checks/spelling/dictionary.h"
#include "story/details.h"

#include <QSet>

namespace stet {

/// Tells names from other words with a capital. One that opens a sentence is a name only if it also has its
/// capital inside one, or if the dictionary does not know it without.
class NameFinder {
public:
    /// `dictionary` may be null.
    explicit NameFinder(std::shared_ptr<const Dictionary> dictionary = {})
        : m_dictionary(std::move(dictionary))
    {
    }

    /// Takes note of the names in a text.
    void read(const QString &text);

    [[nodiscard]] Details find(const QString &text) const;

private:
    std::shared_ptr<const Dictionary> m_dictionary;
    QSet<QString> m_names; ///< Case-folded.
};

/// The names in a short text, each with all its words, as in "Anna Lund".
[[nodiscard]] QStringList findNames(const QString &text);

} // namespace stet
