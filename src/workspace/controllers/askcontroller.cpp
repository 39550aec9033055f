#include "workspace/controllers/askcontroller.h"

#include "store/conversations.h"
#include "workspace/controllers/memorysettings.h"
#include "workspace/controllers/reviewwording.h"
#include "workspace/workspace.h"

namespace stet {
namespace {

QList<ask::Conversation> loadConversations(Database &database, DocumentId document)
{
    QList<ask::Conversation> all;
    for (const conversations::Stored &stored : conversations::load(database, document)) {
        all.append({.id = stored.id, .summary = memory::Summary::fromJson(stored.summary)});
        std::ranges::transform(stored.exchanges, std::back_inserter(all.last().exchanges),
                               &ask::Exchange::fromJson);
    }
    return all;
}

} // namespace

AskController::AskController(Workspace &workspace, Book &book) : m_workspace(workspace), m_book(book)
{
    book.load();
    m_loading = book.record().run<QList<ask::Conversation>>(loadConversations);
    m_loading->onFinished(this, [this](const Result<QList<ask::Conversation>> &stored) {
        m_others = stored.value_or(QList<ask::Conversation>());
        m_loading.reset();
        switchTo(m_others.isEmpty() ? ask::Conversation() : m_others.takeLast());
    });
}

void AskController::startAfresh()
{
    switchTo({});
}

void AskController::resume(const QString &id)
{
    if (const auto found = std::ranges::find(m_others, id, &ask::Conversation::id); found != m_others.end())
        switchTo(m_others.takeAt(found - m_others.begin()));
}

void AskController::deleteConversation()
{
    m_book.record().write(
        [id = std::exchange(m_conversation, {}).id](Database &database, DocumentId document) {
            conversations::remove(database, document, id);
        });
    m_workspace.store().purge();
    switchTo({});
}

ask::Inquiry AskController::inquiryFor(const ClientPtr &client, const QString &question, qsizetype caret)
{
    const Settings &settings = m_workspace.settings();
    ask::Inquiry inquiry{.question = question,
                         .conversation = m_conversation,
                         .analysis = m_book.analysis().current(),
                         .brief = client ? m_book.storedBrief().brief() : Brief(),
                         .caret = caret,
                         .budget = askBudget(settings, client ? client->choice() : ModelChoice()),
                         .summarizer = summarizerSetup(settings),
                         .isSequential = settings.get(sequentialToolsSetting),
                         .services = {&m_index, &m_book.record(), client}};
    for (const TrackedNote &tracked : m_book.notes().all()) {
        if (tracked.isLive())
            inquiry.notes.emplace_back(tracked.note).author =
                wording::authorName(m_workspace.advisors(), tracked.note.author);
    }
    return inquiry;
}

void AskController::start(ask::Inquiry inquiry)
{
    cancel();
    m_trail = std::make_unique<EditTrail>(m_book.document());
    if (inquiry.services.client)
        m_workspace.activity().beginRun(inquiry.runId, m_book.record());
    m_embedder = m_workspace.models().embeddingClientFor(inquiry.services.client);
    m_embedder->onFinished(this,
                           [this, inquiry = std::move(inquiry)](const Result<ClientPtr> &embedder) mutable {
                               inquiry.services.embedder = embedder.value_or(nullptr);
                               run(inquiry);
                           });
}

void AskController::cancel()
{
    m_embedder.reset();
    m_job.reset();
    m_trail.reset();
}

void AskController::switchTo(ask::Conversation next)
{
    cancel();
    if (!m_conversation.exchanges.isEmpty())
        m_others.append(m_conversation);
    m_conversation = std::move(next);
    emit conversationChanged();
}

void AskController::run(const ask::Inquiry &inquiry)
{
    m_job = std::make_unique<ask::AskJob>(inquiry);
    connect(m_job.get(), &ask::AskJob::progressed, this, &AskController::progressed);
    connect(m_job.get(), &ask::AskJob::retrying, this, &AskController::retrying);
    connect(m_job.get(), &ask::AskJob::answerGrew, this, &AskController::answerGrew);
    connect(m_job.get(), &ask::AskJob::noteLeft, this,
            [this](const Note &note) { m_book.notes().put(m_trail->map(QList{note})); });
    m_job->onFinished(this, [this](const Result<ask::Outcome> &outcome) {
        cancel();
        if (outcome)
            keep(*outcome);
        else
            emit failed(outcome.error());
    });
}

void AskController::keep(const ask::Outcome &outcome)
{
    m_conversation.summary = outcome.summary;
    m_conversation.exchanges.append(outcome.exchange);
    m_book.record().write(
        [addition =
             conversations::Stored{m_conversation.id, outcome.summary.toJson(), {outcome.exchange.toJson()}}](
            Database &database, DocumentId document) {
            conversations::append(database, document, addition);
        });
    emit answered(outcome.exchange);
}

} // namespace stet
