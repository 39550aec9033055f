#include "review/continuity/continuitytrial.h"

#include "base/chainedjob.h"
#include "base/resource.h"
#include "llm/chatjob.h"
#include "review/continuity/judging.h"

namespace stet {
namespace {

ContinuityCase::Side trialSideOf(const QString &passage, const QString &chapter)
{
    return {.words = passage.section(u'{', 1).section(u'}', 0, 0),
            .context = QString(passage).remove(u'{').remove(u'}'),
            .chapter = chapter};
}

/// Judges the lines of the list from `score.pairs` on, in the requests that a review would make.
JobPtr<ContinuityScore> judgeRest(const std::shared_ptr<ModelClient> &client, const QString &runId,
                                  const ModelInfo &model, ContinuityScore score)
{
    const QStringList lines = resourceLines("review/continuity-trial.txt").sliced(score.pairs);
    if (lines.isEmpty())
        return ready<ContinuityScore>(score);

    ContinuityCases cases;
    for (const QString &line : lines)
        cases.append({line.section(u'|', 1, 1),
                      {},
                      trialSideOf(line.section(u'|', 2, 2), "Chapter 2"),
                      trialSideOf(line.section(u'|', 3, 3), "Chapter 9")});
    const Advisor &editor = *findAdvisor(builtinAdvisors(), QString(theContinuityEditor));
    const qsizetype size = batchSizeOf(cases, editor, model);
    ChatRequest request = judgingRequest(cases.first(size), editor, model);
    request.runId = runId;

    const auto mark = [=](const Result<QJsonObject> &reply) -> Result<ContinuityScore> {
        if (!reply && reply.error().code != ErrorCode::BadReply && reply.error().code != ErrorCode::CutOff)
            return fail(reply.error());
        const QMap<qsizetype, Ruling> rulings = readRulings(reply.value_or(QJsonObject()), size);
        ContinuityScore sum{score.pairs + int(size), score.right};
        for (const auto &[index, ruling] : rulings.asKeyValueRange())
            sum.right += ruling.isContradiction == lines[index].startsWith(u"yes");
        return sum;
    };
    return chain<ContinuityScore, ContinuityScore>(
        mapped<QJsonObject, ContinuityScore>(client->chat(request, model), mark),
        [=](ContinuityScore sum) { return judgeRest(client, runId, model, sum); });
}

} // namespace

JobPtr<ContinuityScore> startContinuityTrial(const std::shared_ptr<ModelClient> &client, const QString &runId)
{
    return chain<ModelInfo, ContinuityScore>(
        client->describe(), [=](const ModelInfo &model) { return judgeRest(client, runId, model, {}); });
}

} // namespace stet
