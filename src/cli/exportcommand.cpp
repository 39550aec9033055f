#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/detailflags.h"
#include "cli/json.h"
#include "cli/transfer.h"
#include "formats/book/excerpt.h"
#include "workspace/exchange/exports.h"

namespace stet::cli {
namespace {

Result<ExportOptions> exportOptionsFor(const Invocation &call, const QString &path)
{
    const QCommandLineParser &parser = call.parser;
    const auto format = exportFormatOf(path);
    if (!format)
        return fail(ErrorCode::BadInput, Tr::tr("The name “%1” does not tell the format.").arg(path),
                    Tr::tr("End it in .docx, .pdf, .epub, .html or .md."));
    const auto paper = parser.isSet("paper") ? paperNames.parse(parser.value("paper"))
                                             : chosenPaper(call.workspace.settings());
    if (!paper)
        return fail(ErrorCode::BadInput,
                    Tr::tr("--paper is a4 or letter, not “%1”.").arg(parser.value("paper")));
    ExportOptions options{.format = *format,
                          .paper = *paper,
                          .submission = submissionNames.parse(parser.value("submission")),
                          .usesCourier = parser.isSet("courier")};
    if (parser.isSet("submission") && !options.submission)
        return fail(ErrorCode::BadInput,
                    Tr::tr("--submission is novel or story, not “%1”.").arg(parser.value("submission")));
    if (parser.isSet("notes-only") || parser.isSet("letter-only"))
        options.contents = Contents::Notes;
    else if (parser.isSet("with-notes"))
        options.contents = Contents::TextAndNotes;
    return options;
}

/// Takes in the options that can be read only beside the text.
Result<void> applyTextOptions(const QCommandLineParser &parser, Typescript &draft, ExportOptions &options)
{
    const auto details = withDetailOptions(draft.details, parser, folderOfBook(draft.path));
    if (!details)
        return fail(details.error());
    draft.details = *details;
    if (!parser.isSet("chapters"))
        return {};
    const ChapterList chapters(Manuscript(draft.text, draft.syntax, draft.name));
    return readChapterChoice(chapters, parser.value("chapters")).map([&](const ChapterIndexes &chosen) {
        options.chapters = chosen;
    });
}

JobPtr<ExitCode> exportInput(const Invocation &call, const Input &input, const QString &path,
                             ExportOptions options)
{
    Typescript draft = draftOf(call.workspace, input);
    if (const auto applied = applyTextOptions(call.parser, draft, options); !applied)
        return ended(fail(applied.error()));
    const bool isLetter = call.parser.isSet("letter-only");
    if (isLetter && draft.letter.points.isEmpty())
        return ended(fail(ErrorCode::BadInput, Tr::tr("There is no editorial letter on this text yet."),
                          Tr::tr("Have one written with stet review --letter.")));
    if (isLetter)
        draft.annotations = {};
    const bool hasNotes = options.contents != Contents::Text && !isLetter;
    const int notes = hasNotes ? draft.openNotes(options.chapters) : 0;
    const auto report = [=, &call](const Losses &losses) {
        if (call.format == Format::Json) {
            call.console.print(toText({{"file", BookSource::identityOf(path)},
                                       {"format", exportFormatNames[options.format]},
                                       {"notes", notes},
                                       {"warnings", input.converted.losses.describe() + losses.describe()}}));
        } else {
            printSentence(call, (hasNotes ? Tr::tr("Exported “%1”, with %Ln open note(s).", nullptr, notes)
                                          : Tr::tr("Exported “%1”."))
                                    .arg(path));
        }
        tellLosses(call, losses);
        return ended(losses.omitsContent() || input.converted.losses.omitsContent() ? ExitCode::Partial
                                                                                    : ExitCode::Done);
    };
    return chain<Losses, ExitCode>(exportTo(draft, path, options), report);
}

JobPtr<ExitCode> runExport(const Invocation &call)
{
    const auto path = outputPath(call);
    const auto options = path.and_then([&](const QString &named) { return exportOptionsFor(call, named); });
    if (!options)
        return ended(fail(options.error()));
    return chain<Input, ExitCode>(openArgument(call), [=, &call](const Input &input) {
        return exportInput(call, input, *path, *options);
    });
}

} // namespace

Command exportCommand()
{
    return {
        .name = "export",
        .summary = Tr::tr("Convert a text to Word, PDF, EPUB, HTML or Markdown."),
        .arguments = {"FILE"},
        .options =
            outputOptions(Tr::tr("The file to write, ending in .docx, .pdf, .epub, .html or .md; also -o."))
            + QList<QCommandLineOption>{{"with-notes",
                                         Tr::tr(
                                             "With the open notes: tracked in Word, otherwise as a report.")},
                                        {"notes-only", Tr::tr("The review report, without the text.")},
                                        {"letter-only", Tr::tr("The editorial letter, and nothing else.")},
                                        {"paper", Tr::tr("a4 or letter."), "SIZE"},
                                        {"chapters", Tr::tr("Only these, such as 1-3 or 2,5."), "LIST"},
                                        {"submission", Tr::tr("In Shunn’s format for a novel or a story."),
                                         "FORM"},
                                        {"courier", Tr::tr("In Courier instead of Times.")}}
            + detailOptions(),
        .needsFonts = true,
        .needsStore =
            [](const QCommandLineParser &parser) {
                return parser.isSet("with-notes") || parser.isSet("notes-only") || parser.isSet("submission")
                       || exportFormatOf(parser.value("output")) == ExportFormat::Epub;
            },
        .run = runExport};
}

} // namespace stet::cli
