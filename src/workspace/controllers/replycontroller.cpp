#include "workspace/controllers/replycontroller.h"

#include "workspace/workspace.h"

namespace stet {

namespace {

/// The writer's wording stays the one to accept, and the advisor's revision is shown beside it.
Note keepingOwnWording(Note own, const Note &answered)
{
    own.state = answered.state;
    if (answered.state == NoteState::Open) {
        own.reason = answered.reason;
        own.proposal = answered.replacement().value_or(answered.proposal);
    }
    return own;
}

} // namespace

QString ReplyController::say(const QStringList &noteIds, const QString &text)
{
    NoteTable &table = m_book.notes();
    const auto existing = std::ranges::find_if(table.threads(), [&](const Thread &thread) {
        return std::ranges::find_first_of(thread.noteIds, noteIds) != thread.noteIds.end();
    });
    Thread thread = existing == table.threads().end() ? Thread() : *existing;
    thread.noteIds = noteIds + thread.noteIds;
    thread.noteIds.removeDuplicates();
    thread.replies.append({.from = theWriter, .text = text, .source = Source::Person});
    table.putThreads({thread});
    return thread.id;
}

std::optional<WriterReply> ReplyController::writerReplyIn(const QString &threadId) const
{
    const Thread *thread = findThread(threadId);
    Advisors speakers;
    QList<Note> notes;
    for (const QString &id : thread ? thread->noteIds : QStringList()) {
        const TrackedNote *tracked = m_book.notes().find(id);
        if (!tracked || tracked->note.state != NoteState::Open || tracked->note.source == Source::Person)
            continue;
        if (const Advisor *advisor = findAdvisor(m_workspace.advisors(), tracked->note.author);
            advisor && !speakers.contains(*advisor)) {
            speakers.append(*advisor);
            notes.append(tracked->note);
        }
    }
    if (notes.isEmpty())
        return {};

    ReviewPlan plan = m_book.planReview(speakers, {});
    plan.copyEdits = false; // The Proofreader answers like any advisor.
    const Range place = notes.first().mark();
    plan.scope = m_book.reviewController().lastScopeAround(place).value_or(
        m_book.analysis().chapterMeantAt(place.start).united(place));
    return WriterReply{plan, notes, thread->replies};
}

void ReplyController::ask(const ClientPtr &client, const QString &threadId)
{
    const std::optional<WriterReply> writerReply = writerReplyIn(threadId);
    if (!writerReply)
        return;
    m_workspace.activity().beginRun(writerReply->plan.runId, m_book.record());
    Pending &pending = m_pending[threadId] = {std::make_unique<EditTrail>(m_book.document()),
                                              startAnswer(client, *writerReply)};
    pending.job->onFinished(this, [this, threadId](const Result<PanelAnswer> &answer) {
        const auto done = m_pending.extract(threadId);
        if (answer)
            take(threadId, *answer, *done.mapped().trail);
        else
            emit failed(threadId, answer.error());
        emit waitingChanged();
    });
    emit waitingChanged();
}

void ReplyController::cancel(const QString &threadId)
{
    if (m_pending.erase(threadId) > 0)
        emit waitingChanged();
}

QString ReplyController::awaitedThread(const QString &noteId) const
{
    for (const auto &[id, pending] : m_pending) {
        if (const Thread *thread = findThread(id); thread && thread->noteIds.contains(noteId))
            return id;
    }
    return {};
}

const Thread *ReplyController::findThread(const QString &id) const
{
    const QList<Thread> &threads = m_book.notes().threads();
    const auto found = std::ranges::find(threads, id, &Thread::id);
    return found == threads.end() ? nullptr : &*found;
}

void ReplyController::take(const QString &threadId, PanelAnswer answer, const EditTrail &trail)
{
    NoteTable &table = m_book.notes();
    const Thread *stored = findThread(threadId);
    if (!stored)
        return;
    Thread thread = *stored;
    thread.replies += answer.replies;
    table.putThreads({thread});

    // What the writer has settled meanwhile stays as they left it.
    answer.changed.removeIf([&](const Note &note) {
        return !table.find(note.id) || table.find(note.id)->note.state != NoteState::Open;
    });
    QList<Note> changed = trail.map(answer.changed);
    for (Note &note : changed) {
        if (table.isReworded(note.id))
            note = keepingOwnWording(table.find(note.id)->note, note);
    }
    table.put(changed);
    emit answered(answer);
    if (!answer.silent.isEmpty())
        emit failed(threadId, {ErrorCode::BadReply,
                               tr("A discussion lacks the reply of %1.").arg(answer.silent.join(", "))});
}

} // namespace stet
