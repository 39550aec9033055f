#include "checks/statistics.h"

#include "checks/language.h"
#include "checks/repetitions.h"
#include "checks/wordset.h"
#include "text/words.h"

#include <QRegularExpression>

namespace stet {
namespace {

bool isRunningWord(const Term &term)
{
    return term.isWord() && !term.isDisplay;
}

std::optional<Readability> measureReadability(const Prose &prose, double wordsPerSentence)
{
    constexpr qsizetype fewestWords = 50;
    qsizetype words = 0;
    qsizetype syllables = 0;
    for (const auto &[key, places] : prose.concordance().asKeyValueRange()) {
        const qsizetype uses =
            std::ranges::count_if(places, [&](qsizetype index) { return isRunningWord(prose[index]); });
        words += uses;
        syllables += uses == 0 ? 0 : uses * countSyllables(key);
    }
    if (words < fewestWords)
        return {};
    const double syllablesPerWord = double(syllables) / double(words);
    return Readability{.ease = 206.835 - 1.015 * wordsPerSentence - 84.6 * syllablesPerWord,
                       .grade = 0.39 * wordsPerSentence + 11.8 * syllablesPerWord - 15.59};
}

QList<WordUse> findFavouriteWords(const Prose &prose)
{
    constexpr qsizetype mostListed = 8;
    QList<WordUse> uses;
    for (const Repetition &word : findOverusedWords(prose, u"en", mostListed))
        uses.append({word.words, word.places.size()});
    return uses;
}

} // namespace

double Statistics::wordsPerSentence() const
{
    return sentences.isEmpty() ? 0 : double(words) / double(sentences.size());
}

std::chrono::minutes Statistics::readingTime() const
{
    constexpr qsizetype wordsPerMinute = 240;
    return std::chrono::minutes((words + wordsPerMinute - 1) / wordsPerMinute);
}

Statistics measure(const Manuscript &manuscript, Range scope, const QString &language)
{
    const Prose prose(manuscript.text(), manuscript.blocksIn(scope));
    Statistics statistics;
    statistics.paragraphs = std::ranges::count_if(
        prose.paragraphs(), [&](Phrase paragraph) { return !prose[paragraph.start].isDisplay; });
    for (const Phrase sentence : prose.sentences()) {
        const Range range = prose.rangeOf(sentence);
        const qsizetype words = countWords(range.of(prose.text()));
        if (words == 0 || prose[sentence.start].isDisplay)
            continue;
        const auto spoken =
            std::min<qsizetype>(words, std::ranges::count_if(prose.terms(sentence), [](const Term &term) {
                                    return term.isQuoted && !term.isPunctuation();
                                }));
        statistics.words += words;
        statistics.dialogueWords += spoken;
        statistics.sentences.append({range, words, spoken * 2 > words});
    }
    if (isEnglish(languageOf(prose, language))) {
        statistics.readability = measureReadability(prose, statistics.wordsPerSentence());
        statistics.favouriteWords = findFavouriteWords(prose);
    }
    return statistics;
}

int countSyllables(QStringView word)
{
    struct Sign {
        QRegularExpression pattern;
        int worth = 0;
    };
    static const QList<Sign> signs = [] {
        QList<Sign> all;
        for (const QString &line : readList("syllables"))
            all.append({QRegularExpression(line.section(u' ', 1)), line.section(u' ', 0, 0).toInt()});
        return all;
    }();
    int total = 0;
    for (const QStringView part : word.tokenize(u'-', Qt::SkipEmptyParts)) {
        const QString letters = part.toString().replace("'s", "s");
        int count = 0;
        for (const Sign &sign : signs) {
            for (auto matches = sign.pattern.globalMatch(letters); matches.hasNext(); matches.next())
                count += sign.worth;
        }
        total += std::max(count, 1);
    }
    return std::max(total, 1);
}

} // namespace stet
