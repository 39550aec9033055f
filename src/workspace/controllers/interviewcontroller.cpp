#include "workspace/controllers/interviewcontroller.h"

#include "interview/briefwriter.h"
#include "workspace/controllers/memorysettings.h"
#include "workspace/workspace.h"

namespace stet {
namespace {

int settingWithin(const Settings &settings, const Setting<int> &setting, Range bounds)
{
    return int(std::clamp<qsizetype>(settings.get(setting), bounds.start, bounds.end));
}

} // namespace

InterviewController::InterviewController(Workspace &workspace, Book &book)
    : m_workspace(workspace), m_book(book)
{
    connect(&book.record(), &BookRecord::loaded, this, &InterviewController::load);
    load();
}

std::optional<interview::Round> InterviewController::current() const
{
    if (m_stepsBack > 0)
        return m_transcript.rounds[number() - 1];
    return m_transcript.pending ? std::optional(interview::Round{*m_transcript.pending}) : std::nullopt;
}

int InterviewController::limit() const
{
    return settingWithin(m_workspace.settings(), interviewQuestionsSetting, interviewLengths);
}

void InterviewController::beginAgain()
{
    if (!m_transcript.isOver)
        return;
    m_transcript = {.inherited = m_transcript.written, .written = m_transcript.written};
    m_stepsBack = 0;
    m_runId.clear();
    store();
}

void InterviewController::answer(const QString &text)
{
    const std::optional<interview::Round> asked = current();
    if (!asked)
        return;
    interview::Round round{asked->question, text.trimmed()};
    if (m_stepsBack > 0 && (round.answer.isEmpty() || round.answer == asked->answer)) {
        --m_stepsBack;
        emit changed();
        return;
    }
    // A changed answer is the writer's latest word, and the next question is built on it.
    if (m_stepsBack > 0)
        m_transcript.rounds.removeAt(number() - 1);
    if (round.question.topic == Topic::Keep)
        round.terms = interview::findTerms(round.answer, m_book.text());
    m_transcript.rounds.append(round);
    m_transcript.pending.reset();
    m_transcript.isOver = false;
    m_stepsBack = 0;
    store();
}

void InterviewController::goBack()
{
    m_stepsBack += canGoBack();
    cancel();
}

void InterviewController::proceed(const ClientPtr &client)
{
    if (!needsQuestion())
        return;
    m_preparing = m_workspace.store().settle();
    m_preparing->onFinished(this, [this, client](const Result<void> &) {
        m_embedder = m_workspace.models().embeddingClientFor(client);
        m_embedder->onFinished(this, [this, client](const Result<ClientPtr> &embedder) {
            m_preparing.reset();
            startStep({client, embedder.value_or(nullptr)});
        });
    });
    emit changed();
}

void InterviewController::cancel()
{
    m_preparing.reset();
    m_embedder.reset();
    m_step.reset();
    emit changed();
}

JobPtr<SendPreview> InterviewController::preview(const ClientPtr &client) const
{
    return interview::previewStep(client, planFor(client));
}

void InterviewController::load()
{
    m_transcript = interview::Transcript::fromJson(m_book.record().value(properties::interview));
    m_stepsBack = 0;
    emit changed();
}

void InterviewController::store()
{
    Brief brief = m_book.storedBrief().brief();
    interview::updateBrief(brief, m_transcript);
    // In this order, a crash between the two writes loses nothing from the brief.
    m_book.storedBrief().setBrief(brief);
    m_book.record().setValue(properties::interview, m_transcript.toJson());
    emit changed();
}

void InterviewController::startStep(const interview::Models &models)
{
    if (models.chat && m_runId.isEmpty())
        m_workspace.activity().beginRun(m_runId = newId(), m_book.record());
    m_step = std::make_unique<interview::StepJob>(models, planFor(models.chat));
    connect(m_step.get(), &interview::StepJob::retrying, this, &InterviewController::retrying);
    m_step->onFinished(this, [this](const Result<interview::Step> &step) {
        m_step.reset();
        m_transcript = step->transcript;
        store();
        emit stepped(*step);
    });
}

interview::Plan InterviewController::planFor(const ClientPtr &client) const
{
    const Settings &settings = m_workspace.settings();
    return {.runId = m_runId,
            .draft = m_book.text(),
            .syntax = m_book.analysis().syntax(),
            .comments = m_book.checkSettings().comments(),
            .brief = m_book.storedBrief().brief(),
            .transcript = m_transcript,
            .limits = {.budget = settingWithin(settings, interviewBudgetSetting, tokenBudgets),
                       .window = settingWithin(settings, interviewWindowSetting, interviewLengths),
                       .questions = limit(),
                       .truncates = settings.get(interviewTruncationSetting)},
            .calibration = client ? calibrationOf(settings, client->choice()) : memory::Calibration()};
}

} // namespace stet
