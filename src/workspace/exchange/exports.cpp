#include "workspace/exchange/exports.h"

#include "base/tr.h"
#include "workspace/exchange/authors.h"
#include "workspace/exchange/typesettingjob.h"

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
                     .path = book.file().path(),
                     .images = input.converted.images,
                     .annotations = annotationsIn(book.notes()),
                     .letter = book.letter(),
                     .names = authorNames(workspace),
                     .time = workspace.clock().now(),
                     .details = storedDetails(book),
                     .checkedLanguage = book.checkSettings().language()};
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
            if (isSameFile(path, draft.path))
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
