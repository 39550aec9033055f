#include "workspace/controllers/reviewcontroller.h"

#include "review/reviewjob.h"
#include "workspace/workspace.h"

namespace stet {
namespace {

/// What people said in the thread, and the answers to the writer.
QList<Reply> exchangeIn(const Thread &thread)
{
    QList<Reply> replies = thread.replies;
    replies.removeIf(
        [](const Reply &reply) { return reply.source != Source::Person && reply.to != theWriter; });
    return replies;
}

/// A contradiction can be mended at either end.
bool isMendedElsewhere(const Note &note, const QString &text)
{
    return note.author == theContinuityEditor
           && std::ranges::none_of(note.related,
                                   [&](const RelatedPassage &other) { return text.contains(other.words); });
}

} // namespace

ReviewController::ReviewController(Workspace &workspace, Book &book)
    : m_workspace(workspace), m_book(book), m_document(book.document())
{
    connect(&m_document, &Document::edited, this,
            [this](const Edits &edits) { m_scope = mapRange(m_scope, edits); });
    const auto forgetDecisions = [this] {
        if (m_run)
            m_run->decisions.reset();
    };
    connect(&m_document, &Document::edited, this, forgetDecisions);
    connect(&m_document.notes(), &NoteTable::changed, this, forgetDecisions);
}

ReviewController::~ReviewController() = default;

void ReviewController::start(const ClientPtr &client, ReviewPlan plan)
{
    Q_ASSERT(plan.analysis->text() == m_document.text());
    cancel();
    m_scope = plan.scope;
    m_run = std::make_unique<Run>(m_document);
    m_run->isByModel = client != nullptr;
    m_run->isFresh = plan.isFresh && client;
    for (const TrackedNote &tracked : m_document.notes().all())
        m_run->earlierIds.insert(tracked.note.id);
    for (const Thread &thread : m_document.notes().threads())
        m_run->earlierThreadIds.insert(thread.id);
    m_workspace.activity().beginRun(plan.runId, m_book.record());
    emit started();
    m_job = std::make_unique<ReviewJob>(client, std::move(plan), static_cast<ReviewObserver &>(*this));
    m_job->onFinished(this, [this](Result<ReviewResult> result) { conclude(std::move(result)); });
    emit runningChanged(true);
}

void ReviewController::cancel()
{
    if (!isRunning())
        return;
    m_job.reset();
    publish();
    m_run.reset();
    emit runningChanged(false);
}

std::optional<Range> ReviewController::lastScopeAround(Range range) const
{
    return m_scope.contains(range) && !m_scope.isEmpty() ? std::optional(m_scope) : std::nullopt;
}

const WriterDecisions &ReviewController::decisions()
{
    return m_run->decisions ? *m_run->decisions : m_run->decisions.emplace(m_document.notes());
}

/// The review knows only what the writer had decided when it began.
bool ReviewController::isWanted(const Note &note)
{
    const TrackedNote *known = m_document.notes().find(note.id);
    if (known && known->note.state != NoteState::Open && !m_run->earlierIds.contains(note.id))
        return false;
    return !decisions().ruleOut(m_run->trail.map({note}).first(), m_document.text());
}

void ReviewController::reconsider()
{
    for (const Note &note : std::exchange(m_run->found, {})) {
        if (!isWanted(note))
            m_run->unwanted.insert(note.id);
    }
    m_job->setUnwanted(m_run->unwanted);
}

void ReviewController::sectionRead(Range section, const QStringList &advisorIds)
{
    reconsider();
    publish();
    retireEarlierNotes(m_run->trail.map(section), advisorIds);
}

void ReviewController::noteFound(const Note &note)
{
    m_run->found.append(note);
    if (!isWanted(note))
        return;
    const NoteTable &table = m_document.notes();
    const TrackedNote *known = table.find(note.id);
    if (m_run->earlierIds.remove(note.id) && known && known->note.state == NoteState::Open)
        m_run->mergedIds.insert(note.id);
    // It is on screen already, perhaps as the writer has since had it revised. Only a model's word on it adds
    // to a rule's.
    if (m_run->mergedIds.contains(note.id) && known && !known->isStale
        && (known->note.source == Source::Model || note.source == Source::Builtin)) {
        if (known->note.source == Source::Model && note.source == Source::Model
            && known->note.brief != note.brief) {
            Note confirmed = known->note;
            confirmed.brief = note.brief;
            m_document.notes().put({confirmed});
        }
        return;
    }
    m_run->arrivals.append(note);
    if (m_run->arrivals.size() == 1)
        QMetaObject::invokeMethod(this, &ReviewController::publish, Qt::QueuedConnection);
}

void ReviewController::notesWithdrawn(const QStringList &noteIds)
{
    m_run->found.removeIf([&](const Note &note) { return noteIds.contains(note.id); });
    publish();
    // What was there before, or what the writer has acted on, stays whatever became of the reply.
    QStringList open = noteIds;
    open.removeIf([this](const QString &id) {
        if (m_run->mergedIds.remove(id)) {
            m_run->earlierIds.insert(id);
            return true;
        }
        const TrackedNote *tracked = m_document.notes().find(id);
        return !tracked || tracked->note.state != NoteState::Open || decisions().isTakenUp(id);
    });
    m_document.notes().remove(open);
}

void ReviewController::threadFound(const Thread &thread)
{
    m_run->threads.removeIf([&](const Thread &pending) { return pending.id == thread.id; });
    m_run->threads.append(thread);
    if (m_run->threads.size() == 1)
        QMetaObject::invokeMethod(this, &ReviewController::publish, Qt::QueuedConnection);
}

void ReviewController::progressed(const ReviewProgress &progress)
{
    emit progressChanged(progress);
}

void ReviewController::retrying(const RetryWait &wait)
{
    emit retryScheduled(wait);
}

void ReviewController::publish()
{
    if (!m_run)
        return;

    m_document.notes().put(m_run->trail.map(std::exchange(m_run->arrivals, {})));
    publishThreads();
}

/// A new discussion takes the place of an earlier one of the same notes, but not of what the writer said
/// there.
void ReviewController::publishThreads()
{
    QList<Thread> threads = std::exchange(m_run->threads, {});
    threads.removeIf([this](const Thread &thread) { return m_run->earlierThreadIds.contains(thread.id); });
    if (threads.isEmpty())
        return;
    QSet<QString> discussed;
    for (const Thread &thread : std::as_const(threads))
        discussed.unite({thread.noteIds.cbegin(), thread.noteIds.cend()});

    QStringList outdated;
    for (const Thread &earlier : m_document.notes().threads()) {
        if (std::ranges::none_of(earlier.noteIds, [&](const QString &id) { return discussed.contains(id); }))
            continue;
        const QList<Reply> exchange = exchangeIn(earlier);
        if (m_run->earlierThreadIds.contains(earlier.id)) {
            if (exchange.isEmpty())
                outdated.append(earlier.id);
            else
                threads.append({earlier.id, earlier.noteIds, exchange});
        } else if (const auto again = std::ranges::find(threads, earlier.id, &Thread::id);
                   again != threads.end()) {
            // The writer may have replied while the advisors were still discussing.
            again->replies += exchange;
            again->noteIds += earlier.noteIds;
            again->noteIds.removeDuplicates();
        }
    }
    m_document.notes().remove(outdated);
    m_document.notes().putThreads(threads);
}

void ReviewController::conclude(Result<ReviewResult> result)
{
    publish();
    if (result)
        retireEarlierNotes(m_scope, result->statuses.keys(AdvisorStatus::Done));
    const int superseded = m_run->isFresh ? m_run->superseded : 0;
    cancel();
    if (superseded > 0)
        emit notesSuperseded(superseded);
    if (result)
        emit finished(*result);
    else
        emit failed(result.error());
}

/// An open note whose words still stand stays, whether or not it was brought again. It is superseded, and so
/// can be restored, only by a fresh review, or when the rule that made it no longer finds fault there.
void ReviewController::retireEarlierNotes(Range stretch, const QStringList &advisorIds)
{
    QList<Note> superseded;
    QStringList outdated;
    for (const TrackedNote &tracked : m_document.notes().all()) {
        const Note &note = tracked.note;
        if (note.state != NoteState::Open || note.source == Source::Person || !stretch.touches(note.range)
            || !stretch.contains(note.mark()) || !advisorIds.contains(note.author)
            || !m_run->earlierIds.contains(note.id) || decisions().isTakenUp(note.id))
            continue;
        if (note.source == Source::Builtin && tracked.isStale)
            outdated.append(note.id); // The rule finds it again if the words come back.
        else if (note.source == Source::Builtin || m_run->isFresh
                 || (m_run->isByModel && (tracked.isStale || isMendedElsewhere(note, m_document.text()))))
            superseded.emplace_back(note).state = NoteState::Superseded;
    }
    m_run->superseded += int(superseded.size());
    m_document.notes().remove(outdated);
    m_document.notes().put(superseded);
}

} // namespace stet
