#include "manuscript/surroundings.h"

#include "text/booktext.h"
#include "text/foldedtext.h"

#include <QList>

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace stet {

namespace {

using Side = Surroundings::Side;

/// The weight of as many neighbours as say where some words are.
constexpr qsizetype aSide = 18;

/// A word beside a note or, without letters, the edge of a sentence.
struct Neighbour {
    QString letters;
    qsizetype distance = 0; ///< To its far end.

    [[nodiscard]] bool isEdge() const { return letters.isEmpty(); }
    /// A long word says more than a short one, but must not outvote all the others.
    [[nodiscard]] qsizetype weight() const { return isEdge() ? 3 : std::min<qsizetype>(letters.size(), 6); }

    friend bool operator==(const Neighbour &a, const Neighbour &b) { return a.letters == b.letters; }
};

/// From the nearest.
using Neighbours = QList<Neighbour>;

bool partsSentences(QStringView gap)
{
    return gap.count(u'\n') > 1
           || std::ranges::any_of(gap, [](QChar c) { return QStringView(u".!?…。！？؟।").contains(c); });
}

Neighbours neighboursOn(const Surroundings &surroundings, Side side)
{
    const QString &text = side == Side::Before ? surroundings.before : surroundings.after;
    const FoldedText folded(text);
    std::vector<Range> words = folded.words({0, folded.size()});
    if (side == Side::Before)
        std::ranges::reverse(words);

    Neighbours found;
    qsizetype passed = 0;
    const auto crossGap = [&](qsizetype distance, bool isLast) {
        const Range gap{passed, std::max(passed, distance)};
        const Range inText =
            side == Side::After ? gap : Range{text.size() - gap.end, text.size() - gap.start};
        if (isLast || partsSentences(inText.of(text)))
            found.append({{}, distance});
    };
    for (const Range word : words) {
        const Range source = folded.toSource(word);
        const Range away =
            side == Side::After ? source : Range{text.size() - source.end, text.size() - source.start};
        crossGap(away.start, false);
        found.append({word.of(folded.letters()).toString(), away.end});
        passed = away.end;
    }
    crossGap(text.size(), text.size() < Surroundings::reach); // A short side has met the end of the text.
    return found;
}

qsizetype weightOf(const Neighbours &neighbours)
{
    return std::transform_reduce(neighbours.begin(), neighbours.end(), qsizetype(), std::plus(),
                                 std::mem_fn(&Neighbour::weight));
}

/// The nearest, until they weigh enough or, if `staysInSentence`, have taken in an edge.
Neighbours nearestOf(const Neighbours &all, qsizetype enough, bool staysInSentence)
{
    Neighbours near;
    for (const Neighbour &each : all) {
        near.append(each);
        enough -= each.weight();
        if (enough <= 0 || (staysInSentence && each.isEdge()))
            break;
    }
    return near;
}

qsizetype sharedWeight(const Neighbours &was, Neighbours now)
{
    qsizetype shared = 0;
    for (const Neighbour &each : was)
        shared += now.removeOne(each) ? each.weight() : 0;
    return shared;
}

using Sides = std::array<Neighbours, 2>;

Sides sidesOf(const Surroundings &surroundings)
{
    return {neighboursOn(surroundings, Side::Before), neighboursOn(surroundings, Side::After)};
}

Neighbours sentence(const Neighbours &all)
{
    return nearestOf(all, aSide, true);
}

/// How much of the old neighbours is still near, from 0 to 1. A short sentence takes in those beyond it.
double shareKept(const Sides &was, const Sides &is)
{
    const bool isLongEnough = weightOf(sentence(was[0])) + weightOf(sentence(was[1])) > aSide;
    qsizetype whole = 0;
    qsizetype shared = 0;
    for (size_t side = 0; side < was.size(); ++side) {
        const Neighbours near = nearestOf(was.at(side), aSide, isLongEnough);
        whole += weightOf(near);
        shared += sharedWeight(near, nearestOf(is.at(side), aSide * 3 / 2, false)); // Words may have come in.
    }
    return whole == 0 ? 0 : double(shared) / double(whole);
}

/// The letters of the rest of the paragraph, as far as they are kept.
QString paragraphOf(const Surroundings &surroundings)
{
    return FoldedText(surroundings.before.section("\n\n", -1) + surroundings.after.section("\n\n", 0, 0))
        .letters()
        .toString();
}

} // namespace

Surroundings Surroundings::of(QStringView text, Range range)
{
    Range around = range.widened(reach).clampedTo(wholeOf(text));
    around.start -= around.start > 0 && around.start < text.size() && text[around.start].isLowSurrogate();
    around.end += around.end < text.size() && text[around.end].isLowSurrogate();
    QStringView before = Range{around.start, range.start}.of(text);
    QStringView after = Range{range.end, around.end}.of(text);

    // They end with the file, so that a note has the same ones in its book as in its file alone.
    if (const qsizetype next = after.indexOf(labelMark); next > 0)
        after.truncate(next - 1);
    for (qsizetype end = isBookText(text) ? before.lastIndexOf(u'\n') : -1; end >= 0;
         end = before.first(end).lastIndexOf(u'\n')) {
        if (isLabelLine(text, around.start + end)) {
            before = before.sliced(end + 1);
            break;
        }
    }
    return {before.toString(), after.toString()};
}

bool Surroundings::surviveIn(const Surroundings &now) const
{
    if (*this == now)
        return true;
    const Sides was = sidesOf(*this);
    const Sides is = sidesOf(now);
    // Words between two stops, such as "Mr", have no sentence to be known by.
    const bool isAlone = sentence(was[0]).size() + sentence(was[1]).size() <= 2;
    if (sentence(was[0]) == sentence(is[0]) && sentence(was[1]) == sentence(is[1])
        && (!isAlone || paragraphOf(*this) == paragraphOf(now)))
        return true;
    if (was[0].mid(0, 1) != is[0].mid(0, 1) && was[1].mid(0, 1) != is[1].mid(0, 1))
        return false;

    return shareKept(was, is) > 0.5;
}

bool Surroundings::recurIn(const Surroundings &now, Side side) const
{
    // If the sentence ended with those words, it must do so there too.
    if (FoldedText(nearestWords(side)).letters() != FoldedText(now.nearestWords(side)).letters()
        || !adjoinIn(now, side == Side::Before ? Side::After : Side::Before))
        return false;
    // "I asked." stands in many places, and people repeat each other's phrases.
    return paragraphOf(*this) == paragraphOf(now)
           || (likenessTo(now) >= aSide && shareKept(sidesOf(*this), sidesOf(now)) > 0.75);
}

bool Surroundings::adjoinIn(const Surroundings &now, Side side) const
{
    return *this == now || neighboursOn(*this, side).mid(0, 1) == neighboursOn(now, side).mid(0, 1);
}

qsizetype Surroundings::likenessTo(const Surroundings &now) const
{
    qsizetype likeness = 0;
    for (const Side side : {Side::Before, Side::After}) {
        const Neighbours was = neighboursOn(*this, side);
        const Neighbours is = neighboursOn(now, side);
        likeness += weightOf(Neighbours(was.begin(), std::ranges::mismatch(was, is).in1));
    }
    return likeness;
}

QString Surroundings::nearestWords(Side side) const
{
    constexpr qsizetype rareEnough = 8;
    Neighbours near = nearestOf(neighboursOn(*this, side), rareEnough, true);
    near.removeIf(std::mem_fn(&Neighbour::isEdge));
    const qsizetype length = near.isEmpty() ? 0 : near.last().distance;
    return side == Side::Before ? before.last(length) : after.first(length);
}

bool areDistinctive(const QString &words)
{
    constexpr qsizetype fewestLetters = 30;
    return words.size() >= fewestLetters
           && std::ranges::count_if(words, [](QChar c) { return c.isLetterOrNumber(); }) >= fewestLetters;
}

} // namespace stet
