#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/places.h"
#include "cli/transfer.h"
#include "workspace/exchange/authors.h"
#include "workspace/exchange/exchangewording.h"

#include <QDir>
#include <QFileInfo>

namespace stet::cli {
namespace {

Json arrivalJson(const Arrival &arrival, const Places &places, const AuthorNames &names, bool hasSavedImages)
{
    return {{"file", arrival.path},
            {"images", hasSavedImages ? arrival.file.images.keys() : QStringList()},
            {"notes", notesJson(arrival.news.notes, places, names)},
            {"threads", threadsJson(arrival.news.threads, names)},
            {"known", arrival.news.known},
            {"text_differs", arrival.news.differs},
            {"warnings", arrival.file.losses.describe()}};
}

ExitCode reportArrival(const Invocation &call, const Arrival &arrival)
{
    const bool isNewFile = !call.parser.isSet("onto");
    const AuthorNames names = authorNames(call.workspace);
    if (call.format == Format::Json) {
        call.console.print(
            toText(arrivalJson(arrival, {call.workspace, arrival.path, arrival.text}, names, isNewFile)));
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

/// Each note names its file, in which its range counts.
Json bookArrivalJson(const Workspace &workspace, const BookArrival &arrival, const AuthorNames &names)
{
    const QDir folder(arrival.folder);
    QStringList listed;
    QStringList others;
    QStringList images;
    for (const ImportedBook::File &file : arrival.book.files) {
        (file.isListed ? listed : others).append(file.path);
        for (const QString &image : file.draft.images.keys())
            images.append(QDir::cleanPath(file.path + "/../" + image));
    }
    for (const ImportedBook::Attachment &attachment : arrival.book.attachments)
        others.append(attachment.path);
    Json notes = Json::array();
    for (const Arrival &file : arrival.annotated) {
        for (Json &note : notesJson(file.news.notes, {workspace, file.path, file.text}, names)) {
            note["file"] = QDir(folder.canonicalPath()).relativeFilePath(file.path);
            notes.push_back(note);
        }
    }
    return {{"file", arrival.folder},
            {"files", listed},
            {"other_files", others},
            {"images", images},
            {"notes", notes},
            {"threads", Json::array()},
            {"known", 0},
            {"text_differs", false},
            {"warnings", arrival.book.losses.describe()}};
}

ExitCode reportArrival(const Invocation &call, const BookArrival &arrival)
{
    const AuthorNames names = authorNames(call.workspace);
    if (call.format == Format::Json)
        call.console.print(toText(bookArrivalJson(call.workspace, arrival, names)));
    else
        printSentence(
            call, Tr::tr("Imported “%1” as “%2”.").arg(call.arguments.first(), QDir(arrival.folder).dirName())
                      + u' ' + wording::news(arrival));
    const QStringList unplaced = wording::unplaced(arrival, names);
    for (const QString &line : unplaced)
        call.console.warn(line);
    tellLosses(call, arrival.book.losses);
    return !unplaced.isEmpty() || arrival.book.losses.omitsContent() ? ExitCode::Partial : ExitCode::Done;
}

Result<JobPtr<BookArrival>> beginProjectImport(const Invocation &call)
{
    const QCommandLineParser &parser = call.parser;
    if (parser.isSet("onto") || parser.isSet("track-changes"))
        return fail(
            ErrorCode::BadInput,
            Tr::tr("A project becomes a new book, so it goes with neither --onto nor --track-changes."));
    if (parser.value("output").isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("There is no folder to write to."),
                    Tr::tr("Name one with -o."));
    return importBook(call.workspace, call.arguments.first(), parser.value("output"));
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

template<typename Outcome>
JobPtr<ExitCode> reportWhenStored(const Invocation &call, Result<JobPtr<Outcome>> job)
{
    if (!job)
        return ended(fail(job.error()));
    return chain<Outcome, ExitCode>(std::move(*job), [&call](const Outcome &arrival) {
        return mapped<void, ExitCode>(
            call.workspace.store().settle(),
            [&call, arrival](const Result<void> &) { return reportArrival(call, arrival); });
    });
}

JobPtr<ExitCode> runImport(const Invocation &call)
{
    const QString &path = call.arguments.first();
    return isProject(path) || QFileInfo(path).isDir() ? reportWhenStored(call, beginProjectImport(call))
                                                      : reportWhenStored(call, beginImport(call));
}

} // namespace

Command importCommand()
{
    return {
        .name = "import",
        .summary = Tr::tr(
            "Convert a Word or RTF file, or a Scrivener or novelWriter project, to Markdown with notes."),
        .arguments = {"FILE"},
        .options =
            outputOptions(Tr::tr("The Markdown file to write, or the folder for a project; also -o."))
            + QList<QCommandLineOption>{{"track-changes", Tr::tr("suggest (the default), accept or reject."),
                                         "HOW", "suggest"},
                                        {"onto",
                                         Tr::tr("Instead, bring its comments and changes onto this draft."),
                                         "DRAFT"}},
        .needsStore = [](const QCommandLineParser &) { return true; },
        .run = runImport};
}

} // namespace stet::cli
