#pragma once

#include "llm/chatjob.h"
#include "review/notestream.h"
#include "review/sources/noteplacer.h"

namespace stet {

/// What one request for notes came to.
struct PanelReply {
    QList<Note> notes;
    QStringList finished;              ///< The advisors who said all that they had to say.
    QHash<QString, qsizetype> written; ///< How many notes each advisor wrote, whatever became of them.
    bool hasStrangers = false;         ///< The reply also spoke for an advisor who was not asked.
    std::optional<Error> error;
};

/// Reports each note of one reply as it streams in, and withdraws them all if the reply fails. Only a reply
/// that is cut off keeps its whole notes. The job itself never fails.
class PanelReplyJob final : public Job<PanelReply> {
public:
    /// `earlier` are the notes already given on this section, which are not reported twice.
    PanelReplyJob(std::unique_ptr<ChatJob> chat, QStringList advisorIds, QList<Note> earlier,
                  const NotePlacer &placer, NoteStream &stream);

    /// For a job that is about to be destroyed while its review goes on, or ends with a result.
    void abandon();

private:
    void takeValue(const QString &path, const QJsonValue &value);
    void takeNote(const QJsonValue &written);
    [[nodiscard]] bool isRepeat(const Note &note) const;
    void conclude(const Result<QJsonObject> &reply);
    void withdraw();

    /// Everything that a retry forgets.
    struct Attempt {
        PanelReply reply;
        QStringList offeredIds;
        std::optional<QString> speaker; ///< Of the entry being read, once it is named. Empty for a stranger.
        QList<QJsonValue> unattributed; ///< Its notes, if they come before its name.
        std::optional<QString> fault;
        qsizetype notesSeen = 0;
    };

    QStringList m_advisorIds;

    QList<Note> m_earlier;
    const NotePlacer &m_placer;
    NoteStream &m_stream;
    Attempt m_attempt;
    std::unique_ptr<ChatJob> m_chat;
};

} // namespace stet
