#include "review/discussion.h"

#include "llm/json/jsonvalues.h"
#include "llm/modeltext.h"
#include "review/sources/noteplacer.h"

namespace stet {

Discussion readDiscussion(const QJsonObject &answer, const QList<Cluster> &clusters)
{
    constexpr qsizetype longestThread = 50;
    Discussion discussion{.replies = QList<QList<Reply>>(clusters.size())};
    for (const QJsonValue &written : valuesOf(answer[u"replies"])) {
        const qint64 index = std::max<qint64>(written[u"thread"].toInteger(), 0) - 1;
        const QStringList speakers = modelSpeakers(clusters.value(index));
        const Reply reply{.from = matchAdvisorId(speakers, written[u"from"].toString()),
                          .to = matchAdvisorId(speakers, written[u"to"].toString()),
                          .stance = stanceNames.parse(written[u"stance"].toString()),
                          .text = readableText(written[u"text"]).trimmed()};
        if (!reply.stance || reply.from.isEmpty() || reply.to.isEmpty() || reply.from == reply.to
            || discussion.replies[index].size() == longestThread)
            ++discussion.strays;
        else if (!discussion.replies[index].contains(reply))
            discussion.replies[index].append(reply);
    }
    return discussion;
}

} // namespace stet
