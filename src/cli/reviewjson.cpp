#include "cli/json.h"
#include "cli/reviewreport.h"
#include "text/codepoints.h"
#include "workspace/controllers/reviewwording.h"

namespace stet::cli {
namespace {

class ReviewJson {
public:
    ReviewJson(const ReviewReport &report, const Places &places)
        : m_report(report), m_places(places), m_codePoints(report.plan.analysis->text())
    {
        for (const Note &note : report.result.notes)
            m_ranges.insert(note.id, note.range);
    }

    [[nodiscard]] Json whole() const
    {
        const ReviewResult &result = m_report.result;
        const Coverage &coverage = result.coverage;
        const TokenCounts &tokens = result.usage.tokens;
        Json threads = Json::array();
        for (const Thread &each : result.threads)
            threads.push_back(thread(each));
        return {{"run_id", m_report.plan.runId},
                {"provider", providerNames[m_report.model.provider]},
                {"model", orNull(m_report.model.model)},
                {"complete", result.isComplete},
                {"coverage",
                 {{"sections", coverage.sections},
                  {"reviewed", coverage.reviewed},
                  {"reused", coverage.reused},
                  {"failed", coverage.failed},
                  {"words", coverage.words},
                  {"words_read", coverage.wordsRead},
                  {"earlier_brief", coverage.underEarlierBrief}}},
                {"advisors", advisors()},
                {"threads", threads},
                {"letter", letter()},
                {"letter_basis",
                 result.letter.points.isEmpty() ? Json() : Json(letterBasisNames[result.letter.basis])},
                {"set_aside", result.ruledOut},
                {"usage",
                 {{"calls", result.usage.calls},
                  {"input_tokens", tokens.input},
                  {"cached_tokens", tokens.cached},
                  {"output_tokens", tokens.output}}},
                {"warnings", wording::caveats(result, m_report.plan.advisors)}};
    }

private:
    [[nodiscard]] Json advisors() const
    {
        Json all = Json::object();
        for (const Advisor &advisor : m_report.plan.advisors) {
            all[advisor.id.toStdString()] = {
                {"name", advisor.name},
                {"status", advisorStatusNames[m_report.result.statuses.value(advisor.id)]},
                {"has_more", m_report.result.withMore.contains(advisor.id)},
                {"suggestions", Json::array()}};
        }
        for (const Note &note : m_report.result.notes)
            all[note.author.toStdString()]["suggestions"].push_back(suggestion(note));
        return all;
    }

    [[nodiscard]] Json letter() const
    {
        Json points = Json::array();
        for (const Letter::Point &point : m_report.result.letter.points) {
            Json passages = Json::array();
            for (const Letter::Passage &passage : point.passages) {
                const Range range = m_codePoints.fromUnits(passage.range);
                passages.push_back({{"range_start", range.start},
                                    {"range_end", range.end},
                                    {"quote", passage.words},
                                    {"chapter", orNull(passage.chapter)}});
            }
            points.push_back(
                {{"part", letterPartNames[point.part]}, {"text", point.text}, {"passages", passages}});
        }
        return points.empty() ? Json() : points;
    }

    [[nodiscard]] Json suggestion(const Note &note) const
    {
        Json related = Json::array();
        for (const RelatedPassage &passage : note.related) {
            const Range place =
                m_codePoints.fromUnits(wholeOf(passage.words).shifted(note.range.start + passage.offset));
            related.push_back(
                {{"range_start", place.start}, {"range_end", place.end}, {"quote", passage.words}});
        }
        return m_places.placed({{"id", note.id},
                                {"quote", note.words},
                                {"replacement", orNull(note.replacement())},
                                {"reasoning", note.reason},
                                {"severity", severityNames[note.severity]},
                                {"match", matchNames[note.match]},
                                {"source", sourceNames[note.source]},
                                {"rule", orNull(note.rule)},
                                {"proposal", orNull(note.proposal)},
                                {"kind", orNull(note.kind())},
                                {"extent", extentNames[note.extent]},
                                {"related", related}},
                               note.isPlaced() ? std::optional(note.range) : std::nullopt);
    }

    [[nodiscard]] Json thread(const Thread &thread) const
    {
        Range units = m_ranges.value(thread.noteIds.first());
        for (const QString &id : thread.noteIds)
            units = units.united(m_ranges.value(id));
        Json replies = Json::array();
        for (const Reply &reply : thread.replies) {
            replies.push_back({{"advisor_id", reply.from},
                               {"advisor_name", wording::authorName(m_report.plan.advisors, reply.from)},
                               {"reply_to_advisor_id", reply.to},
                               {"stance", reply.stance ? Json(stanceNames[*reply.stance]) : Json()},
                               {"text", reply.text},
                               {"source", sourceNames[reply.source]}});
        }
        const Range range = m_codePoints.fromUnits(units);
        return {{"anchor_text", units.of(m_report.plan.analysis->text()).toString()},
                {"range_start", range.start},
                {"range_end", range.end},
                {"suggestion_ids", thread.noteIds},
                {"replies", replies}};
    }

    const ReviewReport &m_report;
    const Places &m_places;
    CodePoints m_codePoints;
    QHash<QString, Range> m_ranges;
};

} // namespace

QString reviewAsJson(const ReviewReport &report, const Places &places)
{
    return toText(ReviewJson(report, places).whole());
}

} // namespace stet::cli
