#include "support/servers/answers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet::test {
namespace {

Answer answerWith(const QJsonArray &advisors, const QJsonArray &replies)
{
    const QJsonObject reply{{"advisors", advisors}, {"replies", replies}};
    return {.text = QString::fromUtf8(QJsonDocument(reply).toJson(QJsonDocument::Compact))};
}

QJsonObject noteObject(const ScriptedNote &note)
{
    const QString kind = !note.replacement             ? QString("comment")
                         : note.replacement->isEmpty() ? QString("delete")
                                                       : QString("replace");
    return {{"paragraph", note.paragraph},
            {"before", note.before},
            {"quote", note.quote},
            {"comment", note.comment},
            {"kind", kind},
            {"replacement", note.replacement.value_or(QString())},
            {"severity", note.severity}};
}

} // namespace

Answer panelAnswer(const QList<ScriptedAdvisor> &advisors)
{
    QJsonArray entries;
    for (const ScriptedAdvisor &advisor : advisors) {
        QJsonArray notes;
        for (const ScriptedNote &note : advisor.notes)
            notes.append(noteObject(note));
        entries.append(QJsonObject{{"advisor", advisor.id}, {"notes", notes}});
    }
    return answerWith(entries, {});
}

Answer discussionAnswer(const QList<ScriptedReply> &replies)
{
    QJsonArray entries;
    for (const ScriptedReply &reply : replies) {
        entries.append(QJsonObject{{"thread", reply.thread},
                                   {"from", reply.from},
                                   {"to", reply.to},
                                   {"stance", reply.stance},
                                   {"text", reply.text}});
    }
    return answerWith({}, entries);
}

Answer held(Answer answer, const QString &text)
{
    Q_ASSERT(answer.text.contains(text));
    answer.holdAfter = text;
    return answer;
}

Answer cutOffAfter(Answer answer, const QString &text)
{
    Q_ASSERT(answer.text.contains(text));
    answer.text.truncate(answer.text.indexOf(text) + text.size());
    answer.ending = Ending::OutputLimit;
    return answer;
}

} // namespace stet::test
