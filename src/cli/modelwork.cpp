#include "cli/modelwork.h"

#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/json.h"
#include "text/codepoints.h"

#include <QRegularExpression>

namespace stet::cli::modelwork {
namespace {

void printPreview(const Invocation &call, const ModelChoice &model, const SendPreview &preview)
{
    if (call.format == Format::Json) {
        Json requests = Json::array();
        for (const Prompt &prompt : preview.prompts)
            requests.push_back({{"prompt", prompt.text()},
                                {"characters", CodePoints(prompt.text()).count()},
                                {"estimated_tokens", prompt.estimatedTokens()}});
        call.console.print(toText({{"provider", providerNames[model.provider]},
                                   {"model", orNull(model.model)},
                                   {"base_url", orNull(model.baseUrl.toDisplayString())},
                                   {"leaves_computer", preview.leavesComputer},
                                   {"words", preview.words},
                                   {"estimated_input_tokens", preview.inputTokens},
                                   {"estimated_calls", preview.requests},
                                   {"estimated_cost_usd", orNull(preview.cost)},
                                   {"requests", requests}}));
        return;
    }
    if (model.provider == Provider::Builtin) {
        call.console.print(Tr::tr("The built-in checks run on this computer, and send nothing."));
        return;
    }
    int number = 0;
    for (const Prompt &prompt : preview.prompts) {
        call.console.print(Tr::tr("===== Request %1: %L2 characters, about %L3 tokens =====")
                               .arg(++number)
                               .arg(CodePoints(prompt.text()).count())
                               .arg(prompt.estimatedTokens()));
        call.console.print(prompt.text() + u'\n');
    }
    call.console.print(
        Tr::tr(
            "%n request(s) with %L1 words, about %L2 tokens in all, would go to %3 at %4. Nothing was sent.",
            nullptr, number)
            .arg(preview.words)
            .arg(preview.inputTokens)
            .arg(model.model, model.baseUrl.toDisplayString()));
    if (preview.requests > number)
        call.console.print(Tr::tr("With discussions and the like, the review would make up to %n request(s).",
                                  nullptr, preview.requests));
    if (preview.cost)
        call.console.print(Tr::tr("Estimated cost: $%L1.").arg(*preview.cost, 0, 'f', 3));
}

} // namespace

Result<Range> parseRange(const QString &option, QStringView text)
{
    static const QRegularExpression form(R"(^(\d{1,12}):(\d{1,12})$)");
    const CodePoints codePoints(text);
    const auto match = form.match(option);
    const Range range{match.captured(1).toLongLong(), match.captured(2).toLongLong()};
    if (range.start >= range.end || range.end > codePoints.count()) {
        return fail(
            ErrorCode::BadInput, Tr::tr("“%1” is not a range in this text.").arg(option),
            Tr::tr("Give START:END, with START before END and END at most %1.").arg(codePoints.count()));
    }
    return codePoints.toUnits(range);
}

void announce(const Invocation &call, const ModelChoice &model, const SendPreview &preview)
{
    ModelService &models = call.workspace.models();
    if (models.consent().isNeeded(model, preview))
        call.console.tell(describeSending(model, preview));
    if (const QString caveat = models.offlineCaveat(model); !caveat.isEmpty())
        call.console.warn(caveat);
}

std::optional<Result<ExitCode>> endBeforeSending(const Invocation &call, const ClientPtr &client,
                                                 const SendPreview &preview)
{
    const ModelChoice model = client ? client->choice() : ModelChoice();
    if (call.parser.isSet("dry-run")) {
        printPreview(call, model, preview);
        return ExitCode::Done;
    }
    if (const Result<void> allowed = client ? client->permission() : Result<void>(); !allowed)
        return fail(allowed.error());
    announce(call, model, preview);
    return {};
}

void tellRetry(const Invocation &call, const RetryWait &wait)
{
    const int seconds = qRound(double(call.workspace.clock().now().msecsTo(wait.until)) / 1000);
    call.console.tell(wait.cause.message + u' ' + Tr::tr("Trying again in %n second(s).", nullptr, seconds));
}

JobPtr<ClientPtr> prepare(const Invocation &call, Book &book)
{
    return chain<Book *, ClientPtr>(book.whenLoaded(),
                                    [&call](Book *) { return call.workspace.models().client(); });
}

} // namespace stet::cli::modelwork
