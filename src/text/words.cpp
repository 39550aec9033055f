#include "text/words.h"

#include "text/characters.h"
#include "text/markup.h"

namespace stet {
namespace {

bool countsAlone(char32_t c)
{
    constexpr char32_t firstOfChineseAndJapanese = 0x2E80;
    return c >= firstOfChineseAndJapanese && isUnspaced(c);
}

bool partsWords(QStringView text, qsizetype position)
{
    const QChar c = text[position];
    const bool isWidePunctuation = c.unicode() >= 0x3000 && c.isPunct();
    return c.isSpace() || c == u'—' || c == u'–' || c == u'…' || isWidePunctuation
           || (c == u'-' && codePointAt(text, position + 1) == U'-');
}

} // namespace

qsizetype countWords(QStringView text)
{
    qsizetype count = 0;
    bool counted = false;
    for (qsizetype i = 0; i < text.size();) {
        const char32_t c = codePointAt(text, i);
        qsizetype length = unitCount(c);
        if (QChar::isLetterOrNumber(c)) {
            const bool alone = countsAlone(c);
            count += alone || !counted;
            counted = !alone;
        } else if (partsWords(text, i)) {
            counted = false;
        } else {
            length = std::max(length, letteredMarkLength(text, i));
        }
        i += length;
    }
    return count;
}

std::vector<Range> findWords(QStringView text)
{
    std::vector<Range> words;
    for (qsizetype i = 0; i < text.size();) {
        const char32_t c = codePointAt(text, i);
        const Range character{i, i + unitCount(c)};
        i = character.end;
        if (!isWordCharacter(c))
            continue;
        const qsizetype gap = words.empty() ? -1 : character.start - words.back().end;
        if (gap == 0 || (gap == 1 && QStringView(u"'’-").contains(text[character.start - 1])))
            words.back().end = character.end;
        else
            words.push_back(character);
    }
    return words;
}

} // namespace stet
