#include "review/continuity/continuityplan.h"

#include "base/resource.h"
#include "review/continuity/pairs.h"
#include "story/lines.h"
#include "text/characters.h"

namespace stet {
namespace {

/// More of what comes before, since that is where a dream or a lie is announced.
QString contextOf(const Analysis &analysis, Range words, qsizetype reach)
{
    const QStringView text = analysis.text();
    const qsizetype chapter = chapterAt(analysis.chapters().entries(), words.start);
    const Range bounds = chapter < 0 ? wholeOf(text) : analysis.chapters()[chapter].range.united(words);
    const Range wanted = Range{words.start - reach, words.end + reach / 2}.clampedTo(bounds);

    // Whole paragraphs are read, since only so can it be told which of their words are printed.
    PrintedLines lines =
        linesIn(analysis, linesAround(text, wanted).clampedTo(wanted.widened(8 * reach)).clampedTo(bounds));
    lines.removeIf([=](const PrintedLine &line) { return !line.range.overlaps(wanted); });
    return joinLines(lines);
}

ContinuityCase::Side sideOf(const Analysis &analysis, const Fact &fact, qsizetype reach)
{
    const QString remark = fact.isByWriter        ? "the writer explains: " + fact.statement
                           : fact.since.isEmpty() ? QString()
                                                  : "noted as holding: " + fact.since;
    return {fact.range, analysis.manuscript().sendable(fact.range), contextOf(analysis, fact.range, reach),
            chapterNameAt(analysis, fact.range.start), remark};
}

/// A rereading may quote a little more or less of the same sentences.
bool pointsFrom(const Note &note, const Fact &here, const Fact &there)
{
    return note.range.overlaps(here.range)
           && std::ranges::any_of(note.related, [&](const RelatedPassage &other) {
                  return other.words.contains(there.words) || there.words.contains(other.words)
                         || similarity(contentWords(other.words), contentWords(there.words)) > 0.5;
              });
}

QList<Note> continuityNotesAmong(QList<Note> notes)
{
    notes.removeIf([](const Note &note) { return note.author != theContinuityEditor || !note.isPlaced(); });
    return notes;
}

} // namespace

ContinuityPlan::ContinuityPlan(const ReviewPlan &plan, const SectionPlan &sectionPlan, QString cacheKind,
                               const ResultCache::Entries &stored)
    : m_cacheKind(std::move(cacheKind)), m_firstStory(sectionPlan.story)
{
    if (!plan.isFresh)
        m_stored = {stored.begin(), stored.end()};
    pair(plan, sectionPlan);
    for (const FactSheet &sheet : std::as_const(m_sheets))
        m_firstUnscreened.append(sheet.section);
}

QString ContinuityPlan::cacheKindFor(const ReviewPlan &plan, const ModelChoice &model)
{
    return "continuity/1/" + (plan.analysis->comments() == Comments::Shared ? QString("shared/") : QString())
           + QString::fromLatin1(
               fingerprint({providerNames[model.provider], model.model, resourceText("prompts/continuity.md"),
                            resourceText("prompts/screening.md"),
                            findAdvisor(plan.advisors, QString(theContinuityEditor))->instructions}));
}

std::shared_ptr<const ContinuityPlan> ContinuityPlan::pairedAgain(const ReviewPlan &plan,
                                                                  const SectionPlan &sectionPlan,
                                                                  const ResultCache::Entries &screened) const
{
    const auto again = std::make_shared<ContinuityPlan>(*this);
    for (const auto &[key, bytes] : screened)
        again->m_stored.insert(key, bytes);
    again->pair(plan, sectionPlan);
    return again;
}

QList<ContinuityPlan::Entry> ContinuityPlan::entriesIn(Range section) const
{
    const auto startOf = [](const Entry &entry) { return entry.here().range.start; };
    return {std::ranges::lower_bound(m_entries, section.start, {}, startOf),
            std::ranges::lower_bound(m_entries, section.end, {}, startOf)};
}

bool ContinuityPlan::wasUnread(Range section) const
{
    return !m_firstStory->unreadIn(section).isEmpty()
           || std::ranges::any_of(m_firstUnscreened, [=](Range other) { return other.overlaps(section); });
}

void ContinuityPlan::pair(const ReviewPlan &plan, const SectionPlan &sectionPlan)
{
    constexpr qint64 noteTokens = 150;
    const qsizetype reach = sectionPlan.model.contextTokens < 32'000 ? 300 : 500;
    const QList<Note> intended = continuityNotesAmong(plan.refused);
    const QList<Note> open = continuityNotesAmong(plan.openNotes);
    QSet<QByteArray> keys;

    m_entries.clear();
    const Screening screening = planScreening(*sectionPlan.story, plan.scope, sectionPlan.model, m_stored);
    m_sheets = screening.sheets;
    for (const FactPair &facts : screening.pairs + suspectPairs(*sectionPlan.story)) {
        const auto isAtEarlier = [&](const Note &note) {
            return pointsFrom(note, *facts.earlier, *facts.later);
        };
        const auto isAtLater = [&](const Note &note) {
            return pointsFrom(note, *facts.later, *facts.earlier);
        };
        if (std::ranges::any_of(intended, isAtEarlier) || std::ranges::any_of(intended, isAtLater))
            continue;

        // A pair that has an open note keeps to that end, so that it never has two.
        const bool goesToEarlier =
            std::ranges::any_of(open, isAtEarlier)
            || (!plan.scope.contains(facts.later->range) && std::ranges::none_of(open, isAtLater));
        if (!plan.scope.contains((goesToEarlier ? facts.earlier : facts.later)->range))
            continue;

        const ContinuityCase pair{
            facts.subject->heading(), keySentences(facts.subject->note, noteTokens, estimateTokens),
            sideOf(*plan.analysis, *facts.earlier, reach), sideOf(*plan.analysis, *facts.later, reach)};
        if (const QByteArray key = pair.key(); !keys.contains(key))
            m_entries.append({pair, goesToEarlier, Ruling::unpack(m_stored.value(*keys.insert(key)))});
    }
    std::ranges::stable_sort(m_entries, {}, [](const Entry &entry) { return entry.here().range.start; });
}

} // namespace stet
