#include "llm/request.h"

#include "llm/json/jsonvalues.h"

namespace stet {
namespace {

QString joinParts(const QList<PromptPart> &parts)
{
    QStringList texts;
    for (const PromptPart &part : parts)
        texts.append(part.text);
    return texts.join("\n\n");
}

/// In hundredths of a token. Vocabularies hold whole English words, pieces of words in other alphabets,
/// and often only the bytes of anything rarer.
int weightOf(QChar c)
{
    if (c.unicode() < 0x80)
        return c.isLetter() || c == u' ' ? 28 : 90;
    if (c.unicode() < 0x800)
        return 80;
    return 150;
}

/// The request's prompt, with its tools and rounds written out as further parts.
Prompt wholePrompt(const ChatRequest &request)
{
    QStringList tools;
    for (const ToolSpec &tool : request.tools)
        tools.append(tool.name + ": " + tool.description + u' ' + QString::fromUtf8(tool.parameters));
    QStringList calls;
    for (const ToolRound &round : request.rounds) {
        if (!round.reply.text.isEmpty())
            calls.append(round.reply.text);
        for (qsizetype i = 0; i < round.results.size(); ++i)
            calls << round.reply.calls[i].name + u' ' + round.reply.calls[i].arguments
                  << round.results[i].text;
    }
    Prompt prompt = request.prompt;
    if (!tools.isEmpty())
        prompt.shared.prepend({"tools", tools.join(u'\n')});
    if (!calls.isEmpty())
        prompt.task.append({"tool results", calls.join("\n\n")});
    return prompt;
}

} // namespace

Result<QJsonObject> ToolCall::parsedArguments() const
{
    return QStringView(arguments).trimmed().isEmpty() ? QJsonObject() : parseObject(arguments.toUtf8());
}

QString ChatRequest::text() const
{
    return wholePrompt(*this).text();
}

QList<PartSize> ChatRequest::sizes() const
{
    return wholePrompt(*this).sizes();
}

QString Prompt::sharedText() const
{
    return joinParts(shared);
}

QString Prompt::taskText() const
{
    return joinParts(task);
}

QString Prompt::text() const
{
    return instructions + "\n\n" + joinParts(shared + task);
}

QList<PartSize> Prompt::sizes() const
{
    QList<PartSize> all{{"instructions", instructions.size(), estimateTokens(instructions)}};
    for (const PromptPart &part : shared + task)
        all.append({part.name, part.text.size(), estimateTokens(part.text)});
    return all;
}

qint64 Prompt::estimatedTokens() const
{
    qint64 total = 0;
    for (const PartSize &part : sizes())
        total += part.tokens;
    return total;
}

qint64 estimateTokens(QStringView text)
{
    qint64 weight = 0;
    for (const QChar c : text)
        weight += weightOf(c);
    return (weight + 99) / 100;
}

} // namespace stet
