#include "rewrite/guard.h"

#include "base/tr.h"
#include "manuscript/protection.h"
#include "text/characters.h"
#include "text/contentwords.h"
#include "text/foldedtext.h"
#include "text/sentences.h"
#include "text/worddiff.h"
#include "text/words.h"

#include <QRegularExpression>

namespace stet::rewrite {
namespace {

constexpr qsizetype longestQuoted = 80;

QString kindTitle(DetailKind kind)
{
    const std::array titles{Tr::tr("Number"),        Tr::tr("Name"),           Tr::tr("Negation"),
                            Tr::tr("Quotation"),     Tr::tr("Citation"),       Tr::tr("Link"),
                            Tr::tr("Footnote mark"), Tr::tr("Protected term"), Tr::tr("Copy of nearby text")};
    return titles.at(size_t(kind));
}

QSet<QString> lowerCaseWords(const QString &text)
{
    QSet<QString> words;
    for (const Range word : findWords(text))
        words.insert(word.of(text).toString().toLower());
    return words;
}

/// Words such as "unable" that stand where the other text has "able".
Details findNegatedWords(const QString &text, const QString &other)
{
    static const QRegularExpression negated(R"(^(?:un|in|im|il|ir|dis|non-?)(\w{4,})$|^(\w{3,})less$)");
    const QSet<QString> own = lowerCaseWords(text);
    const QSet<QString> others = lowerCaseWords(other);
    Details details;
    for (const Range range : findWords(text)) {
        const QString word = range.of(text).toString().toLower();
        const auto match = negated.match(word);
        const QString plain = match.captured(1) + match.captured(2);
        if (others.contains(plain) && !others.contains(word) && !own.contains(plain))
            details.append({DetailKind::Negation, range});
    }
    return details;
}

/// One of the two texts, with its details.
struct Side {
    Side(const QString &own, const QString &other, const NameFinder &names, const QStringList &terms)
        : text(own), sentences(findSentences(own))
    {
        const QString prose = withoutReferences(text);
        details = findNumbers(prose) + names.find(prose) + findNegations(prose)
                  + findNegatedWords(prose, other) + findQuotations(text) + findReferences(text);
        for (const Range place : Protection{.terms = terms}.placesIn(text, wholeOf(text))) {
            details.removeIf(
                [&](const Detail &name) { return name.kind == DetailKind::Name && name.range == place; });
            details.append(
                {DetailKind::Term, place, FoldedText(place.of(text).toString()).letters().toString()});
        }
    }

    [[nodiscard]] Details of(DetailKind kind) const
    {
        Details some = details;
        some.removeIf([kind](const Detail &detail) { return detail.kind != kind; });
        return some;
    }

    [[nodiscard]] Range sentenceOf(const Detail &detail) const
    {
        const auto sentence = std::ranges::upper_bound(sentences, detail.range.start, {}, &Range::end);
        return sentence == sentences.end() ? detail.range : sentence->united(detail.range);
    }

    /// A bare "not" would tell the writer nothing, so it comes with the word after it.
    [[nodiscard]] QString wordsOf(const Detail &detail) const
    {
        static const QRegularExpression nextWord(R"(^\s+[\p{L}'’-]+)");
        QString words = detail.range.of(text).toString();
        if (detail.kind == DetailKind::Negation)
            words += nextWord.match(text.mid(detail.range.end, longestQuoted)).captured();
        return abridged(words, longestQuoted);
    }

    QString text;
    std::vector<Range> sentences;
    Details details;
};

bool isSameDetail(const Detail &a, const Detail &b)
{
    return a.key == b.key && (a.unit == b.unit || a.unit.isEmpty() || b.unit.isEmpty());
}

/// What a negation is about: its sentence, the few words after it, and the very next one.
struct Denial {
    Denial(const Side &side, const Detail &detail)
    {
        constexpr qsizetype nearby = 24;
        const Range sentence = side.sentenceOf(detail);
        const QStringView rest = Range{detail.range.end, sentence.end}.of(side.text).left(nearby);
        about = contentWords(sentence.of(side.text)).subtract(contentWords(detail.range.of(side.text)));
        following = contentWords(rest);
        next = side.wordsOf(detail).section(u' ', -1).toLower();
    }

    /// 0 if the other cannot be this one.
    [[nodiscard]] double likenessTo(const Denial &other) const
    {
        if (!about.isEmpty() && !about.intersects(other.about))
            return 0;
        return 1 + similarity(about, other.about) + similarity(following, other.following)
               + 2 * int(next == other.next);
    }

    ContentWords about;
    ContentWords following;
    QString next;
};

/// The likeliest pairs are made first, so that of two in one sentence it is the one that went that is left
/// over.
Details missingNegations(const Side &from, const Side &to)
{
    const Details own = from.of(DetailKind::Negation);
    std::vector<Denial> candidates;
    for (const Detail &detail : to.of(DetailKind::Negation))
        candidates.emplace_back(to, detail);
    std::vector<std::tuple<double, qsizetype, size_t>> pairs;
    for (qsizetype i = 0; i < own.size(); ++i) {
        const Denial denial(from, own[i]);
        for (size_t j = 0; j < candidates.size() && !own[i].isDoubtful; ++j) {
            if (const double likeness = denial.likenessTo(candidates[j]); likeness > 0)
                pairs.emplace_back(-likeness, i, j);
        }
    }
    std::ranges::sort(pairs);
    QSet<qsizetype> kept;
    QSet<size_t> taken;
    for (const auto &[likeness, i, j] : pairs) {
        if (!kept.contains(i) && !taken.contains(j)) {
            kept.insert(i);
            taken.insert(j);
        }
    }
    Details missing;
    for (qsizetype i = 0; i < own.size(); ++i) {
        if (!kept.contains(i) && !own[i].isDoubtful)
            missing.append(own[i]);
    }
    return missing;
}

/// The details of one kind that `from` has and `to` lacks.
Details missingDetails(DetailKind kind, const Side &from, const Side &to)
{
    if (kind == DetailKind::Negation)
        return missingNegations(from, to);
    Details candidates = to.of(kind);
    QString quoted;
    for (const Detail &candidate : std::as_const(candidates))
        quoted += candidate.key;
    const auto standsFor = [&](const Detail &detail, const Detail &candidate) {
        // A speech may be parted or joined around its tag.
        return kind == DetailKind::Quotation ? quoted.contains(detail.key) : isSameDetail(detail, candidate);
    };
    // A name or a figure may be given once where it was given twice. Each of these counts.
    const bool isCounted = kind == DetailKind::Footnote || kind == DetailKind::Term;

    Details missing;
    for (const Detail &detail : from.of(kind)) {
        if (detail.isDoubtful)
            continue;
        const auto match = std::ranges::find_if(
            candidates, [&](const Detail &candidate) { return standsFor(detail, candidate); });
        if (match != candidates.end() && isCounted)
            candidates.erase(match);
        else if (match == candidates.end())
            missing.append(detail);
    }
    return missing;
}

/// Names and figures of which one was put in the very place of another. This finds two that have traded
/// places, though both are still there.
QList<Drift> findSubstitutions(const Side &before, const Side &after)
{
    const auto detailIn = [](const Side &side, Range edited) -> const Detail * {
        const auto found = std::ranges::find_if(side.details, [&](const Detail &detail) {
            return (detail.kind == DetailKind::Number || detail.kind == DetailKind::Name) && !edited.isEmpty()
                   && detail.range.widened(2).contains(edited) && detail.range.overlaps(edited);
        });
        return found == side.details.end() ? nullptr : &*found;
    };
    QList<Drift> drifts;
    const Edits edits = diffWords(before.text, after.text);
    const QList<Range> written = rangesAfter(edits);
    for (qsizetype i = 0; i < edits.size(); ++i) {
        const Detail *old = detailIn(before, edits[i].range);
        const Detail *fresh = detailIn(after, written[i]);
        if (old && fresh && old->kind == fresh->kind && !isSameDetail(*old, *fresh)
            && !(old->isDoubtful && fresh->isDoubtful))
            drifts.append({old->kind, before.wordsOf(*old), after.wordsOf(*fresh)});
    }
    return drifts;
}

/// The sentences of `neighbour` that would stand twice. Where the passage begins or ends inside a sentence,
/// the rest of that counts as one.
QList<Drift> findCopies(const QString &neighbour, const QString &original, const QString &proposal)
{
    constexpr qsizetype fewestWords = 3;
    const FoldedText before(original);
    const FoldedText after(proposal);
    QList<Drift> copies;
    for (const Range range : findSentences(neighbour)) {
        const FoldedText sentence(range.of(neighbour).toString());
        if (countWords(sentence.source()) >= fewestWords && after.letters().contains(sentence.letters())
            && !before.letters().contains(sentence.letters()))
            copies.append({.kind = DetailKind::Copy, .after = abridged(sentence.source(), longestQuoted)});
    }
    return copies;
}

} // namespace

QString Drift::text() const
{
    if (after.isEmpty())
        return Tr::tr("%1 lost: “%2”").arg(kindTitle(kind), before);
    if (before.isEmpty())
        return Tr::tr("%1 added: “%2”").arg(kindTitle(kind), after);
    return Tr::tr("%1 changed: “%2” to “%3”").arg(kindTitle(kind), before, after);
}

Guard::Guard(const QString &surroundings, QStringList protectedTerms,
             std::shared_ptr<const Dictionary> dictionary, QStringList neighbours)
    : m_names(std::move(dictionary)), m_terms(std::move(protectedTerms)), m_neighbours(std::move(neighbours))
{
    m_names.read(withoutReferences(surroundings));
}

QList<Drift> Guard::compare(const QString &original, const QString &proposal) const
{
    NameFinder names = m_names;
    names.read(withoutReferences(original + "\n\n" + proposal));
    const Side before(original, proposal, names, m_terms);
    const Side after(proposal, original, names, m_terms);

    QList<Drift> drifts = findSubstitutions(before, after);
    const auto unreported = [&](DetailKind kind, const Side &from, const Side &to, QString Drift::*field) {
        QStringList all;
        for (const Detail &detail : missingDetails(kind, from, to))
            all.append(from.wordsOf(detail));
        all.removeIf([&](const QString &words) {
            return std::ranges::any_of(
                drifts, [&](const Drift &drift) { return drift.kind == kind && drift.*field == words; });
        });
        all.removeDuplicates();
        return all;
    };
    for (size_t i = 0; i < detailKindNames.names.size(); ++i) {
        const auto kind = DetailKind(i);
        const QStringList lost = unreported(kind, before, after, &Drift::before);
        const QStringList added = unreported(kind, after, before, &Drift::after);
        // Only a single pair is surely one change, and a denial that moves is two.
        if (lost.size() == 1 && added.size() == 1 && kind != DetailKind::Negation) {
            drifts.append({kind, lost.first(), added.first()});
            continue;
        }
        for (const QString &words : lost)
            drifts.append({.kind = kind, .before = words});
        for (const QString &words : added)
            drifts.append({.kind = kind, .after = words});
    }
    for (const QString &neighbour : m_neighbours)
        drifts += findCopies(neighbour, original, proposal);
    std::ranges::stable_sort(drifts, {}, &Drift::kind);
    return drifts;
}

} // namespace stet::rewrite
