#include "interview/stepjob.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "interview/briefwriter.h"
#include "interview/questions.h"
#include "interview/statements.h"
#include "llm/chatjob.h"
#include "llm/json/jsonvalues.h"
#include "llm/modeltext.h"
#include "story/embeddings.h"
#include "text/contentwords.h"
#include "text/foldedtext.h"
#include "text/words.h"

namespace stet::interview {
namespace {

QString wordsIn(const QJsonValue &field)
{
    return copiedText(field).trimmed();
}

/// Takes the model's word for the topic that was asked about. Any other needs words of its own in the answer.
void readCoverage(const QJsonObject &reply, Round &round)
{
    const FoldedText answer(round.answer);
    QList<Range> cited;
    for (const QJsonValue &claim : valuesOf(reply[u"covered"])) {
        const Topic topic = topicNames.parse(claim[u"topic"].toString()).value_or(round.question.topic);
        const QString words = wordsIn(claim[u"words"]);
        const FoldedText folded(words);
        const qsizetype start =
            contentWords(words).isEmpty() ? -1 : answer.letters().indexOf(folded.letters());
        const Range place{start, start + folded.size()};
        if (topic == round.question.topic) {
            round.covers.insert(topic, start < 0 ? QString() : words);
        } else if (start >= 0
                   && std::ranges::none_of(cited, [&](Range other) { return other.overlaps(place); })) {
            round.covers.insert(topic, words);
            cited.append(place);
        }
    }
}

void readTerms(const QJsonObject &reply, Round &round)
{
    constexpr qsizetype mostWords = 6;
    if (round.question.topic != Topic::Keep && !round.covers.contains(Topic::Keep))
        return;
    for (const QJsonValue &field : valuesOf(reply[u"protected_terms"])) {
        const QString term = wordsIn(field);
        const bool isTerm = !contentWords(term).isEmpty() && countWords(term) <= mostWords;
        if (isTerm && !round.terms.contains(term, Qt::CaseInsensitive)
            && !Protection{.terms = {term}}.placesIn(round.answer, wholeOf(round.answer)).isEmpty())
            round.terms.append(term);
    }
}

} // namespace

StepJob::StepJob(Models models, Plan plan) : m_models(std::move(models)), m_plan(std::move(plan))
{
    const Transcript &transcript = m_plan.transcript;
    const bool hasAnswer = !transcript.rounds.isEmpty() && !transcript.rounds.last().answer.isEmpty();
    const bool isAtEnd =
        transcript.rounds.size() >= m_plan.limits.questions || transcript.openTopics().isEmpty();
    if (!m_models.chat || (isAtEnd && !hasAnswer))
        advance({});
    else if (m_models.embedding && hasAnswer)
        findParaphrases();
    else
        ask();
}

void StepJob::findParaphrases()
{
    constexpr qsizetype mostSentences = 60;
    constexpr qsizetype longestSentence = 1000;
    const Round &round = m_plan.transcript.rounds.constLast();
    QStringList latest = sentencesOf(round.answer).mid(0, mostSentences);
    QStringList earlier;
    for (const Statement &statement : std::as_const(m_plan.transcript.written)) {
        if (statement.topic == round.question.topic && !round.answer.contains(statement.text))
            earlier.append(statement.text);
    }
    earlier = earlier.mid(earlier.size() - mostSentences);
    for (QStringList *sentences : {&earlier, &latest})
        sentences->removeIf([](const QString &sentence) { return sentence.size() > longestSentence; });
    if (earlier.isEmpty() || latest.isEmpty()) {
        ask();
        return;
    }
    m_embedding = m_models.embedding->embed({m_plan.runId, earlier + latest, Priority::Foreground});
    m_embedding->onFinished(this, [this, earlier, latest](const Result<Embeddings> &vectors) {
        constexpr double sameMeaning = 0.92;
        for (qsizetype i = 0; vectors && i < earlier.size(); ++i) {
            for (qsizetype j = 0; j < latest.size(); ++j) {
                if (cosineOf(vectors->at(i), vectors->at(earlier.size() + j)) >= sameMeaning)
                    m_plan.transcript.paraphrases.insert(earlier[i], latest[j]);
            }
        }
        if (!vectors)
            m_step.warnings.append(
                tr("Your answers were compared by their wording alone. %1").arg(vectors.error().message));
        ask();
    });
}

void StepJob::ask()
{
    m_description = m_models.chat->describe();
    m_description->onFinished(this, [this](const Result<ModelInfo> &model) {
        if (!model) {
            conclude(fail(model.error()));
            return;
        }
        m_writing = inBackground<ChatRequest>([plan = m_plan, model]() mutable {
            updateBrief(plan.brief, plan.transcript);
            return requestFor(plan, *model);
        });
        m_writing->onFinished(this,
                              [this, model](const Result<ChatRequest> &request) { send(*request, *model); });
    });
}

void StepJob::send(const ChatRequest &request, const ModelInfo &model)
{
    auto chat = m_models.chat->chat(request, model);
    connect(chat.get(), &ChatJob::retrying, this, &StepJob::retrying);
    m_chat = std::move(chat);
    m_chat->onFinished(this, [this](const Result<QJsonObject> &reply) { conclude(reply); });
}

void StepJob::conclude(const Result<QJsonObject> &reply)
{
    if (!reply) {
        m_step.isFallback = true;
        m_step.warnings.append(tr("%1 The built-in questions carry on.").arg(reply.error().fullText()));
        advance({});
        return;
    }
    const QJsonObject &fields = *reply;
    if (QList<Round> &rounds = m_plan.transcript.rounds; !rounds.isEmpty()) {
        rounds.last().check = AnswerCheck::ByModel;
        if (!rounds.last().answer.isEmpty())
            readCoverage(fields, rounds.last());
        readTerms(fields, rounds.last());
    }
    advance(Question{topicNames.parse(fields[u"topic"].toString()).value_or(Topic::Purpose),
                     wordsIn(fields[u"question"]), Source::Model});
}

void StepJob::advance(const std::optional<Question> &offered)
{
    Transcript &transcript = m_step.transcript = m_plan.transcript;
    for (Round &round : transcript.rounds)
        round.check = round.check == AnswerCheck::Awaited ? AnswerCheck::None : round.check;
    transcript.pending = nextQuestion(transcript, offered, m_plan.limits.questions);
    transcript.isOver = !transcript.pending;
    finish(m_step);
}

JobPtr<SendPreview> previewStep(const std::shared_ptr<ModelClient> &client, const Plan &plan)
{
    return chain<ModelInfo, SendPreview>(
        client->describe(), [choice = client->choice(), plan](const ModelInfo &model) {
            return inBackground<SendPreview>([=] {
                const Prompt prompt = requestFor(plan, model).prompt;
                SendPreview preview = SendPreview::to(choice, model);
                for (const PromptPart &part : prompt.shared + prompt.task.first(prompt.task.size() - 1))
                    preview.words += countWords(part.text);
                preview.add(prompt, {.input = prompt.estimatedTokens(), .output = 150}, model);
                return preview;
            });
        });
}

} // namespace stet::interview
