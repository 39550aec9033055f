#include "ask/gatherjob.h"

#include "base/backgroundjob.h"
#include "llm/replyjob.h"

namespace stet::ask {

GatherJob::GatherJob(Study study, const Requests &requests, Toolbox &toolbox,
                     std::shared_ptr<ModelClient> client)
    : m_study(std::move(study)),
      m_requests(requests),
      m_toolbox(toolbox),
      m_client(std::move(client)),
      m_request(requests.gathering())
{
    // Queued, so that the first progress has a listener.
    QMetaObject::invokeMethod(this,
                              m_client && requests.usesTools() ? &GatherJob::askModel : &GatherJob::complete,
                              Qt::QueuedConnection);
}

GatherJob::~GatherJob() = default;

void GatherJob::askModel()
{
    if (m_request.rounds.isEmpty())
        emit progressed(tr("Deciding what to read"));
    m_chatter = 0;
    m_reply = m_client->converse(m_request, m_requests.model());
    connect(m_reply.get(), &ReplyJob::retrying, this, &GatherJob::retrying);
    connect(m_reply.get(), &ReplyJob::textArrived, this, &GatherJob::stopIfAnswering, Qt::QueuedConnection);
    m_reply->onFinished(this, [this](const Result<ModelReply> &reply) { takeReply(reply); });
}

void GatherJob::stopIfAnswering(const QString &piece)
{
    // A remark before a call is short. More is an answer from evidence that nobody has selected yet.
    constexpr qsizetype longestRemark = 600;
    m_chatter += piece.size();
    if (m_reply && m_chatter > longestRemark) {
        m_reply->markDiscarded();
        m_reply.reset();
        complete();
    }
}

void GatherJob::takeReply(const Result<ModelReply> &reply)
{
    // These say that the model cannot work with tools, and not that it cannot answer.
    constexpr std::array bearable{ErrorCode::Rejected, ErrorCode::TooLong, ErrorCode::CutOff,
                                  ErrorCode::BadReply};
    m_reply.reset();
    if (!reply && std::ranges::count(bearable, reply.error().code) == 0) {
        finish(fail(reply.error()));
    } else if (!reply || reply->calls.isEmpty()) {
        complete();
    } else {
        m_calls = m_toolbox.run(reply->calls, true);
        m_calls->onFinished(this, [this, reply = *reply](const Result<Toolbox::Results> &results) {
            returnResults(reply, *results);
        });
    }
}

void GatherJob::returnResults(const ModelReply &reply, const Toolbox::Results &results)
{
    constexpr qint64 smallestResult = 60;
    constexpr qint64 largestResult = 1500;
    m_request.rounds.append({reply, QList<ToolResult>(results.size())});
    // Some room is left for the next round.
    const qint64 share = std::min(largestResult, m_requests.roomAfter(m_request) * 3 / 5 / results.size());
    if (m_request.rounds.size() >= mostRounds || share < smallestResult || isSettled(results)) {
        complete();
        return;
    }
    m_presenting = inBackground<QList<ToolResult>>([results, share, focus = m_study.question->focus()] {
        QList<ToolResult> presented;
        for (const Result<Finding> &result : results)
            presented.append(presentResult(result, focus, share));
        return presented;
    });
    m_presenting->onFinished(this, [this](const Result<QList<ToolResult>> &presented) {
        m_request.rounds.last().results = *presented;
        if (m_requests.roomAfter(m_request) >= 0)
            askModel();
        else
            complete();
    });
}

/// Another round has the model read every result, and a small one answers each with more calls.
bool GatherJob::isSettled(const Toolbox::Results &results) const
{
    const QList<Attempt> latest =
        m_toolbox.attempts().last(std::min(results.size(), m_toolbox.attempts().size()));
    // The first round can only repeat itself, which is no sign that the model is going in circles.
    if (m_request.rounds.size() > 1
        && std::ranges::count(latest, Attempt::Status::Repeated, &Attempt::status) > 0)
        return true;
    return m_study.question->needsOnlyItsChapters() && unreadChapters().isEmpty()
           && std::ranges::all_of(results, [](const Result<Finding> &result) { return result.has_value(); });
}

ChapterIndexes GatherJob::unreadChapters() const
{
    ChapterIndexes unread = m_study.question->named();
    for (const Finding &finding : m_toolbox.findings()) {
        for (const Piece &piece : finding.pieces) {
            if (piece.kind == Piece::Kind::Chapter)
                unread.removeAll(piece.chapter);
        }
    }
    return unread;
}

/// For the chapters that the question names, and the tables that it asks for in so many words.
QList<ToolCall> GatherJob::overlookedCalls() const
{
    static const QStringList tables{"analyze_pacing", "get_plot_threads", "list_notes"};
    QList<ToolCall> calls = m_study.question->ownCalls();
    calls.removeIf([this](const ToolCall &call) {
        return !tables.contains(call.name)
               || std::ranges::any_of(m_toolbox.attempts(), [&](const Attempt &made) {
                      return made.tool == call.name && made.status == Attempt::Status::Done;
                  });
    });
    for (const qsizetype chapter : unreadChapters())
        calls.append(m_study.question->callFor(m_study.analysis->chapters(), chapter));
    return calls;
}

void GatherJob::complete()
{
    const Question &question = *m_study.question;
    const bool hasFound = std::ranges::any_of(m_toolbox.findings(), [&](const Finding &finding) {
        return std::ranges::any_of(finding.pieces, [&](const Piece &piece) {
            return piece.kind != Piece::Kind::Chapter || question.admits(piece.chapter);
        });
    });
    m_calls = m_toolbox.run(hasFound ? overlookedCalls() : question.ownCalls(), false);
    m_calls->onFinished(this, [this](const Result<Toolbox::Results> &) { select(); });
}

void GatherJob::select()
{
    m_selecting =
        inBackground<Evidence>([study = m_study, findings = m_toolbox.findings(),
                                subjects = m_toolbox.subjects(), room = m_requests.roomForEvidence()] {
            return selectEvidence(*study.analysis, *study.question, findings, subjects, room);
        });
    m_selecting->onFinished(this, [this](Result<Evidence> evidence) { finish(std::move(evidence)); });
}

} // namespace stet::ask
