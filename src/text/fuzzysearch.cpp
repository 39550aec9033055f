#include "text/fuzzysearch.h"

#include <QHash>
#include <QVarLengthArray>

#include <edlib.h>

#include <numeric>
#include <optional>
#include <span>

namespace stet {
namespace {

constexpr double closeShare = 0.25; ///< Of the letters, that may differ in a match.
constexpr double rivalShare = 0.35; ///< Of the letters, that may differ in a place worth weighing.
constexpr qsizetype fewWords = 4;   ///< Up to this, one other word makes it another phrase.
constexpr qsizetype shortestQuote = 4;
constexpr qsizetype longestQuote = 10'000; ///< Aligning words is quadratic.

/// Edit distances from one quote. edlib compares bytes, so each of its letters is given one.
class Ruler {
public:
    explicit Ruler(QStringView quote)
    {
        for (const QChar letter : quote) {
            if (!m_bytes.contains(letter))
                m_bytes.insert(letter, char(1 + m_bytes.size() % 255));
        }
        m_quote = encode(quote);
    }

    [[nodiscard]] int distanceTo(QStringView letters) const
    {
        return align(letters, -1, EDLIB_MODE_NW)->distance;
    }

    /// The part of `letters` nearest to the quote, if it is within `limit`.
    [[nodiscard]] std::optional<NearMatch> nearestIn(QStringView letters, int limit) const
    {
        return align(letters, limit, EDLIB_MODE_HW);
    }

private:
    [[nodiscard]] QByteArray encode(QStringView letters) const
    {
        QByteArray bytes(letters.size(), Qt::Uninitialized);
        std::ranges::transform(letters, bytes.begin(),
                               [this](QChar letter) { return m_bytes.value(letter); });
        return bytes;
    }

    [[nodiscard]] std::optional<NearMatch> align(QStringView letters, int limit, EdlibAlignMode mode) const
    {
        const QByteArray target = encode(letters);
        const EdlibAlignResult result =
            edlibAlign(m_quote.constData(), int(m_quote.size()), target.constData(), int(target.size()),
                       edlibNewAlignConfig(limit, mode, EDLIB_TASK_LOC, nullptr, 0));
        std::optional<NearMatch> match;
        if (result.editDistance >= 0 && result.startLocations)
            match = NearMatch{{result.startLocations[0], result.endLocations[0] + 1}, result.editDistance};
        edlibFreeAlignResult(result);
        return match;
    }

    QHash<QChar, char> m_bytes;
    QByteArray m_quote;
};

/// 1 for the same word, 0 for words with nothing in common. Two letters that changed places are one slip.
double wordLikeness(QStringView a, QStringView b)
{
    constexpr qsizetype longestWord = 40;
    const qsizetype longer = std::max(a.size(), b.size());
    if (a == b)
        return 1;
    if (longer > longestWord || std::abs(a.size() - b.size()) * 2 > longer)
        return 0;
    const qsizetype width = b.size() + 1;
    QVarLengthArray<qsizetype, 256> cost((a.size() + 1) * width);
    std::iota(cost.begin(), cost.begin() + width, 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        cost[i * width] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const qsizetype at = i * width + j;
            cost[at] = std::min(
                {cost[at - 1] + 1, cost[at - width] + 1, cost[at - width - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[at] = std::min(cost[at], cost[at - 2 * width - 2] + 1);
        }
    }
    return 1 - double(cost.back()) / double(longer);
}

/// Where many of the quote's rarer grams occur at about their own spacing.
std::vector<Range> votedPlaces(const LetterIndex &index, QStringView quote, qsizetype slack)
{
    constexpr size_t fewestGrams = 12;
    constexpr size_t voteBudget = 3000;
    constexpr size_t mostPlaces = 12;

    std::vector<std::pair<size_t, qsizetype>> grams;
    for (qsizetype i = 0; i + LetterIndex::gramLength <= quote.size(); ++i) {
        if (const size_t count = index.placesOf(quote.sliced(i)).size())
            grams.emplace_back(count, i);
    }
    std::ranges::sort(grams);
    std::vector<qint32> starts;
    for (size_t used = 0; used < grams.size() && (used < fewestGrams || starts.size() < voteBudget); ++used) {
        const qsizetype offset = grams[used].second;
        for (const quint32 place : index.placesOf(quote.sliced(offset)))
            starts.push_back(qint32(place - offset));
    }
    std::ranges::sort(starts);

    std::vector<std::pair<size_t, Range>> tallies;
    for (size_t first = 0, last = 0; first < starts.size(); first = last) {
        while (last < starts.size() && starts[last] - starts[first] <= slack)
            ++last;
        tallies.emplace_back(last - first,
                             Range{starts[first], starts[last - 1] + quote.size()}.widened(slack));
    }
    const auto end = tallies.begin() + qsizetype(std::min(mostPlaces, tallies.size()));
    std::ranges::partial_sort(tallies, end, std::greater());
    std::vector<Range> places;
    for (auto tally = tallies.begin(); tally != end && tally->first * 4 >= tallies.front().first; ++tally)
        places.push_back(tally->second);
    return places;
}

class NearSearch {
public:
    NearSearch(const FoldedText &text, const FoldedText &quote)
        : m_text(text), m_quote(quote), m_quoteWords(quote.words({0, quote.size()})), m_ruler(quote.letters())
    {
    }

    [[nodiscard]] int limit() const { return std::max(2, int(rivalShare * double(m_quote.size()))); }

    /// Takes the nearest match, then looks on either side of it, since a rival may be its neighbour.
    void collect(Range place, std::vector<NearMatch> &matches) const
    {
        constexpr size_t mostMatches = 64;
        std::vector<Range> pending{place};
        while (!pending.empty() && matches.size() < mostMatches) {
            const Range window = pending.back();
            pending.pop_back();
            if (window.length() < m_quote.size() - limit())
                continue;
            const auto nearest = m_ruler.nearestIn(window.of(m_text.letters()), limit());
            if (!nearest || nearest->letters.isEmpty())
                continue;
            const Range rough = nearest->letters.shifted(window.start);
            const NearMatch match = measure(alignWords(rough));
            if (match.distance <= limit())
                matches.push_back(match);
            pending.push_back({window.start, rough.start});
            pending.push_back({rough.end, window.end});
        }
    }

private:
    /// Letters alone give ragged ends: dropping a quote's first word is cheaper than bridging a long word
    /// that the quote left out after it. So the ends come from an alignment that rewards matching words.
    [[nodiscard]] Range alignWords(Range rough) const
    {
        struct Cell {
            double score;
            size_t firstWord;
        };
        constexpr double gap = -1;
        constexpr qsizetype reach = 24;
        const std::vector<Range> words = m_text.words(rough.widened(reach));
        const std::vector<double> tolls = sentenceTolls(words);

        std::vector<Cell> row(words.size() + 1);
        for (size_t j = 0; j < row.size(); ++j)
            row[j] = {0, j};
        for (const Range quoted : m_quoteWords) {
            Cell diagonal = row[0];
            row[0].score += gap;
            for (size_t j = 1; j < row.size(); ++j) {
                const double likeness =
                    wordLikeness(quoted.of(m_quote.letters()), words[j - 1].of(m_text.letters()));
                const auto tolled = [&](const Cell &cell, size_t next) {
                    return cell.score + (cell.firstWord < next ? tolls[next] : 0);
                };
                // A cell keeps one alignment, so the choice allows for the toll that lies ahead.
                const Cell best = std::ranges::max(
                    {Cell{tolled(diagonal, j - 1) + gap + 3 * likeness * likeness, diagonal.firstWord},
                     Cell{row[j].score + gap, row[j].firstWord},
                     Cell{tolled(row[j - 1], j - 1) + gap, row[j - 1].firstWord}},
                    {}, [&](const Cell &cell) { return tolled(cell, j); });
                diagonal = std::exchange(row[j], best);
            }
        }
        // A twin of the passage may lie within reach. It is a rival, and gets a turn of its own.
        const auto merit = [&](size_t j) {
            return std::pair(
                rough.overlaps({words[std::min(row[j].firstWord, j - 1)].start, words[j - 1].end}),
                row[j].score);
        };
        size_t end = 1;
        for (size_t j = 2; j < row.size(); ++j) {
            if (merit(j) >= merit(end))
                end = j;
        }
        return withoutScraps(words, tolls, std::min(row[end].firstWord, end - 1), end);
    }

    /// The letters of the words from `first` to before `end`. A model may invent words around its quote, and
    /// one of them may occur in the neighbouring sentence by chance. That scrap of a sentence is left out.
    [[nodiscard]] Range withoutScraps(std::span<const Range> words, const std::vector<double> &tolls,
                                      size_t first, size_t end) const
    {
        const auto isInsideSentence = [&](size_t j) { return j > 0 && j < words.size() && tolls[j] >= 0; };
        size_t head = 0;
        while (isInsideSentence(first + head))
            ++head;
        size_t tail = 0;
        while (isInsideSentence(end - tail))
            ++tail;

        const std::span quoted(m_quoteWords);
        const size_t half = std::min(end - first, quoted.size()) / 2;
        if (head < half && isChance(quoted.first(head), words.subspan(first, head)))
            first += head;
        if (tail < half && isChance(quoted.last(tail), words.subspan(end - tail, tail)))
            end -= tail;
        return {words[first].start, words[end - 1].end};
    }

    /// Whether fewer than half of the quoted words are among `words`.
    [[nodiscard]] bool isChance(std::span<const Range> quoted, std::span<const Range> words) const
    {
        const auto isFound = [&](Range each) {
            return std::ranges::any_of(words, [&](Range word) { return isSameWord(each, word); });
        };
        return std::ranges::count_if(quoted, isFound) * 2 < std::ssize(quoted);
    }

    /// What it costs to run on into each word. A quote of one sentence needs more than a chance "the" to
    /// take in the end of the sentence before, and no quote takes it in for a stray word of its own.
    [[nodiscard]] std::vector<double> sentenceTolls(const std::vector<Range> &words) const
    {
        const auto hasStop = [](QStringView text) {
            return std::ranges::any_of(text, [](QChar c) { return QStringView(u".!?").contains(c); })
                   || text.contains(u"\n\n");
        };
        const double toll = hasStop(m_quote.toSource({0, m_quote.size()}).of(m_quote.source())) ? -0.5 : -2;
        std::vector<double> tolls(words.size() + 1);
        for (size_t j = 1; j < words.size(); ++j) {
            const qsizetype start = m_text.toSource(words[j]).start;
            if (hasStop(Range{std::min(start, m_text.toSource(words[j - 1]).end), start}.of(m_text.source())))
                tolls[j] = toll;
        }
        return tolls;
    }

    [[nodiscard]] NearMatch measure(Range letters) const
    {
        NearMatch match{letters, m_ruler.distanceTo(letters.of(m_text.letters()))};
        // One word of the quote may be two in the text, as "today" is "to-day".
        for (const Range beside :
             {Range{letters.start - 1, letters.start}, Range{letters.end, letters.end + 1}}) {
            for (const Range word : m_text.words(beside)) {
                const Range wider = match.letters.united(word);
                if (const int distance = m_ruler.distanceTo(wider.of(m_text.letters()));
                    distance + word.length() <= match.distance)
                    match = {wider, distance};
            }
        }
        const qsizetype longer = std::max(m_quote.size(), match.letters.length());
        const bool withinShare = match.distance <= closeShare * double(longer);
        match.isClose = std::ssize(m_quoteWords) > fewWords
                            ? withinShare
                            : isRespelling(match) || match.distance * 6 <= longer;
        return match;
    }

    /// Whether the words are the same but for a slip of the pen.
    [[nodiscard]] bool isRespelling(const NearMatch &match) const
    {
        return match.distance <= 2
               && std::ranges::equal(m_quoteWords, m_text.words(match.letters),
                                     [this](Range quoted, Range word) { return isSameWord(quoted, word); });
    }

    [[nodiscard]] bool isSameWord(Range quoted, Range word) const
    {
        constexpr double likeEnough = 0.66;
        return wordLikeness(quoted.of(m_quote.letters()), word.of(m_text.letters())) >= likeEnough;
    }

    const FoldedText &m_text;
    const FoldedText &m_quote;
    std::vector<Range> m_quoteWords;
    Ruler m_ruler;
};

} // namespace

bool roughlyContains(QStringView letters, QStringView piece)
{
    return !letters.isEmpty() && Ruler(piece).nearestIn(letters, int(piece.size() / 3));
}

std::vector<NearMatch> findNearMatches(const LetterIndex &index, const FoldedText &quote,
                                       std::vector<Range> likelyPlaces)
{
    if (quote.size() < shortestQuote || quote.size() > longestQuote)
        return {};
    const NearSearch search(index.text(), quote);
    std::ranges::copy(votedPlaces(index, quote.letters(), search.limit()), std::back_inserter(likelyPlaces));

    std::vector<NearMatch> found;
    for (const Range place : likelyPlaces) {
        std::vector<NearMatch> here;
        search.collect(place.clampedTo({0, index.text().size()}), here);
        found.insert(found.end(), here.begin(), here.end());
    }
    std::ranges::stable_sort(
        found, {}, [](const NearMatch &match) { return std::pair(!match.isClose, match.distance); });

    std::vector<NearMatch> distinct;
    for (const NearMatch &match : found) {
        if (std::ranges::none_of(distinct,
                                 [&](const NearMatch &kept) { return kept.letters.overlaps(match.letters); }))
            distinct.push_back(match);
    }
    return distinct;
}

} // namespace stet
