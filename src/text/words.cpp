#include "text/words.h"

#include "text/characters.h"
#include "text/cuts.h"
#include "text/dialects.h"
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

qsizetype countSpokenWords(QStringView text)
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

} // namespace

qsizetype countWords(QStringView text)
{
    const DialectSpans spans = findDialectSpans(text);
    if (spans.isEmpty())
        return countSpokenWords(text);
    QString read = text.toString();
    QList<Range> unread = unreadParts(spans);
    for (const DialectSpan &span : spans) {
        if (span.kind == DialectSpan::Kind::Formula)
            overwrite(read, span.range, u'x');
    }
    // These part the words on their two sides.
    for (const DialectSpan &span : spans) {
        if (span.kind == DialectSpan::Kind::InlineNote || span.kind == DialectSpan::Kind::Tag)
            overwrite(read, span.marks()[0], u' ');
    }
    unread.removeIf([&](Range part) { return part.of(read).trimmed().isEmpty(); });
    return countSpokenWords(textWithout(read, wholeOf(read), unread));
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

Range wordAround(QStringView text, qsizetype position)
{
    const Range line = linesAround(text, {position, position});
    for (const Range word : findWords(line.of(text))) {
        if (word.shifted(line.start).touches({position, position}))
            return word.shifted(line.start);
    }
    return {};
}

} // namespace stet
