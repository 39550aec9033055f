#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/json.h"
#include "cli/transfer.h"
#include "text/codepoints.h"
#include "workspace/exchange/authors.h"
#include "workspace/exchange/exchangewording.h"

#include <QFileInfo>

namespace stet::cli {
namespace {

Json arrivalJson(const Arrival &arrival, const AuthorNames &names, bool hasSavedImages)
{
    const CodePoints codePoints(arrival.text);
    Json notes = Json::array();
    for (const Note &note : arrival.news.notes) {
        const Range range = note.isPlaced() ? codePoints.fromUnits(note.range) : Range();
        notes.push_back({{"id", note.id},
                         {"author", names.nameOf(note.author)},
                         {"source", sourceNames[note.source]},
                         {"state", noteStateNames[note.state]},
                         {"range_start", note.isPlaced() ? Json(range.start) : Json()},
                         {"range_end", note.isPlaced() ? Json(range.end) : Json()},
                         {"quote", note.words},
                         {"replacement", orNull(note.replacement())},
                         {"proposal", orNull(note.proposal)},
                         {"reasoning", note.reason}});
    }
    Json threads = Json::array();
    for (const Thread &thread : arrival.news.threads) {
        Json replies = Json::array();
        for (const Reply &reply : thread.replies) {
            replies.push_back({{"author", names.nameOf(reply.from)},
                               {"source", sourceNames[reply.source]},
                               {"stance", reply.stance ? Json(stanceNames[*reply.stance]) : Json()},
                               {"text", reply.text}});
        }
        threads.push_back({{"note_ids", thread.noteIds}, {"replies", replies}});
    }
    return {{"file", arrival.path},
            {"images", hasSavedImages ? arrival.file.images.keys() : QStringList()},
            {"notes", notes},
            {"threads", threads},
            {"known", arrival.news.known},
            {"text_differs", arrival.news.differs},
            {"warnings", arrival.file.losses.describe()}};
}

ExitCode reportArrival(const Invocation &call, const Arrival &arrival)
{
    const bool isNewFile = !call.parser.isSet("onto");
    const AuthorNames names = authorNames(call.workspace);
    if (call.format == Format::Json) {
        call.console.print(toText(arrivalJson(arrival, names, isNewFile)));
    } else {
        const QString done = isNewFile ? Tr::tr("Imported “%1” as “%2”.") : Tr::tr("Read “%1” onto “%2”.");
        printSentence(call, done.arg(call.arguments.first(), QFileInfo(arrival.path).fileName()) + u' '
                                + wording::news(arrival));
    }
    const QStringList unplaced = wording::unplaced(arrival, names);
    for (const QString &line : unplaced)
        call.console.warn(line);
    if (arrival.news.differs)
        call.console.warn(wording::copyDiffers());
    if (isNewFile)
        tellLosses(call, arrival.file.losses);
    return !unplaced.isEmpty() || (isNewFile && arrival.file.losses.omitsContent()) ? ExitCode::Partial
                                                                                    : ExitCode::Done;
}

Result<JobPtr<Arrival>> beginImport(const Invocation &call)
{
    const QCommandLineParser &parser = call.parser;
    const QString &path = call.arguments.first();
    if (parser.isSet("onto")) {
        if (parser.isSet("output") || parser.isSet("track-changes"))
            return fail(ErrorCode::BadInput,
                        Tr::tr("--onto only adds notes, so it goes with neither -o nor --track-changes."));
        return call.workspace.open(parser.value("onto")).map([&](Book *draft) {
            return bringBack(call.workspace, *draft, path);
        });
    }
    const auto changes = trackedChangesNames.parse(parser.value("track-changes"));
    if (!changes)
        return fail(ErrorCode::BadInput, Tr::tr("--track-changes is suggest, accept or reject, not “%1”.")
                                             .arg(parser.value("track-changes")));
    return outputPath(call).map(
        [&](const QString &target) { return importWordFile(call.workspace, path, target, *changes); });
}

JobPtr<ExitCode> runImport(const Invocation &call)
{
    auto job = beginImport(call);
    if (!job)
        return ended(fail(job.error()));
    return chain<Arrival, ExitCode>(std::move(*job), [&call](const Arrival &arrival) {
        return mapped<void, ExitCode>(
            call.workspace.store().settle(),
            [&call, arrival](const Result<void> &) { return reportArrival(call, arrival); });
    });
}

} // namespace

Command importCommand()
{
    return {
        .name = "import",
        .summary = Tr::tr("Convert a Word file to Markdown, and store its notes for the window."),
        .arguments = {"FILE"},
        .options =
            outputOptions(Tr::tr("The Markdown file to write; also -o."))
            + QList<QCommandLineOption>{{"track-changes", Tr::tr("suggest (the default), accept or reject."),
                                         "HOW", "suggest"},
                                        {"onto",
                                         Tr::tr("Instead, bring its comments and changes onto this draft."),
                                         "DRAFT"}},
        .needsStore = [](const QCommandLineParser &) { return true; },
        .run = runImport};
}

} // namespace stet::cli
