#include "ui/models/modelplaces.h"

#include "base/tr.h"

namespace stet {

QList<ModelPlace> modelPlaces(const Catalogue &catalogue)
{
    const auto hosted = [](Provider provider, const Preset &server) {
        return ModelPlace{
            provider,
            ModelKind::Chat,
            server.name,
            Tr::tr("Strong models, paid for by use. The text that you review is sent to %1, and Stet "
                   "asks before it first does so. Make an API key at %2.")
                .arg(server.name, server.keyPage),
            server.address,
            true};
    };
    QList<ModelPlace> places{
        {Provider::Ollama, ModelKind::Chat, Tr::tr("On this computer"),
         Tr::tr("Free and private. Ollama, a separate program, runs a model that you download once.")},
        hosted(Provider::Anthropic, {providerTitle(Provider::Anthropic), {}, "platform.claude.com"}),
        hosted(Provider::OpenAi, {providerTitle(Provider::OpenAi), {}, "platform.openai.com"})};
    for (const Preset &preset : catalogue.presets()) {
        const ModelPlace local{
            Provider::Compatible, ModelKind::Chat, preset.name,
            Tr::tr("Free, on this computer. Load a model in %1, and start its server.").arg(preset.name),
            preset.address};
        places.append(preset.keyPage.isEmpty() ? local : hosted(Provider::Compatible, preset));
    }
    return places
           + QList<ModelPlace>{
               {Provider::Compatible, ModelKind::Chat, Tr::tr("Another server"),
                Tr::tr("Any server that speaks as OpenAI’s does.")},
               {Provider::Builtin, ModelKind::Chat, Tr::tr("No model"),
                Tr::tr("Only the built-in checks: precise rules for spelling, grammar and wordiness. They "
                       "need no "
                       "setting up and send nothing, but cannot judge a story or an argument.")},
               {Provider::Ollama, ModelKind::Embedding, Tr::tr("Embeddings (optional)"),
                Tr::tr("A small extra model, run by Ollama, that compares passages by their meaning. Reviews "
                       "do not "
                       "use one. Leave the name empty for none.")}};
}

} // namespace stet
