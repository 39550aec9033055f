#include "checks/rewording.h"

#include "checks/wordset.h"
#include "text/smallestedit.h"

namespace stet {
namespace {

QStringView articleForNumber(QStringView number)
{
    const qsizetype digits =
        std::ranges::find_if_not(number, [](QChar c) { return c.isDigit(); }) - number.begin();
    if (number.startsWith(u"11") || number.startsWith(u"18")) {
        if (digits == 4)
            return {}; // Eighteen hundred, or one thousand eight hundred.
        return digits % 3 == 2 ? QStringView(u"an") : QStringView(u"a");
    }
    return number.startsWith(u'8') ? QStringView(u"an") : QStringView(u"a");
}

} // namespace

Edits reword(const Prose &prose, Phrase phrase, QString wording)
{
    const Range place = prose.rangeOf(phrase);
    const QStringView first = prose.textOf(phrase.start);
    if (prose[phrase.start].key != u"i" || prose[phrase.start].opensSentence)
        wording =
            inCaseOf(phrase.length() > 1 && isAllCapitals(first) ? place.of(prose.text()) : first, wording);

    wording = withApostrophesOf(prose.text(), place, wording);
    Edits edits = smallestEdit(prose.text(), {Match::Exact, place}, place.of(prose.text()), wording);

    const Term &before = prose[phrase.start - 1];
    if (!edits.isEmpty() && (before.key == u"a" || before.key == u"an")
        && !edits.first().range.overlaps(before.range)) {
        const QStringView article =
            articleFor(wording.isEmpty() ? prose.textOf(phrase.end) : QStringView(wording));
        if (!article.isEmpty() && article != before.key)
            edits.prepend({before.range, inCaseOf(before.range.of(prose.text()), article.toString())});
    }
    return edits;
}

QString withApostrophesOf(QStringView text, Range place, QString words)
{
    const QStringView nearby = place.widened(500).clampedTo(wholeOf(text)).of(text);
    return nearby.contains(u'’') || nearby.contains(u'“') ? words.replace(u'\'', u'’') : words;
}

QString inCaseOf(QStringView model, QString word)
{
    if (model.isEmpty() || word.isEmpty() || !model.front().isUpper())
        return word;
    if (isAllCapitals(model))
        return word.toUpper();
    return word.replace(0, 1, word.front().toTitleCase());
}

bool isAllCapitals(QStringView word)
{
    return std::ranges::count_if(word, [](QChar c) { return c.isUpper(); }) > 1
           && std::ranges::none_of(word, [](QChar c) { return c.isLower(); });
}

QStringView articleFor(QStringView word)
{
    static const QHash<QString, WordSet> openings = readNamedSets("articles");
    word = word.first(std::ranges::find_if_not(word, [](QChar c) { return c.isLetterOrNumber(); })
                      - word.begin());
    if (word.isEmpty() || word.front().unicode() >= 0x80)
        return {};
    if (word.front().isDigit())
        return articleForNumber(word);

    const QString key = keyOf(word);
    const bool hasVowel =
        std::ranges::any_of(key, [](QChar c) { return QStringView(u"aeiouy").contains(c); });
    if (word.size() == 1 || word[1].isUpper() || word[1].isDigit() || !hasVowel) {
        // Letters may be spelt out or said as a word, so only those that agree either way are sure.
        if (QStringView(u"fhlmnrsux").contains(key.front()))
            return {};
        return QStringView(u"aeio").contains(key.front()) ? QStringView(u"an") : QStringView(u"a");
    }
    const QString whole = key + u'.';
    for (qsizetype length = whole.size(); length > 0; --length) {
        for (const auto &[article, starts] : openings.asKeyValueRange()) {
            if (starts.contains(QStringView(whole).first(length)))
                return article == u"either" ? QStringView() : QStringView(article);
        }
    }
    return u"a";
}

} // namespace stet
