#include "checks/spelling/lettertriples.h"

#include <span>

namespace stet {

template<typename Characters, typename Visitor>
bool LetterTriples::forEach(const Characters &characters, Visitor visit)
{
    constexpr size_t lowerCaseBit = 0x20;
    size_t triple = 0;
    size_t run = 0;
    for (const auto c : characters) {
        const size_t letter = (size_t(c) | lowerCaseBit) - 'a';
        run = letter < 26 ? run + 1 : 0;
        triple = run == 0 ? 0 : (triple * 26 + letter) % count;
        if (run >= 3 && !visit(triple))
            return false;
    }
    return true;
}

LetterTriples::LetterTriples(QByteArrayView text)
{
    forEach(text, [this](size_t triple) {
        m_seen.set(triple);
        return true;
    });
}

bool LetterTriples::hasAllOf(QStringView word) const
{
    return forEach(std::span(word.utf16(), word.size()),
                   [this](size_t triple) { return m_seen.test(triple); });
}

} // namespace stet
