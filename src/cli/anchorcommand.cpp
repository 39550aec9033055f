#include "base/tr.h"
#include "cli/json.h"
#include "text/codepoints.h"

namespace stet::cli {
namespace {

QString stringIn(const Json &object, const char *key)
{
    const auto field = object.find(key);
    return field != object.end() && field->is_string() ? QString::fromStdString(field->get<std::string>())
                                                       : QString();
}

Json parseRequest(const QByteArray &line)
{
    constexpr int deepest = 64; // Copying and printing the id recurse.
    return Json::parse(
        line.begin(), line.end(), [](int depth, Json::parse_event_t, Json &) { return depth < deepest; },
        false);
}

JobPtr<ExitCode> placeQuotes(const Invocation &call)
{
    const auto book = call.workspace.open(call.arguments.first());
    if (!book)
        return ended(fail(book.error()));
    const Anchorer anchorer((*book)->text());
    const CodePoints codePoints((*book)->text());

    ExitCode exitCode = ExitCode::Done;
    for (int number = 1; const auto line = call.console.readLine(); ++number) {
        if (line->trimmed().isEmpty())
            continue;
        const Json request = parseRequest(*line);
        if (!request.contains("quote") || !request["quote"].is_string()) {
            call.console.tell(Tr::tr("Line %1 is not a JSON object with a “quote”.").arg(number));
            exitCode = ExitCode::WrongUsage;
            if (!request.is_object())
                continue;
        }
        const Anchor anchor = anchorer.locate(
            {stringIn(request, "quote"), stringIn(request, "before"), stringIn(request, "after")});
        const Range range = codePoints.fromUnits(anchor.range);
        const auto offset = [&](qsizetype value) { return isPlaced(anchor.match) ? Json(value) : Json(); };
        call.console.print(toText({{"id", request.value("id", Json())},
                                   {"start", offset(range.start)},
                                   {"end", offset(range.end)},
                                   {"match", matchNames[anchor.match]}},
                                  -1));
    }
    return ended(exitCode);
}

} // namespace

Command anchorCommand()
{
    return {.name = "anchor",
            .summary = Tr::tr("Place quotes, given one JSON object a line on standard input."),
            .arguments = {"FILE"},
            .run = placeQuotes};
}

} // namespace stet::cli
