#include "llm/providers/adapter.h"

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

QList<TokenChoice> readChoices(const QJsonValue &tokens)
{
    const auto tokenOf = [](const QJsonValue &token) {
        return TokenChoice::Token{token[u"token"].toString(), token[u"logprob"].toDouble()};
    };
    QList<TokenChoice> choices;
    for (const QJsonValue &token : valuesOf(tokens)) {
        choices.append({tokenOf(token)});
        std::ranges::transform(valuesOf(token[u"top_logprobs"]), std::back_inserter(choices.last().likeliest),
                               tokenOf);
    }
    return choices;
}

Json plainMessages(const Prompt &prompt)
{
    const QString rest =
        prompt.shared.isEmpty() ? prompt.taskText() : prompt.sharedText() + "\n\n" + prompt.taskText();
    return {{{"role", "system"}, {"content", prompt.instructions}}, {{"role", "user"}, {"content", rest}}};
}

Json functionTools(const QList<ToolSpec> &tools)
{
    Json all = Json::array();
    for (const ToolSpec &tool : tools) {
        const Json function{{"name", tool.name},
                            {"description", tool.description},
                            {"parameters", Json::parse(tool.parameters)}};
        all.push_back({{"type", "function"}, {"function", function}});
    }
    return all;
}

QString resultText(const ToolResult &result)
{
    return result.isError ? "Error: " + result.text : result.text;
}

Json contentBlocks(const Prompt &prompt, Json cacheMark)
{
    const Json task{{"type", "text"}, {"text", prompt.taskText()}};
    if (prompt.shared.isEmpty()) // An empty block is refused.
        return Json::array({task});
    cacheMark["type"] = "text";
    cacheMark["text"] = prompt.sharedText();
    return Json::array({cacheMark, task});
}

} // namespace stet
