#include "text/anchor.h"

#include "text/anchoredges.h"
#include "text/characters.h"
#include "text/fuzzysearch.h"
#include "text/tokens.h"

#include <QRegularExpression>

namespace stet {
namespace {

/// The most letters that an ellipsis may stand for: about a long paragraph.
constexpr qsizetype longestElision = 700;

/// So many letters of context do not agree by chance.
constexpr qsizetype convincing = 12;

struct Candidate {
    Range letters;
    int distance = 0;
    bool isClose = true;
    std::vector<Range> elided; ///< In letters.
};

using Candidates = std::vector<Candidate>;

/// Keeps the candidates with the highest score. One that is alone needs no scoring.
template<typename T, typename Score>
void keepBest(std::vector<T> &candidates, Score score)
{
    if (candidates.size() < 2)
        return;
    std::vector<T> best;
    decltype(score(candidates.front())) highest{};
    for (T &candidate : candidates) {
        const auto value = score(candidate);
        if (best.empty() || value > highest) {
            best.clear();
            highest = value;
        }
        if (value == highest)
            best.push_back(std::move(candidate));
    }
    candidates = std::move(best);
}

/// Undoes the escaping that some models leave in their strings.
QString unescaped(QString text)
{
    static const std::array<std::pair<QString, QString>, 7> escapes{{{"\\n", "\n"},
                                                                     {"&quot;", "\""},
                                                                     {"&#39;", "'"},
                                                                     {"&apos;", "'"},
                                                                     {"&lt;", "<"},
                                                                     {"&gt;", ">"},
                                                                     {"&amp;", "&"}}};
    for (const auto &[escape, character] : escapes)
        text.replace(escape, character);
    return text;
}

/// One quote on its way through the four levels.
class QuoteSearch {
public:
    QuoteSearch(const LetterIndex &index, const Quote &quote)
        : m_index(index),
          m_text(index.text()),
          m_quote(quote.text.trimmed()),
          m_before(quote.before),
          m_after(quote.after),
          m_hint(quote.hint)
    {
    }

    [[nodiscard]] Anchor run() const
    {
        if (m_quote.size() == 0)
            return findVerbatim({wholeOf(m_text.source())});
        if (Candidates same = sameWords(m_quote); !same.empty())
            return chooseAmongSame(std::move(same));
        if (Anchor inMarkup = findVerbatim(m_text.skippedMarks()); inMarkup.match != Match::None)
            return inMarkup;
        if (Candidates chains = elidedChains(); !chains.empty())
            return chooseAmongNear(std::move(chains), Match::Elided);
        return chooseAmongNear(nearWholeQuote(), Match::Fuzzy);
    }

private:
    [[nodiscard]] Candidates sameWords(const FoldedText &words) const
    {
        Candidates found;
        for (const Range place : m_index.findWords(words.letters()))
            found.push_back({place});
        return found;
    }

    [[nodiscard]] Candidates nearWords(const FoldedText &words, std::vector<Range> places) const
    {
        Candidates found;
        for (const NearMatch &match : findNearMatches(m_index, words, std::move(places)))
            found.push_back({match.letters, match.distance, match.isClose});
        return found;
    }

    /// One long piece can make a quote resemble a place, though what its ellipsis joins on is far away.
    [[nodiscard]] Candidates nearWholeQuote() const
    {
        Candidates found = nearWords(m_quote, likelyPlaces());
        const std::vector<FoldedText> pieces = elidedPieces();
        if (pieces.size() < 2)
            return found;
        for (Candidate &candidate : found) {
            Range expected{candidate.letters.start, candidate.letters.start};
            for (const FoldedText &piece : pieces) {
                expected = {expected.end, expected.end + piece.size()};
                const Range place = expected.widened(candidate.distance).clampedTo(candidate.letters);
                candidate.isClose =
                    candidate.isClose && roughlyContains(place.of(m_text.letters()), piece.letters());
            }
        }
        return found;
    }

    /// Where the hint and the context say to look, in letters.
    [[nodiscard]] std::vector<Range> likelyPlaces() const
    {
        constexpr size_t mostPlaces = 8;
        const qsizetype room = m_quote.size() * 3 / 2 + 4;
        std::vector<Range> places;
        if (m_hint)
            places.push_back(m_text.fromSource(*m_hint));
        for (const FoldedText *context : {&m_before, &m_after}) {
            if (const auto found = m_index.findWords(context->letters()); found.size() <= mostPlaces) {
                for (const Range place : found)
                    places.push_back(context == &m_before ? Range{place.end, place.end + room}
                                                          : Range{place.start - room, place.start});
            }
        }
        return places;
    }

    /// For quotes that the index cannot see: those with no letters, and those inside a link's address.
    [[nodiscard]] Anchor findVerbatim(const std::vector<Range> &areas) const
    {
        const QStringView source = m_text.source();
        const QStringView quote = m_quote.source();
        if (quote.isEmpty())
            return {};
        std::vector<Range> found;
        for (const Range area : areas) {
            const Range window = area.widened(quote.size() - 1).clampedTo(wholeOf(source));
            const QStringView head = source.first(window.end);
            for (qsizetype at = head.indexOf(quote, window.start); at >= 0;
                 at = head.indexOf(quote, at + quote.size())) {
                const Range place{at, at + quote.size()};
                if ((found.empty() || found.back().start < at) && !splitsWord(source, place.start)
                    && !splitsWord(source, place.end))
                    found.push_back(place);
            }
        }
        keepBest(found, [this](Range place) {
            return std::pair(contextSupport(m_text.fromSource(place)), m_hint && m_hint->overlaps(place));
        });
        if (found.size() != 1)
            return {.match = found.empty() ? Match::None : Match::Ambiguous};
        return {.match = Match::Exact, .range = snapToGraphemes(source, found.front())};
    }

    /// How many letters of the context stand beside these. A few can agree by chance, and count as none.
    [[nodiscard]] qsizetype contextSupport(Range letters) const
    {
        const QStringView head = m_text.letters().first(letters.start);
        const QStringView tail = m_text.letters().sliced(letters.end);
        const QStringView before = m_before.letters();
        const QStringView after = m_after.letters();
        const qsizetype left =
            std::mismatch(before.rbegin(), before.rend(), head.rbegin(), head.rend()).first - before.rbegin();
        const qsizetype right = std::ranges::mismatch(after, tail).in1 - after.begin();
        const auto counted = [=](qsizetype shared, qsizetype given) {
            return shared >= convincing || shared * 2 > given ? shared : 0;
        };
        return counted(left, before.size()) + counted(right, after.size());
    }

    [[nodiscard]] bool isHinted(const Candidate &candidate) const
    {
        return m_hint && m_hint->overlaps(m_text.toSource(candidate.letters));
    }

    /// Where the text has a context, as given or nearly.
    [[nodiscard]] Candidates placesOfContext(const FoldedText &context) const
    {
        Candidates places = sameWords(context);
        if (places.empty() && context.size() >= convincing) {
            places = nearWords(context, {});
            std::erase_if(places, [](const Candidate &place) { return !place.isClose; });
        }
        return places;
    }

    /// Whether the context names another place. Models are careless with context, so it must stand beside
    /// words like the quote, or else far from a quote that is short enough to be here by chance.
    [[nodiscard]] bool isContradicted(const Candidate &match) const
    {
        constexpr qsizetype longestChanceMatch = 30;
        constexpr qsizetype nearby = 100;
        const qsizetype support = contextSupport(match.letters);
        if (support >= std::min(convincing, m_before.size() + m_after.size()))
            return false;
        const auto isRival = [&](const Candidate &other) {
            return !other.letters.overlaps(match.letters) && contextSupport(other.letters) > support;
        };
        if (std::ranges::any_of(nearWords(m_quote, likelyPlaces()), isRival))
            return true;
        const auto standsElsewhere = [&](const FoldedText &context) {
            const Candidates places = placesOfContext(context);
            return !places.empty() && std::ranges::none_of(places, [&](const Candidate &place) {
                return place.letters.touches(match.letters.widened(nearby));
            });
        };
        return m_quote.size() <= longestChanceMatch && !isHinted(match)
               && (standsElsewhere(m_before) || standsElsewhere(m_after));
    }

    void keepBestPlaced(Candidates &candidates) const
    {
        keepBest(candidates,
                 [this](const Candidate &candidate) { return contextSupport(candidate.letters); });
        keepBest(candidates, [this](const Candidate &candidate) { return isHinted(candidate); });
    }

    /// The place of the quote as written, if that is what these letters belong to.
    [[nodiscard]] std::optional<Range> verbatimAt(Range letters) const
    {
        const qsizetype start = m_text.toSource(letters).start - m_quote.toSource({0, 1}).start;
        const Range place{start, start + m_quote.source().size()};
        if (wholeOf(m_text.source()).contains(place) && place.of(m_text.source()) == m_quote.source())
            return place;
        return {};
    }

    [[nodiscard]] Range extended(Range letters) const
    {
        return extendOverEdges(m_text.source(), m_text.toSource(letters), m_quote);
    }

    [[nodiscard]] Anchor chooseAmongSame(Candidates candidates) const
    {
        keepBestPlaced(candidates);
        if (const auto meant = correctedPlace(candidates.front()))
            return {.match = Match::Fuzzy, .range = extended(meant->letters)};

        // A copy that differs only by a line wrap or the style of its quotation marks is an equal one.
        constexpr size_t mostToCompare = 50;
        if (candidates.size() > 1 && candidates.size() <= mostToCompare) {
            const QStringList quoted = Tokens(m_quote.source()).keys();
            keepBest(candidates, [&](const Candidate &candidate) {
                return Tokens(extended(candidate.letters).of(m_text.source())).keys() == quoted;
            });
        }
        if (candidates.size() > 1 || isContradicted(candidates.front()))
            return {.match = Match::Ambiguous};
        if (const auto place = verbatimAt(candidates.front().letters))
            return {.match = Match::Exact, .range = snapToGraphemes(m_text.source(), *place)};
        return {.match = Match::Normalized, .range = extended(candidates.front().letters)};
    }

    /// A model that mends a typo while quoting may produce words that also stand elsewhere. The place
    /// that it meant is then the near match which its context or hint points to.
    [[nodiscard]] std::optional<Candidate> correctedPlace(const Candidate &same) const
    {
        if (contextSupport(same.letters) > 0 || isHinted(same)
            || (!m_hint && m_before.size() + m_after.size() == 0))
            return {};
        Candidates near = nearWholeQuote();
        std::erase_if(near, [this](const Candidate &candidate) {
            const bool supported = contextSupport(candidate.letters) > 0;
            return !candidate.isClose || !(supported || (isHinted(candidate) && isTypo(candidate)));
        });
        keepBestPlaced(near);
        return near.size() == 1 ? std::optional(near.front()) : std::nullopt;
    }

    /// Whether these letters differ from the quote only in words that the text has nowhere else.
    [[nodiscard]] bool isTypo(const Candidate &candidate) const
    {
        const auto words = m_text.words(candidate.letters);
        return candidate.distance <= 2 && words.size() > 1 && std::ranges::all_of(words, [this](Range word) {
                   const QStringView letters = word.of(m_text.letters());
                   return m_quote.letters().contains(letters) || m_index.findWords(letters).size() == 1;
               });
    }

    [[nodiscard]] Anchor chooseAmongNear(Candidates candidates, Match level) const
    {
        if (std::ranges::none_of(candidates, &Candidate::isClose))
            return {};
        const int nearest = std::ranges::min(candidates, {}, &Candidate::distance).distance;
        const int margin = level == Match::Fuzzy ? std::max(1, int(m_quote.size() / 20)) : 0;
        std::erase_if(candidates, [&](const Candidate &candidate) {
            const bool pointedTo = candidate.isClose && contextSupport(candidate.letters) > 0;
            return candidate.distance > nearest + margin && !pointedTo;
        });
        keepBestPlaced(candidates);
        if (candidates.size() > 1 || !candidates.front().isClose || isContradicted(candidates.front()))
            return {.match = Match::Ambiguous};

        Anchor anchor{.match = level, .range = extended(candidates.front().letters)};
        for (const Range gap : candidates.front().elided)
            anchor.elided.push_back(m_text.toSource(gap));
        return anchor;
    }

    [[nodiscard]] std::vector<FoldedText> elidedPieces() const
    {
        static const QRegularExpression ellipsis(R"((?:\.\s?){2,}\.|[…⋯]+)");
        std::vector<FoldedText> pieces;
        for (const QString &piece : m_quote.source().split(ellipsis)) {
            if (FoldedText folded(piece); folded.size() > 0)
                pieces.push_back(std::move(folded));
        }
        return pieces;
    }

    /// Every way to find the pieces between the quote's ellipses in order and close together.
    [[nodiscard]] Candidates elidedChains() const
    {
        const std::vector<FoldedText> pieces = elidedPieces();
        if (pieces.size() < 2)
            return {};
        // A piece may be misquoted as well as cut short, but that is tried only if nothing else fits.
        for (const bool allowNear : {false, true}) {
            Candidates chains = piecePlaces(pieces.front(), allowNear);
            for (size_t i = 1; i < pieces.size() && !chains.empty(); ++i)
                chains = extendChains(chains, piecePlaces(pieces[i], allowNear), i + 1 == pieces.size());
            // A head that occurs twice before the same tail is the nearer one only if the punctuation says
            // so.
            keepBest(chains, [this](const Candidate &chain) {
                return std::pair(-chain.distance, edgeAgreement(chain));
            });
            if (!chains.empty())
                return chains;
        }
        return {};
    }

    [[nodiscard]] int edgeAgreement(const Candidate &chain) const
    {
        const Range words = m_text.toSource(chain.letters);
        const Range whole = extended(chain.letters);
        const bool sameCase =
            m_text.source()[words.start] == m_quote.source()[m_quote.toSource({0, 1}).start];
        return int(sameCase) + int(whole.start < words.start) + int(whole.end > words.end);
    }

    [[nodiscard]] Candidates piecePlaces(const FoldedText &piece, bool allowNear) const
    {
        constexpr qsizetype shortestNearPiece = 10;
        Candidates places = sameWords(piece);
        if (allowNear && places.empty() && piece.size() >= shortestNearPiece) {
            places = nearWords(piece, likelyPlaces());
            std::erase_if(places, [](const Candidate &place) { return !place.isClose; });
            std::ranges::sort(places, {}, &Candidate::letters);
        }
        return places;
    }

    /// A middle piece takes its first place, which leaves the most room. The last tries every place,
    /// since each gives another range.
    [[nodiscard]] static Candidates extendChains(const Candidates &chains, const Candidates &places,
                                                 bool isLast)
    {
        constexpr size_t mostChains = 2000;
        Candidates longer;
        for (const Candidate &chain : chains) {
            auto next = std::ranges::lower_bound(places, chain.letters.end, {},
                                                 [](const Candidate &place) { return place.letters.start; });
            for (; next != places.end() && next->letters.start - chain.letters.end <= longestElision;
                 ++next) {
                Candidate &link = longer.emplace_back(chain);
                link.letters.end = next->letters.end;
                link.distance += next->distance;
                if (next->letters.start > chain.letters.end)
                    link.elided.push_back({chain.letters.end, next->letters.start});
                if (!isLast)
                    break;
            }
            if (longer.size() > mostChains) // Such common words identify nothing.
                return {};
        }
        return longer;
    }

    const LetterIndex &m_index;
    const FoldedText &m_text;
    FoldedText m_quote;
    FoldedText m_before;
    FoldedText m_after;
    std::optional<Range> m_hint;
};

} // namespace

Anchorer::Anchorer(QString text) : m_index(std::move(text)) {}

Anchor Anchorer::locate(const Quote &quote) const
{
    Anchor anchor = QuoteSearch(m_index, quote).run();
    if (anchor.match <= Match::Normalized)
        return anchor;
    Quote plain = quote;
    plain.text = unescaped(quote.text);
    if (plain.text == quote.text)
        return anchor;
    Anchor second = QuoteSearch(m_index, plain).run();
    second.match = std::max(second.match, Match::Normalized);
    return second.match <= anchor.match ? second : anchor;
}

} // namespace stet
