#include "base/tr.h"
#include "cli/json.h"
#include "workspace/activity/activityreport.h"

namespace stet::cli {
namespace {

Json timeAsJson(const QDateTime &time)
{
    return orNull(time.toString(Qt::ISODateWithMs));
}

Json amountsAsJson(const Totals &totals)
{
    // Zeros and unknowns add up to an unknown.
    const bool isPriced = totals.cost.unknown == 0 || totals.cost.sum > 0;
    return {{"input_tokens", orNull(totals.input.value())},
            {"cached_tokens", orNull(totals.cached.value())},
            {"cache_write_tokens", orNull(totals.cacheWrite.value())},
            {"output_tokens", orNull(totals.output.value())},
            {"cost_usd", isPriced ? Json(totals.cost.sum) : Json()},
            {"cache_saving_usd", orNull(totals.cacheSaving.value())}};
}

Json totalsAsJson(const Totals &totals)
{
    Json json{{"calls", totals.calls}, {"calls_of_unknown_cost", totals.cost.unknown}};
    json.update(amountsAsJson(totals));
    return json;
}

Json callAsJson(const CallRecord &call, int tier)
{
    Json json{{"request_id", call.requestId},
              {"purpose", call.purpose},
              {"tier", tier},
              {"status", callStatusNames[call.status]},
              {"attempt", call.attempt},
              {"provider", providerNames[call.provider]},
              {"model", call.model},
              {"started", timeAsJson(call.started)},
              {"first_token", timeAsJson(call.firstToken)},
              {"ended", timeAsJson(call.ended)},
              {"error", orNull(call.error)}};
    json.update(amountsAsJson(totalsOf({call})));
    for (const PartSize &part : call.parts) {
        json["prompt_parts"].push_back(
            {{"name", part.name}, {"characters", part.characters}, {"estimated_tokens", part.tokens}});
    }
    json["turns_left_out"] = call.truncation ? Json(call.truncation->turnsLeftOut) : Json();
    json["tokens_saved"] = call.truncation ? Json(call.truncation->tokensSaved) : Json();
    json["prompt"] = orNull(call.prompt);
    json["reply"] = orNull(call.reply);
    return json;
}

Json runAsJson(const Run &run)
{
    return {{"run_id", run.id},
            {"started", timeAsJson(run.started)},
            {"document", orNull(run.document)},
            {"totals", totalsAsJson(totalsOf(run.calls))}};
}

Json reportAsJson(const Run &run)
{
    Json json = runAsJson(run);
    json["calls"] = Json::array();
    for (const Tier &tier : tiersOf(run)) {
        for (const CallRecord &call : tier.calls)
            json["calls"].push_back(callAsJson(call, tier.number));
    }
    return json;
}

Json overviewAsJson(const QList<Run> &runs)
{
    Json json{{"totals", totalsAsJson(totalsOf(runs))}, {"days", Json::array()}, {"runs", Json::array()}};
    for (const auto &[day, totals] : totalsByDay(runs))
        json["days"].push_back({{"day", day.toString(Qt::ISODate)}, {"totals", totalsAsJson(totals)}});
    for (const Run &run : runs)
        json["runs"].push_back(runAsJson(run));
    return json;
}

template<typename T>
JobPtr<ExitCode> printWhenRead(const Invocation &call, JobPtr<T> reading, Json (*asJson)(const T &),
                               QString (*asProse)(const T &, activity::Markup))
{
    const auto print = [&call, asJson, asProse](const T &value) {
        const auto markup =
            call.format == Format::Markdown ? activity::Markup::Markdown : activity::Markup::Plain;
        call.console.print(call.format == Format::Json ? toText(asJson(value)) : asProse(value, markup));
        return ExitCode::Done;
    };
    return mapped<T, ExitCode>(std::move(reading),
                               [print](const Result<T> &read) { return read.map(print); });
}

JobPtr<ExitCode> showActivity(const Invocation &call)
{
    ActivityLog &log = call.workspace.activity();
    if (call.arguments.isEmpty())
        return printWhenRead(call, log.runs(), overviewAsJson, activity::overview);
    return printWhenRead(call, log.run(call.arguments.first()), reportAsJson, activity::report);
}

} // namespace

Command activityCommand()
{
    return {.name = "activity",
            .summary = Tr::tr("List the runs, or report every call of one."),
            .arguments = {"[RUN_ID]"},
            .run = showActivity};
}

} // namespace stet::cli
