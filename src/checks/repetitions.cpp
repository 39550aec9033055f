#include "checks/repetitions.h"

#include "checks/language.h"
#include "checks/wordset.h"

#include <QSet>

namespace stet {
namespace {

using Starts = std::vector<qsizetype>;

constexpr qsizetype shortestPhrase = 3;
constexpr qsizetype longestPhrase = 20;

bool isInRunningText(const Term &term)
{
    return term.isWord() && !term.isDisplay;
}

/// The words that a reader notices: neither names nor small words. Without a list of those, length tells
/// them.
QSet<QStringView> findNoticedWords(const Prose &prose, QStringView language)
{
    QSet<QStringView> noticed;
    for (const auto &[key, places] : prose.concordance().asKeyValueRange()) {
        const bool isName =
            std::ranges::all_of(places, [&](qsizetype index) { return prose[index].isCapitalised; });
        const bool isSmall = isEnglish(language) ? key.size() < 3 || key.contains(u'\'')
                                                       || wordClass("function").contains(key)
                                                       || wordClass("unnoticed").contains(key)
                                                 : key.size() < 6;
        if (!isName && !isSmall)
            noticed.insert(key);
    }
    return noticed;
}

Starts runningUses(const Prose &prose, const Starts &places)
{
    Starts uses;
    std::ranges::copy_if(places, std::back_inserter(uses),
                         [&](qsizetype index) { return isInRunningText(prose[index]); });
    return uses;
}

/// Grows each recurring word into the phrases that open with it, a word at a time.
class PhraseFinder {
public:
    struct Found {
        Starts starts;
        qsizetype length = 0;
        qsizetype weight = 0;
    };

    PhraseFinder(const Prose &prose, QStringView language)
        : m_prose(prose), m_noticed(findNoticedWords(prose, language))
    {
    }

    std::vector<Found> find()
    {
        std::vector<Found> open;
        for (const Starts &places : m_prose.concordance())
            open.push_back({runningUses(m_prose, places), 1});
        std::vector<Found> found;
        while (!open.empty()) {
            Found phrase = std::move(open.back());
            open.pop_back();
            if (phrase.starts.size() < 2 || goesOnBefore(phrase))
                continue;
            const bool goesOn = grow(phrase, open);
            phrase.weight = weightOf(phrase);
            if (!goesOn && phrase.weight > 0)
                found.push_back(std::move(phrase));
        }
        return found;
    }

private:
    /// Whether it is only the tail of a longer one.
    [[nodiscard]] bool goesOnBefore(const Found &phrase) const
    {
        const QStringView before = m_prose[phrase.starts.front() - 1].key;
        return std::ranges::all_of(phrase.starts, [&](qsizetype start) {
            return m_prose[start - 1].isWord() && m_prose[start - 1].key == before;
        });
    }

    /// Adds its continuations to `open`, and returns whether it always goes on in one way.
    bool grow(const Found &phrase, std::vector<Found> &open) const
    {
        QHash<QStringView, Starts> byNextWord;
        for (const qsizetype start : phrase.starts) {
            if (const Term &next = m_prose[start + phrase.length];
                next.isWord() && phrase.length < longestPhrase)
                byNextWord[next.key].push_back(start);
        }
        bool goesOn = false;
        for (Starts &starts : byNextWord) {
            goesOn |= starts.size() == phrase.starts.size();
            open.push_back({std::move(starts), phrase.length + 1});
        }
        return goesOn;
    }

    /// Two noticed words make a phrase the writer's own. With only one, it must come often to be heard.
    [[nodiscard]] qsizetype weightOf(const Found &phrase) const
    {
        const qsizetype start = phrase.starts.front();
        const qsizetype noticed =
            std::ranges::count_if(m_prose.terms({start, start + phrase.length}),
                                  [this](const Term &term) { return m_noticed.contains(term.key); });
        const qsizetype repeats = std::ssize(phrase.starts) - 1;
        return phrase.length < shortestPhrase || noticed * repeats < 2
                   ? 0
                   : repeats * noticed * noticed * noticed;
    }

    const Prose &m_prose;
    QSet<QStringView> m_noticed;
};

} // namespace

QList<Repetition> findOverusedWords(const Prose &prose, QStringView language, qsizetype most)
{
    QList<Repetition> words;
    for (const QStringView key : findNoticedWords(prose, language)) {
        Repetition word{key.toString()};
        for (const qsizetype index : runningUses(prose, prose.concordance().value(key)))
            word.places.append(prose[index].range);
        if (word.places.size() > 1)
            words.append(word);
    }
    std::ranges::sort(words, {},
                      [](const Repetition &word) { return std::pair(-word.places.size(), word.words); });
    return words.mid(0, most);
}

QList<Repetition> findRepeatedPhrases(const Prose &prose, QStringView language, qsizetype most)
{
    std::vector<PhraseFinder::Found> found = PhraseFinder(prose, language).find();
    std::ranges::sort(found, {}, [](const PhraseFinder::Found &phrase) {
        return std::tuple(-phrase.weight, -phrase.length, phrase.starts.front());
    });
    QList<Repetition> phrases;
    std::vector<bool> isListed(size_t(prose.size()));
    for (const auto &[starts, length, weight] : found) {
        const auto overlapping = std::ranges::count_if(
            starts, [&, middle = length / 2](qsizetype start) { return isListed[size_t(start + middle)]; });
        if (overlapping * 2 > std::ssize(starts) || phrases.size() == most)
            continue;
        Repetition &phrase =
            phrases.emplaceBack(Repetition{prose.quote({starts.front(), starts.front() + length})});
        for (const qsizetype start : starts) {
            phrase.places.append(prose.rangeOf({start, start + length}));
            std::fill_n(isListed.begin() + start, length, true);
        }
    }
    std::ranges::stable_sort(phrases, std::greater(),
                             [](const Repetition &phrase) { return phrase.places.size(); });
    return phrases;
}

} // namespace stet
