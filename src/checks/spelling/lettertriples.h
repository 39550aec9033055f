#pragma once

#include <QByteArrayView>
#include <QStringView>

#include <bitset>

namespace stet {

/// Which runs of three letters from a to z occur in a text, whatever their case. Made from a dictionary, it
/// rules out most guesses at a word for a small part of the cost of looking them up.
class LetterTriples {
public:
    explicit LetterTriples(QByteArrayView text);

    [[nodiscard]] bool hasAllOf(QStringView word) const;

private:
    static constexpr size_t count = 26 * 26 * 26;

    /// Calls `visit` with the number of each triple, until it returns false.
    template<typename Characters, typename Visitor>
    static bool forEach(const Characters &characters, Visitor visit);

    std::bitset<count> m_seen;
};

} // namespace stet
