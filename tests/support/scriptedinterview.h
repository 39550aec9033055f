#pragma once

#include "support/jsonanswer.h"

#include <QRegularExpression>

namespace stet::test {

/// The model's side of one step. `covered` has the words of the answer that cover each topic.
[[nodiscard]] inline Answer interviewAnswer(const QString &topic, const QString &question,
                                            const QMap<QString, QString> &covered = {},
                                            const QStringList &terms = {})
{
    QJsonArray claims;
    for (const auto [name, words] : covered.asKeyValueRange())
        claims.append(QJsonObject{{"topic", name}, {"words", words}});
    return jsonAnswer({{"covered", claims},
                       {"protected_terms", QJsonArray::fromStringList(terms)},
                       {"topic", topic},
                       {"question", question}});
}

/// A responder that is never satisfied, and so keeps an interview going for as long as it may.
struct TirelessInterviewer {
    int asked = 0;

    Answer operator()(const Chat &chat)
    {
        static const QRegularExpression firstOpen(R"(uncovered: (?!none)(\w+))");
        const QString topic = firstOpen.match(chat.prompt).captured(1);
        return interviewAnswer(topic.isEmpty() ? QString("keep") : topic,
                               QString("And what of point %1?").arg(++asked));
    }
};

} // namespace stet::test
