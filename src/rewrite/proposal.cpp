#include "rewrite/proposal.h"

#include "base/resource.h"
#include "base/tr.h"
#include "checks/language.h"
#include "llm/modeltext.h"
#include "text/characters.h"
#include "text/contentwords.h"
#include "text/cuts.h"

#include <QRegularExpression>

namespace stet::rewrite {
namespace {

using Patterns = QList<QRegularExpression>;

Patterns loadPatterns(const QString &resource)
{
    Patterns patterns;
    for (const QString &line : resourceLines(resource))
        patterns.emplaceBack(line, QRegularExpression::CaseInsensitiveOption);
    return patterns;
}

/// What the first pattern finds in the reply, of those that find nothing in the writer's own words.
QString findForeign(const Patterns &patterns, const QString &reply, const QString &original)
{
    for (const QRegularExpression &pattern : patterns) {
        if (const auto match = pattern.match(reply); match.hasMatch() && !original.contains(pattern))
            return match.captured().simplified();
    }
    return {};
}

/// A model may hand the text back as it got it, between Stet's own tags.
QString unfenced(const QString &reply)
{
    static const QRegularExpression fence(R"(^<((?:passage|draft)-[0-9a-f]{12})>(.*)</\1>$)",
                                          QRegularExpression::DotMatchesEverythingOption);
    const auto match = fence.match(reply);
    return match.hasMatch() ? match.captured(2).trimmed() : reply;
}

bool isOnlyPunctuation(QStringView text)
{
    return std::ranges::all_of(text, [](QChar c) { return c.isPunct() || c.isSpace(); });
}

/// Each as it is spelt, but for its kind of apostrophe and the capital that opens a sentence.
QStringList spellingsIn(const Protection &protection, QStringView text, Range range)
{
    QStringList all;
    for (const Range place : protection.placesIn(text, range)) {
        const QString words = place.of(text).toString().simplified().replace(u'’', u'\'');
        all.append(words.first(1).toLower() + words.sliced(1));
    }
    return all;
}

} // namespace

QStringList Proposal::additionsAmong(const Edits &some) const
{
    constexpr qsizetype fewestNewWords = 2;
    static const QRegularExpression joint("^[,;:.] ");
    const ContentWords known = contentWords(original);
    const qsizetype kept = contentWords(applyEdits(original, some)).intersect(known).size();
    QStringList additions;
    for (const Edit &change : some) {
        // New words that make up for others which were cut are a rewording.
        const qsizetype cut = std::max(contentWords(change.range.of(original)).size(), known.size() - kept);
        if (contentWords(change.text).subtract(known).size() >= cut + fewestNewWords)
            additions.append(change.text.simplified().remove(joint));
    }
    return additions;
}

QString Proposal::sendableText() const
{
    QList<Range> moved = withheld;
    const RangeMapper mapper(changes);
    for (Range &range : moved)
        range = mapper.map(range);
    const QString whole = text();
    return textWithout(whole, wholeOf(whole), moved);
}

Examiner::Examiner(Plan plan) : m_plan(std::move(plan))
{
    constexpr qsizetype reach = 20'000;
    const Range near =
        snapToGraphemes(m_plan.text, m_plan.selection.widened(reach).clampedTo(wholeOf(m_plan.text)));
    const Manuscript surroundings(near.of(m_plan.text).toString(), m_plan.syntax);
    const auto curls = hasCurlyQuotes(m_plan.selection.of(m_plan.text));
    m_typography = {surroundings.wrapWidth() > 0, curls ? curls : hasCurlyQuotes(surroundings.text())};

    const QString language = languageOf(surroundings, m_plan.checks.language);
    const auto dictionary = m_plan.checks.dictionaries->open(language.isEmpty() ? QString("en") : language);
    m_guard = Guard(surroundings.text(), m_plan.protection.terms, dictionary.value_or(nullptr),
                    {m_plan.textBefore(), m_plan.textAfter()});
}

Result<Proposal> Examiner::examine(const QString &reply) const
{
    static const Patterns wrappers = loadPatterns("rewrite/wrappers.txt");
    const Range passage = m_plan.passage();
    const QString original = m_plan.sendable(passage);
    const QString draft = unfenced(reply);
    if (draft.isEmpty() || (isOnlyPunctuation(draft) && !isOnlyPunctuation(original)))
        return fail(ErrorCode::BadReply, Tr::tr("The model’s rewrite was empty."));
    if (const Result<void> willing = checkForRefusal(draft, original); !willing)
        return fail(willing.error());
    if (const QString talk = findForeign(wrappers, draft, original); !talk.isEmpty()) {
        return fail(ErrorCode::BadReply,
                    Tr::tr("The model mixed its own talk into the rewrite (“%1”), so it cannot be applied.")
                        .arg(shortened(talk, 80)));
    }

    QList<Range> withheld;
    for (const Range cut : cutsIn(m_plan.withheld, passage))
        withheld.append(cut.clampedTo(passage).shifted(-m_plan.selection.start));
    const Edits changes =
        shiftEdits(findChanges(original, draft, m_typography), passage.start - m_plan.selection.start);
    Proposal proposal{.original = m_plan.selection.of(m_plan.text).toString(),
                      .changes = withheld.isEmpty() ? changes : editsAround(changes, withheld),
                      .guard = m_guard,
                      .withheld = withheld};
    proposal.drifts = m_guard.compare(textWithout(proposal.original, wholeOf(proposal.original), withheld),
                                      proposal.sendableText());
    proposal.heldBy = findBreach(m_plan.protection, m_plan.text, m_plan.selection, proposal.changes);
    if (const QString invention = findInvention(proposal); !invention.isEmpty()) {
        return fail(
            ErrorCode::BadReply,
            Tr::tr("The model made up a source or a statistic (“%1”), so its rewrite cannot be applied.")
                .arg(invention),
            Tr::tr("If it is real, give it in your instruction."));
    }
    return proposal;
}

Result<QList<Proposal>> Examiner::examineAll(const QStringList &replies) const
{
    QList<Proposal> proposals;
    std::optional<Error> fault;
    for (const QString &reply : replies) {
        const Result<Proposal> proposal = examine(reply);
        if (!proposal)
            fault = fault.value_or(proposal.error());
        else if (std::ranges::find(proposals, proposal->changes, &Proposal::changes) == proposals.end())
            proposals.append(*proposal);
    }
    if (proposals.isEmpty())
        return fail(*fault);
    if (proposals.size() > 1)
        proposals.removeIf([](const Proposal &proposal) { return proposal.changes.isEmpty(); });
    std::ranges::stable_partition(proposals, &QString::isEmpty, &Proposal::heldBy);
    return proposals;
}

/// Code cannot tell a quoted source from dialogue, or a statistic from any count. So a new name or figure
/// counts only where something is newly put down to an authority.
QString Examiner::findInvention(const Proposal &proposal) const
{
    static const QRegularExpression share(R"(%|per ?cent)", QRegularExpression::CaseInsensitiveOption);
    static const Patterns attributions = loadPatterns("rewrite/attributions.txt");
    const bool citesAuthority = !findForeign(attributions, proposal.text(), proposal.original).isEmpty();
    for (const Drift &drift : proposal.drifts) {
        const bool isFigure = drift.kind == DetailKind::Number;
        const bool isEvidence = drift.kind == DetailKind::Citation || drift.kind == DetailKind::Link
                                || (isFigure && drift.after.contains(share))
                                || (citesAuthority && (isFigure || drift.kind == DetailKind::Name));
        const ContentWords given = contentWords(m_plan.instruction).unite(contentWords(proposal.original));
        const bool isGiven =
            m_plan.text.contains(drift.after) || m_plan.instruction.contains(drift.after)
            || (drift.kind == DetailKind::Citation && given.contains(contentWords(drift.after)));
        if (isEvidence && drift.before.isEmpty() && !isGiven)
            return drift.after;
    }
    return {};
}

Result<void> checkForRefusal(const QString &reply, const QString &original)
{
    static const Patterns refusals = loadPatterns("rewrite/refusals.txt");
    constexpr double mostInCommon = 0.4; // A narrator may say "I can't do that" too.
    if (findForeign(refusals, reply, original).isEmpty()
        || similarity(contentWords(reply), contentWords(original)) > mostInCommon)
        return {};
    return fail(ErrorCode::Refused, Tr::tr("The model refused: “%1”").arg(shortened(reply.simplified(), 200)),
                Tr::tr("Stet has no objection. Try other words, or another model."));
}

QString findBreach(const Protection &protection, QStringView text, Range selection, const Edits &changes)
{
    const Edits edits = shiftEdits(changes, selection.start);
    if (const QString passage = Protection{.passages = protection.passages}.brokenBy(text, edits);
        !passage.isEmpty())
        return passage;

    // A term may reach past the selection.
    const Range around = selection.widened(500).clampedTo(wholeOf(text));
    const QStringView before = around.of(text);
    const QString after = applyEdits(before, shiftEdits(edits, -around.start));
    const Protection terms{.terms = protection.terms};
    const QList<Range> places = terms.placesIn(before, wholeOf(before));
    const QStringList wanted = spellingsIn(terms, before, wholeOf(before));
    QStringList kept = spellingsIn(terms, after, wholeOf(after));
    for (qsizetype i = 0; i < wanted.size(); ++i) {
        if (!kept.removeOne(wanted[i]))
            return places[i].of(before).toString();
    }
    QStringList keptParts = verbatimPartsOf(after);
    for (const QString &part : verbatimPartsOf(before)) {
        if (!keptParts.removeOne(part))
            return part;
    }
    return {};
}

} // namespace stet::rewrite
