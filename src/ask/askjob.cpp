#include "ask/askjob.h"

#include "base/backgroundjob.h"
#include "llm/modeltext.h"
#include "llm/replyjob.h"

namespace stet::ask {
namespace {

/// Without a model the evidence is for the writer to read, and a page or two is enough.
JobPtr<ModelInfo> describeReader(const Inquiry &inquiry)
{
    if (inquiry.services.client)
        return inquiry.services.client->describe();
    const qint64 tokens = 2200 + 2 * estimateTokens(inquiry.question);
    return ready<ModelInfo>(ModelInfo{.contextTokens = tokens, .hasTools = false});
}

} // namespace

AskJob::AskJob(Inquiry inquiry)
    : m_inquiry(std::move(inquiry)), m_outcome{.summary = m_inquiry.conversation.summary}
{
    then(study(m_inquiry), &AskJob::begin);
}

AskJob::~AskJob() = default;

template<typename T>
void AskJob::then(JobPtr<T> job, void (AskJob::*step)(const T &))
{
    job->onFinished(this, [this, step](const Result<T> &result) {
        if (result)
            (this->*step)(*result);
        else
            finish(fail(result.error()));
    });
    m_step = std::move(job);
}

void AskJob::begin(const Study &study)
{
    m_study = study;
    m_outcome.exchange = {
        .runId = m_inquiry.runId, .question = study.question->text(), .subject = study.question->subject()};
    if (const Mention *doubt = study.question->doubt())
        askWhich(*doubt);
    else
        then(describeReader(m_inquiry), &AskJob::recall);
}

void AskJob::askWhich(const Mention &doubt)
{
    Exchange &exchange = m_outcome.exchange;
    const ChapterList &chapters = m_study.analysis->chapters();
    exchange.kind = Exchange::Kind::Clarification;
    exchange.answer = tr("“%1” could be any of %2. Which do you mean?")
                          .arg(doubt.words, chapters.count(doubt.chapters.size()));
    for (qsizetype i = 0; i < doubt.chapters.size(); ++i)
        exchange.choices.append({doubt.chapters[i], chapters.titleOf(doubt.chapters[i]),
                                 applyEdits(exchange.question, {doubt.remedies[i]})});
    finish(m_outcome);
}

void AskJob::recall(const ModelInfo &model)
{
    m_requests.emplace(m_inquiry, m_study, model);
    if (const Result<void> fits = m_requests->check(); !fits) {
        finish(fail(fits.error()));
    } else if (!m_inquiry.services.client) {
        gather({});
    } else {
        memory::SummarizerSetup setup = m_inquiry.summarizer;
        setup.client = m_inquiry.services.client;
        setup.runId = m_inquiry.runId;
        if (!m_inquiry.conversation.exchanges.isEmpty())
            emit progressed(tr("Recalling the conversation"));
        then(memory::recall(m_inquiry.conversation.turns(), m_outcome.summary, m_requests->memoryBudget(),
                            *memory::makeSummarizer(setup)),
             &AskJob::gather);
    }
}

void AskJob::gather(const memory::Recollection &recollection)
{
    if (m_inquiry.services.client) {
        m_outcome.summary = recollection.summary;
        m_requests->remember(recollection, m_inquiry.conversation.turns());
    }
    m_toolbox.emplace(ToolContext{m_study.analysis, m_inquiry.notes, m_inquiry.services, m_inquiry.runId,
                                  m_requests->model(), m_requests->limit()},
                      m_inquiry.isSequential);
    connect(&*m_toolbox, &Toolbox::progressed, this, &AskJob::progressed);
    connect(&*m_toolbox, &Toolbox::noteLeft, this, [this](const Note &note) {
        m_outcome.exchange.noteIds.append(note.id);
        emit noteLeft(note);
    });
    auto job = std::make_unique<GatherJob>(m_study, *m_requests, *m_toolbox, m_inquiry.services.client);
    connect(job.get(), &GatherJob::progressed, this, &AskJob::progressed);
    connect(job.get(), &GatherJob::retrying, this, &AskJob::retrying);
    then<Evidence>(std::move(job), &AskJob::answer);
}

void AskJob::answer(const Evidence &evidence)
{
    Exchange &exchange = m_outcome.exchange;
    exchange.evidence = evidence;
    exchange.calls = m_toolbox->attempts();
    const ChapterList &chapters = m_study.analysis->chapters();
    for (const Mention &mention : m_study.question->mentions()) {
        if (mention.kind == Mention::Kind::Missing)
            exchange.caveats.append(tr("The manuscript has no “%1”. It has %2.")
                                        .arg(mention.words, chapters.count(chapters.size())));
    }
    for (const Finding &finding : m_toolbox->findings()) {
        if (!finding.caveat.isEmpty() && !exchange.caveats.contains(finding.caveat))
            exchange.caveats.append(finding.caveat);
    }
    if (!m_inquiry.services.client) {
        exchange.kind = Exchange::Kind::Evidence;
        finish(m_outcome);
        return;
    }

    exchange.model = m_inquiry.services.client->choice().model;
    emit progressed(tr("Writing the answer"));
    auto reply = m_inquiry.services.client->converse(m_requests->answering(evidence), m_requests->model());
    connect(reply.get(), &ReplyJob::textArrived, this, [this](const QString &piece) {
        emit answerGrew(m_outcome.exchange.answer += readableText(piece));
    });
    connect(reply.get(), &ReplyJob::retrying, this, [this](const RetryWait &wait) {
        m_outcome.exchange.answer.clear();
        emit answerGrew({});
        emit retrying(wait);
    });
    reply->onFinished(this, [this](const Result<ModelReply> &result) { takeAnswer(result); });
    m_step = std::move(reply);
}

void AskJob::takeAnswer(const Result<ModelReply> &reply)
{
    Exchange &exchange = m_outcome.exchange;
    exchange.answer = copiedText(reply ? reply->text : exchange.answer).trimmed();
    if (!reply && (reply.error().code != ErrorCode::CutOff || exchange.answer.isEmpty())) {
        finish(fail(reply.error()));
        return;
    }
    if (exchange.answer.isEmpty()) {
        finish(fail(ErrorCode::BadReply, tr("The model’s answer was empty.")));
        return;
    }
    if (!reply)
        exchange.caveats.append(tr("The answer was cut off at the model’s limit."));
    ChapterIndexes likely;
    for (const Extract &extract : std::as_const(exchange.evidence.extracts)) {
        if (extract.chapter >= 0)
            likely.prepend(extract.chapter);
    }
    then<QList<Quotation>>(
        inBackground<QList<Quotation>>([analysis = m_study.analysis, likely, text = exchange.answer] {
            return checkQuotations(*analysis, likely, text);
        }),
        &AskJob::conclude);
}

void AskJob::conclude(const QList<Quotation> &quotations)
{
    m_outcome.exchange.quotations = quotations;
    finish(m_outcome);
}

} // namespace stet::ask
