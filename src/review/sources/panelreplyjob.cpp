#include "review/sources/panelreplyjob.h"

#include "base/tr.h"
#include "review/requests.h"

namespace stet {

PanelReplyJob::PanelReplyJob(std::unique_ptr<ChatJob> chat, QStringList advisorIds, QList<Note> earlier,
                             const NotePlacer &placer, NoteStream &stream)
    : m_advisorIds(std::move(advisorIds)),

      m_earlier(std::move(earlier)),
      m_placer(placer),
      m_stream(stream),
      m_chat(std::move(chat))
{
    connect(m_chat.get(), &ChatJob::valueFound, this, &PanelReplyJob::takeValue);
    connect(m_chat.get(), &ChatJob::retrying, this, &PanelReplyJob::withdraw);
    m_chat->onFinished(this, [this](const Result<QJsonObject> &reply) { conclude(reply); });
}

void PanelReplyJob::abandon()
{
    m_chat->markDiscarded();
    withdraw();
}

void PanelReplyJob::takeValue(const QString &path, const QJsonValue &value)
{
    if (m_attempt.fault)
        return;
    if (path == replyPaths::note) {
        m_attempt.unattributed.append(value);

    } else if (path == replyPaths::advisor) {
        m_attempt.speaker = matchAdvisorId(m_advisorIds, value.toString());
        m_attempt.reply.hasStrangers |= m_attempt.speaker->isEmpty();
    } else {
        if (m_attempt.speaker && value[u"notes"].isArray())
            m_attempt.reply.finished.append(*m_attempt.speaker);
        m_attempt.speaker.reset();
        m_attempt.unattributed.clear();
    }
    if (m_attempt.speaker) {
        for (const QJsonValue &written : std::exchange(m_attempt.unattributed, {}))
            takeNote(written);
    }
}

void PanelReplyJob::takeNote(const QJsonValue &written)
{
    constexpr qsizetype mostNotes = 1000;
    if (!m_attempt.fault) {
        m_attempt.fault = ++m_attempt.notesSeen > mostNotes
                              ? Tr::tr("it has more than %1 notes").arg(mostNotes)
                              : findNoteFault(written);
    }
    if (m_attempt.fault || m_attempt.speaker->isEmpty())
        return;
    ++m_attempt.reply.written[*m_attempt.speaker];
    const Note note = m_placer.place(*m_attempt.speaker, written);
    const bool saysNothing = note.reason.isEmpty() && note.edits.isEmpty() && note.proposal.isEmpty();
    if (saysNothing || isRepeat(note))
        return;
    m_attempt.offeredIds.append(
        m_stream.offer(m_attempt.reply.notes.emplace_back(note), NoteStream::OverRule::Replaces));
}

bool PanelReplyJob::isRepeat(const Note &note) const
{
    const auto isOnSameWords = [&](const Note &other) {
        return other.author == note.author && other.words == note.words && other.range == note.range;
    };
    const auto saysTheSame = [&](const Note &other) {
        return isOnSameWords(other) && other.edits == note.edits
               && (!note.edits.isEmpty() || other.reason == note.reason);
    };
    // An advisor who is asked again makes its first points again, but seldom in the same words.
    const auto saysItAgain = [&](const Note &other) {
        return isOnSameWords(other)
               && (note.edits.isEmpty() || other.edits.isEmpty() || editsConflict(note, other));
    };
    return std::ranges::any_of(m_earlier, saysItAgain)
           || std::ranges::any_of(m_attempt.reply.notes, saysTheSame);
}

void PanelReplyJob::conclude(const Result<QJsonObject> &reply)
{
    std::optional<Error> error = reply ? std::nullopt : std::optional(reply.error());
    const bool keepsNotes = !error || error->code == ErrorCode::CutOff;
    if (keepsNotes && m_attempt.fault) {
        error =
            Error{ErrorCode::BadReply, Tr::tr("The model’s reply cannot be used: %1.").arg(*m_attempt.fault)};
    }
    if (!keepsNotes || m_attempt.fault)
        withdraw();

    m_attempt.reply.error = error;
    finish(m_attempt.reply);
}

void PanelReplyJob::withdraw()
{
    m_stream.withdraw(std::exchange(m_attempt, {}).offeredIds);
}

} // namespace stet
