#include "llm/providers/completionsadapter.h"

namespace stet {
namespace {

/// The fields are llama.cpp's, OpenRouter's and vLLM's.
Abilities abilitiesIn(const QJsonValue &entry)
{
    Abilities said{.contextTokens = statedContext(
                       std::max({entry[u"meta"][u"n_ctx"].toInteger(), entry[u"context_length"].toInteger(),
                                 entry[u"max_model_len"].toInteger()}))};
    if (const QJsonArray takes = entry[u"supported_parameters"].toArray(); !takes.isEmpty()) {
        said.schemas = takes.contains("structured_outputs") ? SchemaSupport::Enforced
                       : takes.contains("response_format")  ? SchemaSupport::AnyJson
                                                            : SchemaSupport::None;
        said.hasTools = takes.contains("tools");
        said.thinks = takes.contains("reasoning");
        said.hasLogProbabilities = takes.contains("logprobs");
    }
    return said;
}

class CompatibleAdapter final : public CompletionsAdapter {
public:
    CompatibleAdapter(QString model, bool isNearby)
        : CompletionsAdapter(std::move(model)), m_isNearby(isNearby)
    {
    }

    [[nodiscard]] std::optional<HttpRequest> describeRequest(const QString & /*model*/) const override
    {
        return listRequest({});
    }

    [[nodiscard]] Description readDescription(const QJsonValue &body) const override
    {
        Description description;
        const QList<QJsonValue> entries = valuesOf(body[u"data"]);
        for (const QJsonValue &entry : entries) {
            if (entries.size() == 1
                || entry[u"id"] == modelName()) // A server with one model answers to any name.
                description.abilities = abilitiesIn(entry);
        }
        if (m_isNearby && !description.abilities.contextTokens)
            description.followUp = HttpRequest{.path = "/api/v1/models", .isFromRoot = true};
        return description;
    }

    /// LM Studio loads a model with far less than its context, and may answer a longer prompt with silence.
    void readFollowUp(const QJsonValue &body, Description &description) const override
    {
        for (const QJsonValue &model : valuesOf(body[u"models"])) {
            for (const QJsonValue &loaded : valuesOf(model[u"loaded_instances"])) {
                if (model[u"key"] == modelName() || loaded[u"id"] == modelName())
                    description.abilities.contextTokens =
                        statedContext(loaded[u"config"][u"context_length"].toInteger());
            }
        }
    }

private:
    [[nodiscard]] Json ownFields(const ChatRequest &request, const ModelInfo & /*model*/) const override
    {
        return {{"max_tokens", request.outputTokens}, {"messages", plainMessages(request.prompt)}};
    }

    [[nodiscard]] Json options(const ChatRequest &request, const ModelInfo &model) const override
    {
        Json fields = Json::object();
        if (!model.effort.isEmpty())
            fields["reasoning_effort"] = model.effort;
        if (request.copiesText)
            fields.update({{"temperature", 0}, {"presence_penalty", 0}, {"logprobs", true}});
        // Thoughts on every few sentences would take ten times as long as their copy.
        if (request.copiesText && model.abilities.thinks.value_or(false))
            fields["chat_template_kwargs"] = {{"enable_thinking", false}};
        return fields;
    }

    bool m_isNearby;
};

} // namespace

std::unique_ptr<Adapter> makeCompatibleAdapter(const QString &model, bool isNearby)
{
    return std::make_unique<CompatibleAdapter>(model, isNearby);
}

} // namespace stet
