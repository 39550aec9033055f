#include "base/tr.h"
#include "cli/command.h"
#include "cli/json.h"
#include "manuscript/markdown.h"
#include "text/codepoints.h"

namespace stet::cli {
namespace {

Json outlineJson(const Manuscript &manuscript)
{
    const CodePoints codePoints(manuscript.text());
    Json scenes = Json::array();
    for (const OutlineEntry &scene : manuscript.scenes()) {
        const Range range = codePoints.fromUnits(scene.range);
        scenes.push_back({{"number", scenes.size() + 1},
                          {"label", orNull(scene.label)},
                          {"heading", scene.heading},
                          {"range_start", range.start},
                          {"range_end", range.end},
                          {"words", scene.words},
                          {"characters", Json::array()}});
    }
    return {{"words", manuscript.words()}, {"scenes", scenes}, {"characters", Json::array()}};
}

JobPtr<ExitCode> printOutline(const Invocation &call)
{
    const auto document = call.workspace.open(call.arguments.first());
    if (!document)
        return ended(fail(document.error()));
    const Manuscript manuscript = (*document)->manuscript();
    if (call.format == Format::Json) {
        call.console.print(toText(outlineJson(manuscript)));
        return ended(ExitCode::Done);
    }
    const auto words = [](qsizetype count) { return Tr::tr("%Ln word(s)", nullptr, int(count)); };
    int number = 0;
    for (const OutlineEntry &scene : manuscript.scenes()) {
        const bool isMarkdown = call.format == Format::Markdown;
        call.console.print(
            QString("%1. %2 (%3)")
                .arg(++number, isMarkdown ? 0 : 3)
                .arg(isMarkdown ? escapeMarkdown(scene.heading) : scene.heading, words(scene.words)));
    }
    call.console.print(u'\n' + Tr::tr("In all: %1").arg(words(manuscript.words())));
    return ended(ExitCode::Done);
}

} // namespace

Command outlineCommand()
{
    return {.name = "outline",
            .summary = Tr::tr("List the chapters, with their lengths."),
            .arguments = {"FILE"},
            .run = printOutline};
}

} // namespace stet::cli
