#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/places.h"
#include "manuscript/cast.h"
#include "manuscript/markdown.h"
#include "text/codepoints.h"

namespace stet::cli {
namespace {

Json outlineJson(const Manuscript &manuscript, const Cast &cast, const Places &places)
{
    const CodePoints codePoints(manuscript.text());
    Json chapters = Json::array();
    for (const OutlineEntry &chapter : manuscript.chapters()) {
        const Range range = codePoints.fromUnits(chapter.range);
        chapters.push_back({{"number", chapters.size() + 1},
                            {"label", orNull(chapter.label)},
                            {"heading", chapter.heading},
                            {"range_start", range.start},
                            {"range_end", range.end},
                            {"words", chapter.words},
                            {"characters", Json::array()}});
    }
    Json characters = Json::array();
    for (const CastMember &member : cast) {
        Json numbers = Json::array();
        for (const qsizetype chapter : member.chapters.keys()) {
            numbers.push_back(chapter + 1);
            chapters[size_t(chapter)]["characters"].push_back(member.name);
        }
        characters.push_back({{"name", member.name},
                              {"scenes", numbers},
                              {"speeches", member.speeches},
                              {"forms", member.forms}});
    }
    return {{"words", manuscript.words()},
            {"scenes", chapters},
            {"characters", characters},
            {"files", places.files(manuscript)}};
}

void printOutlineText(const Invocation &call, const Manuscript &manuscript, const Cast &cast)
{
    const bool isMarkdown = call.format == Format::Markdown;
    const bool isScript = manuscript.syntax() == Syntax::Fountain;
    const auto shown = [=](const QString &text) { return isMarkdown ? escapeMarkdown(text) : text; };
    const auto words = [](qsizetype count) { return Tr::tr("%Ln word(s)", nullptr, int(count)); };
    int number = 0;
    for (const OutlineEntry &chapter : manuscript.chapters()) {
        const bool printsOther =
            isScript && !chapter.label.isEmpty() && chapter.label != QString::number(number + 1);
        const QString label = printsOther ? chapter.label + u' ' : QString();
        call.console.print(QString("%1. %2 (%3)")
                               .arg(++number, isMarkdown ? 0 : 3)
                               .arg(shown(label + chapter.heading), words(chapter.words)));
    }
    call.console.print(u'\n' + Tr::tr("In all: %1").arg(words(manuscript.words())));
    if (!cast.isEmpty())
        call.console.print(u'\n' + Tr::tr("Cast:"));
    for (const CastMember &member : cast) {
        const int chapters = int(member.chapters.size());
        const QString extent =
            isScript ? Tr::tr("%n scene(s)", nullptr, chapters) : Tr::tr("%n chapter(s)", nullptr, chapters);
        call.console.print(QString("- %1 (%2)").arg(shown(member.name), extent));
    }
}

JobPtr<ExitCode> printOutline(const Invocation &call)
{
    const auto book = call.workspace.open(call.arguments.first());
    if (!book)
        return ended(fail(book.error()));
    // The writer's corrections to the cast are in the store.
    return chain<Book *, ExitCode>((*book)->whenLoaded(), [&call](Book *open) {
        const AnalysisPtr analysis = open->analysis().current();
        if (call.format == Format::Json)
            call.console.print(
                toText(outlineJson(analysis->manuscript(), analysis->cast(),
                                   {call.workspace, open->source().path(), analysis->text()})));
        else
            printOutlineText(call, analysis->manuscript(), analysis->cast());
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
