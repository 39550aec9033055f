#include "workspace/reviewer.h"

namespace stet {
namespace {

bool makesSamePoint(const Note &a, const Note &b)
{
    return a.author == b.author && a.rule == b.rule && a.words == b.words && a.edits == b.edits;
}

} // namespace

void Reviewer::start(std::shared_ptr<ModelClient> client, ReviewPlan plan)
{
    Q_ASSERT(plan.manuscript.text() == m_document.text());
    cancel();
    m_run = std::make_unique<Run>(m_document);
    m_run->scope = plan.scope;
    for (const TrackedNote &tracked : m_document.notes().all())
        m_run->earlierIds.insert(tracked.note.id);
    emit started(plan.runId);
    m_job = startReview(std::move(client), std::move(plan), *this);
    m_job->onFinished(this, [this](Result<ReviewResult> result) { conclude(std::move(result)); });
    emit runningChanged(true);
}

void Reviewer::cancel()
{
    if (!isRunning())
        return;
    m_job.reset();
    publish();
    m_run.reset();
    emit runningChanged(false);
}

void Reviewer::noteFound(const Note &note)
{
    m_run->arrivals.append(note);
    if (m_run->arrivals.size() == 1)
        QMetaObject::invokeMethod(this, &Reviewer::publish, Qt::QueuedConnection);
}

void Reviewer::notesWithdrawn(const QStringList &noteIds)
{
    publish();
    // What the writer has acted on is theirs, whatever became of the reply that it came in.
    QStringList open = noteIds;
    open.removeIf([this](const QString &id) {
        const TrackedNote *tracked = m_document.notes().find(id);
        return !tracked || tracked->note.state != NoteState::Open;
    });
    m_document.notes().remove(open);
}

void Reviewer::threadFound(const Thread &thread)
{
    m_run->threads.removeIf([&](const Thread &pending) { return pending.id == thread.id; });
    m_run->threads.append(thread);
    if (m_run->threads.size() == 1)
        QMetaObject::invokeMethod(this, &Reviewer::publish, Qt::QueuedConnection);
}

void Reviewer::progressed(const ReviewProgress &progress)
{
    emit progressChanged(progress);
}

void Reviewer::retrying(const RetryWait &wait)
{
    emit retryScheduled(wait);
}

void Reviewer::publish()
{
    if (!m_run)
        return;
    NoteBook &book = m_document.notes();
    QMultiHash<qsizetype, const Note *> earlierAt;
    for (const TrackedNote &tracked : book.all()) {
        if (tracked.note.isPlaced() && m_run->earlierIds.contains(tracked.note.id))
            earlierAt.insert(tracked.note.range.start, &tracked.note);
    }
    QList<Note> fresh;
    QStringList repeated;
    for (const Note &note : m_run->trail.map(std::exchange(m_run->arrivals, {}))) {
        const auto [first, last] = earlierAt.equal_range(note.range.start);
        const auto twin =
            std::find_if(first, last, [&](const Note *earlier) { return makesSamePoint(*earlier, note); });
        if (twin != last && (*twin)->state == NoteState::Dismissed) {
            m_run->refusedIds.insert(note.id);
            continue;
        }
        if (twin != last && (*twin)->state == NoteState::Open)
            repeated.append((*twin)->id);
        fresh.append(note);
    }
    book.remove(repeated);
    book.put(fresh);

    QList<Thread> threads = std::exchange(m_run->threads, {});
    threads.removeIf([&](const Thread &thread) {
        return std::ranges::any_of(thread.noteIds,
                                   [&](const QString &id) { return m_run->refusedIds.contains(id); });
    });
    book.putThreads(threads);
}

void Reviewer::conclude(Result<ReviewResult> result)
{
    publish();
    if (result) {
        removeEarlierNotes(*result);
        const auto isRefused = [this](const QString &id) { return m_run->refusedIds.contains(id); };
        result->notes.removeIf([&](const Note &note) { return isRefused(note.id); });
        result->threads.removeIf(
            [&](const Thread &thread) { return std::ranges::any_of(thread.noteIds, isRefused); });
    }
    cancel();
    if (result)
        emit finished(*result);
    else
        emit failed(result.error());
}

/// An advisor's new notes take the place of its open ones on the same text. The built-in checks take the
/// place only of their own: they are no reason to throw away what a model wrote.
void Reviewer::removeEarlierNotes(const ReviewResult &result)
{
    const Range scope = m_run->trail.map(m_run->scope);
    const bool isByModel = result.usage.calls > 0;
    QStringList outdated;
    for (const TrackedNote &tracked : m_document.notes().all()) {
        const Note &note = tracked.note;
        const bool wasRead =
            result.statuses.value(note.author, AdvisorStatus::Unfinished) == AdvisorStatus::Done;
        const bool isReplaceable =
            note.source == Source::Builtin || (note.source == Source::Model && isByModel);
        if (wasRead && isReplaceable && note.state == NoteState::Open && m_run->earlierIds.contains(note.id)
            && (!note.isPlaced() || scope.contains(note.mark())))
            outdated.append(note.id);
    }
    m_document.notes().remove(outdated);
}

} // namespace stet
