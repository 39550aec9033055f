#include "workspace/exchange/exports.h"

#include "base/tr.h"
#include "workspace/exchange/authors.h"

#include <QFileInfo>

namespace stet {
namespace {

/// Pages are set in the application's fonts, so the work must not outlive it as a BackgroundJob's may.
/// Destroying the job asks the work to stop, and waits until it has.
class TypesettingJob final : public Job<Losses> {
public:
    explicit TypesettingJob(const std::function<Result<Losses>(const std::atomic_bool &)> &work)
        : m_running(m_worker.run<Losses>([this, work] { return work(m_isCancelled); }))
    {
        m_running->onFinished(this, [this](Result<Losses> losses) { finish(std::move(losses)); });
    }

    ~TypesettingJob() override { m_isCancelled = true; }

private:
    std::atomic_bool m_isCancelled = false;
    SerialWorker m_worker;
    JobPtr<Losses> m_running;
};

} // namespace

Paper chosenPaper(const Settings &settings)
{
    return paperNames.parse(settings.get(paperSetting)).value_or(localPaper());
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
                     .time = workspace.clock().now()};
    if (const Imported &file = input.converted; !file.annotations.notes.isEmpty())
        draft.annotations =
            mergeReturnedNotes(file.text, file.annotations, Manuscript(draft.text), draft.annotations)
                .addedTo(draft.annotations);
    return draft;
}

JobPtr<Losses> exportTo(const Typescript &draft, const QString &path, const ExportOptions &options)
{
    return std::make_unique<TypesettingJob>([=](const std::atomic_bool &isCancelled) -> Result<Losses> {
        if (isSameFile(path, draft.path))
            return fail(ErrorCode::BadInput, Tr::tr("An export cannot take the place of the draft itself."),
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

JobPtr<Losses> printOn(const Typescript &draft, Contents contents, std::shared_ptr<QPagedPaintDevice> printer)
{
    return std::make_unique<TypesettingJob>(
        [draft, contents, printer = std::move(printer)](const std::atomic_bool &) {
            return printDraft(draft, contents, *printer);
        });
}

} // namespace stet
