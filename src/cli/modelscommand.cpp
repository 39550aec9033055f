#include "base/tr.h"
#include "cli/json.h"
#include "manuscript/markdown.h"

#include <QLocale>

namespace stet::cli {
namespace {

Json modelsAsJson(const ModelChoice &choice, const QList<ListedModel> &models)
{
    Json list = Json::array();
    for (const ListedModel &model : models) {
        list.push_back({{"name", model.name},
                        {"title", orNull(model.title)},
                        {"bytes", model.bytes > 0 ? Json(model.bytes) : Json()},
                        {"cloud", model.isForwarded}});
    }
    return {{"provider", providerNames[choice.provider]},
            {"base_url", orNull(choice.baseUrl.toDisplayString())},
            {"models", list}};
}

void printModels(const Invocation &call, const ModelChoice &choice, const QList<ListedModel> &models)
{
    if (call.format == Format::Json) {
        call.console.print(toText(modelsAsJson(choice, models)));
        return;
    }
    for (const ListedModel &model : models) {
        QStringList facts{model.title.simplified()};
        if (model.isForwarded)
            facts.append(Tr::tr("runs in the cloud"));
        else if (model.bytes > 0)
            facts.append(QLocale().formattedDataSize(model.bytes, 1, QLocale::DataSizeSIFormat));
        const QString line =
            (model.name.simplified().leftJustified(32) + facts.join(u' ').trimmed().prepend(u' ')).trimmed();
        call.console.print(call.format == Format::Markdown ? "- " + escapeMarkdown(line.simplified()) : line);
    }
    if (choice.provider == Provider::Builtin)
        call.console.tell(Tr::tr("The built-in checks use no model. Give --provider to list another’s."));
    else if (models.isEmpty())
        call.console.tell(Tr::tr("%1 lists no chat models.").arg(choice.baseUrl.toDisplayString()));
}

JobPtr<ExitCode> listModels(const Invocation &call)
{
    ModelService &service = call.workspace.models();
    const Result<ModelChoice> choice = service.choice();
    if (!choice)
        return ended(fail(choice.error()));
    const auto print = [&call, choice = *choice](const QList<ListedModel> &models) {
        printModels(call, choice, models);
        return ExitCode::Done;
    };
    if (choice->provider == Provider::Builtin)
        return ended(print({}));
    return mapped<QList<ListedModel>, ExitCode>(
        service.listModels(*choice),
        [print](const Result<QList<ListedModel>> &models) { return models.map(print); });
}

} // namespace

Command modelsCommand()
{
    return {.name = "models", .summary = Tr::tr("List a provider’s chat models."), .run = listModels};
}

} // namespace stet::cli
