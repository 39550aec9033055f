#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/command.h"
#include "cli/json.h"
#include "manuscript/cast.h"
#include "manuscript/markdown.h"
#include "text/codepoints.h"

namespace stet::cli {
namespace {

Json outlineJson(const Manuscript &manuscript, const Cast &cast)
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
    Json characters = Json::array();
    for (const CastMember &member : cast) {
        Json numbers = Json::array();
        for (const qsizetype scene : member.scenes.keys()) {
            numbers.push_back(scene + 1);
            scenes[size_t(scene)]["characters"].push_back(member.name);
        }
        characters.push_back({{"name", member.name},
                              {"scenes", numbers},
                              {"speeches", member.speeches},
                              {"forms", member.forms}});
    }
    return {{"words", manuscript.words()}, {"scenes", scenes}, {"characters", characters}};
}

void printOutlineText(const Invocation &call, const Manuscript &manuscript, const Cast &cast)
{
    const bool isMarkdown = call.format == Format::Markdown;
    const bool isScript = manuscript.syntax() == Syntax::Fountain;
    const auto shown = [=](const QString &text) { return isMarkdown ? escapeMarkdown(text) : text; };
    const auto words = [](qsizetype count) { return Tr::tr("%Ln word(s)", nullptr, int(count)); };
    int number = 0;
    for (const OutlineEntry &scene : manuscript.scenes()) {
        const bool printsOther =
            isScript && !scene.label.isEmpty() && scene.label != QString::number(number + 1);
        const QString label = printsOther ? scene.label + u' ' : QString();
        call.console.print(QString("%1. %2 (%3)")
                               .arg(++number, isMarkdown ? 0 : 3)
                               .arg(shown(label + scene.heading), words(scene.words)));
    }
    call.console.print(u'\n' + Tr::tr("In all: %1").arg(words(manuscript.words())));
    if (!cast.isEmpty())
        call.console.print(u'\n' + Tr::tr("Cast:"));
    for (const CastMember &member : cast) {
        const int scenes = int(member.scenes.size());
        const QString extent =
            isScript ? Tr::tr("%n scene(s)", nullptr, scenes) : Tr::tr("%n chapter(s)", nullptr, scenes);
        call.console.print(QString("- %1 (%2)").arg(shown(member.name), extent));
    }
}

JobPtr<ExitCode> printOutline(const Invocation &call)
{
    const auto book = call.workspace.open(call.arguments.first());
    if (!book)
        return ended(fail(book.error()));
    // The writer's corrections to the cast are in the store.
    return chain<Book *, ExitCode>(loaded(**book), [&call](Book *open) {
        const Manuscript manuscript = open->manuscript();
        const Cast cast = findCast(manuscript, open->checkSettings().castEdits());
        if (call.format == Format::Json)
            call.console.print(toText(outlineJson(manuscript, cast)));
        else
            printOutlineText(call, manuscript, cast);
        return ended(ExitCode::Done);
    });
}

} // namespace

Command outlineCommand()
{
    return {.name = "outline",
            .summary = Tr::tr("List the scenes or chapters, and the cast."),
            .arguments = {"FILE"},
            .run = printOutline};
}

} // namespace stet::cli
