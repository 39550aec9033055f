#include "rewrite/rewritejob.h"

#include "base/backgroundjob.h"
#include "text/words.h"

namespace stet::rewrite {

std::optional<QString> Outcome::replacement() const
{
    return proposal && proposal->heldBy.isEmpty() ? std::optional(proposal->text()) : std::nullopt;
}

RewriteJob::RewriteJob(std::shared_ptr<ModelClient> client, Plan plan)
    : m_client(std::move(client)), m_plan(std::move(plan))
{
    if (const Result<void> usable = m_plan.check(); !usable) {
        giveUp(usable.error());
    } else if (!m_client) {
        giveUp({ErrorCode::MissingModel, tr("A rewrite needs a model: the built-in checks cannot write."),
                tr("Choose one in the window, or give --provider.")});
    } else if (const Result<void> allowed = m_client->permission(); !allowed) {
        giveUp(allowed.error());
    } else if (m_plan.isWhollyProtected()) {
        follow({.route = Route::Refuse,
                .reason = tr("You have protected all of these words."),
                .alternative =
                    tr("Select the words around them too, or lift the protection in the Brief panel.")});
    } else {
        m_description = m_client->describe();
        m_description->onFinished(this, [this](const Result<ModelInfo> &model) { begin(model); });
    }
}

void RewriteJob::begin(const Result<ModelInfo> &model)
{
    const Result<void> ready = model.and_then(
        [this](const ModelInfo &info) { return m_requests.emplace(m_plan, info).checkRoom(); });
    if (!ready) {
        giveUp(ready.error());
        return;
    }
    m_examiner = QtConcurrent::run([copy = m_plan] { return std::make_shared<const Examiner>(copy); });
    connect(m_client.get(), &ModelClient::callRecorded, this, [this](const CallRecord &record) {
        if (record.runId == m_plan.runId && (record.purpose == u"draft" || record.purpose == u"revision"))
            m_lastDraftReply = record.reply;
    });
    emit stageEntered(Stage::Estimating);
    m_risk = call(m_requests->risk());
    if (m_plan.speculates)
        m_draft = call(m_requests->draft());
    m_risk->onFinished(this, [this](const Result<QJsonObject> &reply) { follow(readEstimate(reply)); });
}

Estimate RewriteJob::readEstimate(const Result<QJsonObject> &reply)
{
    Estimate estimate{.constraints = m_plan.constraints()};
    if (!reply) {
        m_outcome.warnings.append(tr("The risk could not be estimated, so Stet took the careful route. %1")
                                      .arg(reply.error().message));
        return estimate;
    }
    const QJsonObject &fields = *reply;
    estimate.route = routeNames.parse(fields[u"route"].toString()).value_or(Route::Deliberate);
    estimate.reason = readText(fields[u"reason"]);
    if (estimate.route == Route::Direct && !estimate.constraints.isEmpty()) {
        estimate.route = Route::Constrained;
        estimate.reason = tr("The passage holds figures, references or protected words that must survive.");
    }
    if (estimate.route == Route::Refuse) {
        estimate.alternative = readText(fields[u"alternative"]);
        if (estimate.alternative.isEmpty())
            estimate.alternative =
                tr("Stet can rework the words that are there, if you add the facts or sources yourself.");
    }
    const QString passage = m_plan.passage().of(m_plan.text).toString().simplified();
    for (const QString &words : readTexts(fields[u"survive"])) {
        // Told to keep the whole passage, a model could only copy it.
        if (estimate.route != Route::Direct && passage.contains(words) && words != passage
            && !estimate.constraints.contains(words))
            estimate.constraints.append(words);
    }
    return estimate;
}

void RewriteJob::follow(const Estimate &estimate)
{
    m_outcome.estimate = estimate;
    const bool wantsFirstDraft = estimate.route == Route::Direct || estimate.route == Route::Deliberate;
    if (m_draft && !wantsFirstDraft) {
        m_draft->markDiscarded();
        m_draft.reset();
    }
    if (estimate.route == Route::Refuse) {
        finish(m_outcome);
        return;
    }
    emit stageEntered(Stage::Drafting);
    if (!m_draft)
        m_draft = call(m_requests->draft(wantsFirstDraft ? QStringList() : estimate.constraints));
    examineDraft(estimate.route == Route::Deliberate ? &RewriteJob::deliberate : &RewriteJob::propose);
}

void RewriteJob::examineDraft(Step next)
{
    m_draft->onFinished(this, [this, next](const Result<QJsonObject> &reply) {
        if (!reply) {
            const Result<void> willing =
                reply.error().code == ErrorCode::BadReply
                    ? checkForRefusal(readText(m_lastDraftReply), m_plan.passage().of(m_plan.text).toString())
                    : Result<void>();
            giveUp(willing ? reply.error() : willing.error());
            return;
        }
        const QStringList drafts = QStringList(readText(reply->value(u"replacement")))
                                   + readTexts(reply->value(u"others")).mid(0, mostOtherVersions);
        m_examination = inBackground<QList<Proposal>>(
            [examiner = m_examiner, drafts] { return examiner.result()->examineAll(drafts); });
        m_examination->onFinished(this, [this, next](const Result<QList<Proposal>> &versions) {
            if (versions) {
                m_outcome.others = versions->sliced(1);
                (this->*next)(versions->first());
            } else {
                m_draft->markDiscarded();
                giveUp(versions.error());
            }
        });
    });
}

void RewriteJob::deliberate(const Proposal &draft)
{
    emit stageEntered(Stage::Deliberating);
    m_deliberation = std::make_unique<DeliberationJob>(
        [this](const ChatRequest &request) { return call(request); }, *m_requests, draft);
    connect(m_deliberation.get(), &DeliberationJob::weighing, this,
            [this] { emit stageEntered(Stage::Weighing); });
    m_deliberation->onFinished(this, [this, draft](const Result<Deliberation> &findings) {
        m_outcome.deliberation = *findings;
        m_outcome.warnings += findings->warnings;
        if (!findings->hindsight || !findings->hindsight->ordersRevision) {
            propose(draft);
            return;
        }
        emit stageEntered(Stage::Revising);
        m_draft = call(m_requests->revision(draft, *findings->hindsight, m_outcome.estimate->constraints));
        examineDraft(&RewriteJob::propose);
    });
}

void RewriteJob::propose(const Proposal &draft)
{
    m_outcome.proposal = draft;
    finish(m_outcome);
}

void RewriteJob::giveUp(const Error &error)
{
    m_outcome.failure = error;
    m_outcome.others.clear();
    if (error.code == ErrorCode::CutOff)
        m_outcome.failure = {
            error.code, tr("The rewrite was cut off by the model’s output limit, so it cannot be applied."),
            tr("Select less.")};
    finish(m_outcome);
}

std::unique_ptr<ChatJob> RewriteJob::call(const ChatRequest &request)
{
    auto chat = m_client->chat(request, m_requests->model());
    connect(chat.get(), &ChatJob::retrying, this, &RewriteJob::retrying);
    return chat;
}

JobPtr<SendPreview> previewRewrite(const std::shared_ptr<ModelClient> &client, const Plan &plan)
{
    const auto preview = [choice = client->choice(), plan](const ModelInfo &model) {
        const Requests requests(plan, model);
        const QString passage = plan.sendable(plan.passage());
        SendPreview made = SendPreview::to(choice, model);
        made.words = countWords(passage);
        // Priced for the dearest route: five calls that judge, and two that write.
        const Prompt risk = requests.risk().prompt;
        const Prompt draft = requests.draft().prompt;
        made.add(risk, {.input = 5 * (risk.estimatedTokens() + estimateTokens(passage)), .output = 5 * 200},
                 model);
        const qint64 versions = plan.wantsOthers ? 1 + mostOtherVersions : 1;
        made.add(draft,
                 {.input = 2 * draft.estimatedTokens(), .output = 2 * versions * estimateTokens(passage)},
                 model);
        return made;
    };
    return mapped<ModelInfo, SendPreview>(
        client->describe(), [preview](const Result<ModelInfo> &model) { return model.map(preview); });
}

} // namespace stet::rewrite
