#include "base/tr.h"
#include "cli/json.h"
#include "manuscript/markdown.h"
#include "workspace/models/trialwording.h"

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

Json scoreAsJson(const TrialScore &score)
{
    return {{"found", score.found},
            {"false_alarms", score.falseAlarms},
            {"finished", score.hasFinished},
            {"chapter_minutes", orNull(score.chapterMinutes)}};
}

void printTrial(const Invocation &call, const ModelChoice &choice, const TrialResult &trial)
{
    const QString way = proofreadingNames[call.workspace.models().proofreadingOf(choice)];
    if (call.format == Format::Json) {
        call.console.print(toText({{"provider", providerNames[choice.provider]},
                                   {"model", choice.model},
                                   {"faults", trial.faults},
                                   {"chapter_words", trialChapterWords},
                                   {"batch", scoreAsJson(trial.batch)},
                                   {"copy_edit", trial.copyEdit ? scoreAsJson(*trial.copyEdit) : Json()},
                                   {"proofreading", way},
                                   {"continuity",
                                    {{"pairs", trial.continuity.pairs},
                                     {"right", trial.continuity.right},
                                     {"passed", trial.continuity.passes()}}},
                                   {"verdict", wording::verdict(trial)}}));
        return;
    }
    call.console.print(wording::verdict(trial) + u'\n');
    for (const QString &line : wording::scores(trial))
        call.console.print(call.format == Format::Markdown ? "- " + line : line);
    call.console.print(u'\n' + Tr::tr("Reviews with this model will use --proofreading %1.").arg(way));
}

JobPtr<ExitCode> tryModel(const Invocation &call, const ModelChoice &choice)
{
    if (choice.model.isEmpty())
        return ended(fail(ErrorCode::BadInput, Tr::tr("A trial needs a model."),
                          Tr::tr("Choose one in the window, or give --model.")));
    call.console.tell(Tr::tr("Trying it on a passage of Stet’s own. This takes a minute or two…"));
    return mapped<TrialResult, ExitCode>(call.workspace.tryModel(choice),
                                         [&call, choice](const Result<TrialResult> &trial) {
                                             return trial.map([&](const TrialResult &result) {
                                                 printTrial(call, choice, result);
                                                 return ExitCode::Done;
                                             });
                                         });
}

JobPtr<ExitCode> listModels(const Invocation &call)
{
    ModelService &service = call.workspace.models();
    const Result<ModelChoice> choice = service.choice();
    if (!choice)
        return ended(fail(choice.error()));
    if (call.parser.isSet("trial"))
        return tryModel(call, *choice);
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
    return {.name = "models",
            .summary = Tr::tr("List a provider’s chat models."),
            .options = {{"trial", Tr::tr("Instead, try the chosen model on a passage with known faults.")}},
            .run = listModels};
}

} // namespace stet::cli
