#include "llm/abilities/fitting.h"

#include "base/resource.h"
#include "base/tr.h"
#include "llm/access.h"

namespace stet {

ChatRequest fittedTo(const ModelChoice &choice, const ModelInfo &model, ChatRequest request)
{
    constexpr qint64 longestThought = 32'768;
    constexpr qint64 longestThoughtOnCopy = 2048;
    const auto room = [&] { return model.contextTokens - estimateTokens(request.text()); };
    if (!request.format.schema.isEmpty() && !model.abilities.takesSchema()) {
        request.prompt.task.append(
            {"schema", fillTemplate(resourceText("prompts/schema.md"),
                                    {{"schema", QString::fromUtf8(request.format.schema)}})});
        request.outputTokens = std::min(request.outputTokens, std::max(room(), request.outputTokens / 2));
    }
    const bool thinks = model.abilities.thinks.value_or(false) || !model.effort.isEmpty()
                        || (model.needsThinkingForSchema && !request.format.schema.isEmpty());
    if (thinks && !needsKey(choice.provider)) {
        // A server elsewhere may reject more than the model's own limit.
        const qint64 most = request.copiesText    ? request.outputTokens + longestThoughtOnCopy
                            : mayRunOnCpu(choice) ? longestThought
                                                  : model.outputTokens;
        request.outputTokens = std::max(request.outputTokens, std::min(room(), most));
    }
    return request;
}

QStringList concessionsOf(const ModelChoice &choice, const ModelInfo &model, const ChatRequest &request)
{
    QStringList said;
    if (!request.format.schema.isEmpty() && !model.abilities.takesSchema())
        said.append(Tr::tr("The server takes no schema for “%1”, so Stet asks for the form in words and "
                           "checks each reply.")
                        .arg(choice.model));
    if (!request.format.schema.isEmpty() && model.needsThinkingForSchema)
        said.append(Tr::tr("This Ollama keeps “%1” to a schema only if it thinks first, which is slow. "
                           "Ollama 0.31.2 or later does not need that.")
                        .arg(choice.model));
    if (!model.abilities.rejectedParameters.isEmpty())
        said.append(Tr::tr("The server rejects some options for “%1”, so Stet leaves them out: %2.")
                        .arg(choice.model, model.abilities.rejectedParameters.join(", ")));
    return said;
}

Abilities shownBy(const ModelInfo &model, const ChatRequest &request, const ModelReply &reply)
{
    Abilities shown;
    if (!request.format.schema.isEmpty())
        shown.schemas = model.abilities.schemas.value_or(SchemaSupport::Enforced);
    if (!reply.calls.isEmpty())
        shown.hasTools = true;
    if (request.copiesText && !reply.text.isEmpty())
        shown.hasLogProbabilities = !reply.choices.isEmpty();
    return shown;
}

} // namespace stet
