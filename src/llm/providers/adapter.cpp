#include "llm/providers/adapter.h"

#include <QJsonArray>

namespace stet {

QJsonObject RawBlock::whole() const
{
    QJsonObject block = fields;
    for (const auto &[name, text] : growing.asKeyValueRange())
        block.insert(name, block.value(name).toString() + text);
    return block;
}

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
    const QString rest =
        prompt.shared.isEmpty() ? prompt.taskText() : prompt.sharedText() + "\n\n" + prompt.taskText();
    return {QJsonObject{{"role", "system"}, {"content", prompt.instructions}},
            QJsonObject{{"role", "user"}, {"content", rest}}};
}

QJsonArray functionTools(const QList<ToolSpec> &tools, JsonWriter &writer)
{
    QJsonArray all;
    for (const ToolSpec &tool : tools) {
        const QJsonObject function{{"name", tool.name},
                                   {"description", tool.description},
                                   {"parameters", writer.verbatim(tool.parameters)}};
        all.append(QJsonObject{{"type", "function"}, {"function", function}});
    }
    return all;
}

QString resultText(const ToolResult &result)
{
    return result.isError ? "Error: " + result.text : result.text;
}

QJsonArray contentBlocks(const Prompt &prompt, QJsonObject cacheMark)
{
    const QJsonObject task{{"type", "text"}, {"text", prompt.taskText()}};
    if (prompt.shared.isEmpty()) // An empty block is refused.
        return {task};
    cacheMark.insert("type", "text");
    cacheMark.insert("text", prompt.sharedText());
    return {cacheMark, task};
}

} // namespace stet
