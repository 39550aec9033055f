#include "workspace/exchange/exports.h"

#include "base/tr.h"
#include "manuscript/joining.h"
#include "workspace/exchange/authors.h"
#include "workspace/exchange/typesettingjob.h"

#include <QDir>
#include <QFileInfo>

namespace stet {

Paper chosenPaper(const Settings &settings)
{
    return paperNames.parse(settings.get(paperSetting)).value_or(localPaper());
}

BookDetails storedDetails(Book &book)
{
    return BookDetails::fromJson(book.record().value(properties::details));
}

void storeDetails(Book &book, const BookDetails &details)
{
    book.record().reportNextFailure();
    book.record().setValue(properties::details, details.toJson());
}

BookDetails impliedDetails(Book &book)
{
    return impliedDetails(book.analysis().current()->manuscript(), book.checkSettings().language());
}

Typescript draftOf(Workspace &workspace, const Input &input)
{
    Book &book = *input.book;
    Typescript draft{.text = book.text(),
                     .syntax = book.analysis().syntax(),
                     .name = QFileInfo(book.name()).completeBaseName(),
                     .path = book.source().path(),
                     .images = input.converted.images,
                     .annotations = annotationsIn(book.notes()),
                     .letter = book.letter(),
                     .names = authorNames(workspace),
                     .time = workspace.clock().now(),
                     .details = storedDetails(book),
                     .checkedLanguage = book.checkSettings().language()};
    if (const BookFolder *folder = book.folder()) {
        const FolderContents &contents = folder->contents();
        const Edits edits = editsToJoin(
            draft.text, {draft.syntax, QDir(contents.root).relativeFilePath(contents.base), false});
        draft.text = applyEdits(draft.text, edits);
        draft.annotations.notes = notesAfter(draft.annotations.notes, edits, draft.text);
        for (Letter::Point &point : draft.letter.points) {
            for (Letter::Passage &passage : point.passages)
                passage.range = mapRange(passage.range, edits);
        }
        draft.name = folder->title();
        draft.path = contents.root + u'/';
        for (const FileSpan &file : book.document().files()) {
            if (file.entry.isFile() && !file.hasText)
                draft.unread.append(file.entry.path);
        }
        draft.sources.append(contents.indexPath);
        for (const FileSpan &file : book.document().files())
            draft.sources.append(contents.absolute(file.entry.path));
    }
    if (const Imported &file = input.converted; !file.annotations.notes.isEmpty())
        draft.annotations =
            mergeReturnedNotes(file.text, file.annotations, Manuscript(draft.text), draft.annotations)
                .addedTo(draft.annotations);
    return draft;
}

JobPtr<Losses> exportTo(const Typescript &draft, const QString &path, const ExportOptions &options)
{
    return std::make_unique<TypesettingJob<Losses>>(
        [=](const std::atomic_bool &isCancelled) -> Result<Losses> {
            const auto isTarget = [&](const QString &source) {
                return !source.isEmpty() && isSameFile(path, source);
            };
            if (isTarget(draft.path) || std::ranges::any_of(draft.sources, isTarget))
                return fail(ErrorCode::BadInput,
                            Tr::tr("An export cannot take the place of the draft itself."),
                            Tr::tr("Choose another name."));
            const auto exported = exportDraft(draft, options, isCancelled);
            if (!exported)
                return fail(exported.error());
            if (const auto written = isCancelled ? Result<void>() : writeAnyFileSafely(path, exported->bytes);
                !written)
                return fail(written.error().code, written.error().message,
                            Tr::tr("Choose another place for it."));
            return exported->losses;
        });
}

JobPtr<Losses> printOn(const Typescript &draft, const ExportOptions &options,
                       std::shared_ptr<QPagedPaintDevice> printer)
{
    return std::make_unique<TypesettingJob<Losses>>(
        [draft, options, printer = std::move(printer)](const std::atomic_bool &) {
            return printDraft(draft, options, *printer);
        });
}

} // namespace stet
