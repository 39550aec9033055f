#include "llm/providers/completionsadapter.h"

namespace stet {
namespace {

class OpenAiAdapter final : public CompletionsAdapter {
public:
    using CompletionsAdapter::CompletionsAdapter;

private:
    [[nodiscard]] Json ownFields(const ChatRequest &request, const ModelInfo &model) const override
    {
        Json mark;
        if (request.isCached && model.hasCacheMarks
            && !model.abilities.rejectedParameters.contains("prompt_cache_options"))
            mark["prompt_cache_breakpoint"] = {{"mode", "explicit"}};
        const Json opening{Json{{"role", "developer"}, {"content", request.prompt.instructions}},
                           Json{{"role", "user"}, {"content", contentBlocks(request.prompt, mark)}}};
        Json fields{{"max_completion_tokens", request.outputTokens}, {"messages", opening}};
        if (!model.effort.isEmpty() && !request.tools.isEmpty()) // Tools and reasoning do not mix here.
            fields["reasoning_effort"] = "none";
        return fields;
    }

    [[nodiscard]] Json options(const ChatRequest &request, const ModelInfo &model) const override
    {
        Json fields{{"store", false}};
        if (!model.effort.isEmpty() && request.tools.isEmpty())
            fields["reasoning_effort"] = model.effort;
        if (model.hasCacheMarks) // Or OpenAI marks the end of the task, and every request pays for a write.
            fields["prompt_cache_options"] = {{"mode", "explicit"}};
        return fields;
    }
};

} // namespace

std::unique_ptr<Adapter> makeOpenAiAdapter(const QString &model)
{
    return std::make_unique<OpenAiAdapter>(model);
}

} // namespace stet
