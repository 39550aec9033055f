#include "llm/adapter.h"

#include <QJsonArray>

namespace stet {

HttpHeaders Adapter::headers(const QString &key) const
{
    if (key.isEmpty())
        return {};
    return {{"Authorization", "Bearer " + key.toLatin1()}};
}

qint64 readCount(const QJsonValue &value, qint64 otherwise)
{
    return std::clamp<qint64>(value.toInteger(otherwise), 0, std::numeric_limits<qint32>::max());
}

QJsonArray plainMessages(const Prompt &prompt)
{
    const QString rest = prompt.sharedText() + "\n\n" + prompt.taskText();
    return {QJsonObject{{"role", "system"}, {"content", prompt.instructions}},
            QJsonObject{{"role", "user"}, {"content", rest}}};
}

QJsonArray contentBlocks(const Prompt &prompt, QJsonObject cacheMark)
{
    cacheMark.insert("type", "text");
    cacheMark.insert("text", prompt.sharedText());
    return {cacheMark, QJsonObject{{"type", "text"}, {"text", prompt.taskText()}}};
}

} // namespace stet
