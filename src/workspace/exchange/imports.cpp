#include "workspace/exchange/imports.h"

#include "base/chainedjob.h"
#include "base/tr.h"
#include "manuscript/joining.h"
#include "workspace/exchange/authors.h"

#include <QFileInfo>

namespace stet {
namespace {

JobPtr<Imported> converting(const QString &path, const ImportOptions &options)
{
    return inBackground<Imported>([path, options] { return importFile(path, options); });
}

JobPtr<Input> inputOf(Book &book, const Imported &converted)
{
    return mapped<Book *, Input>(book.whenLoaded(),
                                 [converted](const Result<Book *> &open) { return Input{*open, converted}; });
}

/// The editor has read a book of many files as the one text that it was exported as.
ReturnedNotes mergeIntoBook(const Imported &copy, const QString &draft, Syntax syntax, Annotations own)
{
    const Edits edits = editsToJoin(draft, {.syntax = syntax, .keepsFrontMatter = false});
    const QString joined = applyEdits(draft, edits);
    own.notes = notesAfter(own.notes, edits, joined);
    ReturnedNotes news = mergeReturnedNotes(copy.text, copy.annotations, Manuscript(joined, syntax), own);
    news.notes = notesAfter(news.notes, invertEdits(draft, edits), draft);
    return news;
}

/// Adds the notes of a file to a document whose own have loaded.
class ReturnedNotesJob final : public Job<Arrival> {
public:
    ReturnedNotesJob(Book &document, Imported file) : m_book(document), m_arrival{.file = std::move(file)}
    {
        anchor();
    }

private:
    void anchor()
    {
        const Document &document = m_book.document();
        const Annotations own = annotationsIn(document.notes());
        m_arrival.path = m_book.source().path();
        m_arrival.text = document.text();
        m_trail = std::make_unique<EditTrail>(document);
        m_anchoring = inBackground<ReturnedNotes>([file = m_arrival.file, draft = document.text(),
                                                   syntax = m_book.analysis().syntax(),
                                                   own] { return mergeIntoBook(file, draft, syntax, own); });
        m_anchoring->onFinished(this, [this, threads = own.threads](const Result<ReturnedNotes> &news) {
            NoteTable &table = m_book.notes();
            if (table.threads() != threads) { // A reply that was given meanwhile would be written over.
                anchor();
                return;
            }
            m_arrival.news = *news;
            table.put(m_trail->map(news->notes));
            table.putThreads(news->threads);
            m_book.notePersistence().flush();
            finish(m_arrival);
        });
    }

    Book &m_book;
    Arrival m_arrival;
    std::unique_ptr<EditTrail> m_trail;
    JobPtr<ReturnedNotes> m_anchoring;
};

/// Opens the converted text under the Word file's name and saves it under the new one, so that the store
/// does for an import all that it does for Save As.
class ImportJob final : public Job<Arrival> {
public:
    ImportJob(Workspace &workspace, const QString &path, QString target, Imported file)
        : m_workspace(workspace),
          m_target(std::move(target)),
          m_file(std::move(file)),
          m_snapshotName(Tr::tr("Before “%1” was imported").arg(QFileInfo(path).fileName())),
          m_book(&workspace.openConverted(path, m_file.text))
    {
        m_preparing = chain<Book *, QString>(m_book->whenLoaded(), [this](Book *) {
            return inBackground<QString>([file = m_file, to = m_target] {
                return saveImages(file, to).map(
                    [&] { return readTextFile(to).value_or(DiskFile()).content.text; });
            });
        });
        m_preparing->onFinished(this, [this](const Result<QString> &replaced) {
            if (replaced)
                save(*replaced);
            else
                giveUp(replaced.error());
        });
    }

    ~ImportJob() override { close(); }

private:
    void close()
    {
        if (m_book)
            m_workspace.close(*std::exchange(m_book, nullptr));
    }

    void save(const QString &replaced)
    {
        connect(
            &m_book->source(), &BookSource::saveFinished, this,
            [this, replaced](bool succeeded) {
                if (succeeded)
                    annotate(replaced);
                else
                    giveUp(*m_book->source().problem());
            },
            Qt::SingleShotConnection);
        m_book->loneFile()->saveAs(m_target);
    }

    void annotate(const QString &replaced)
    {
        if (!replaced.isEmpty() && replaced != m_file.text)
            m_book->history().keep(replaced, Snapshot::Kind::Named, m_snapshotName);
        m_annotating = std::make_unique<ReturnedNotesJob>(*m_book, m_file);
        m_annotating->onFinished(this, [this](const Result<Arrival> &arrival) {
            close();
            finish(arrival);
        });
    }

    void giveUp(const Error &cause)
    {
        finish(fail(cause.code, cause.message, Tr::tr("Choose another place for it.")));
    }

    Workspace &m_workspace;
    QString m_target;
    Imported m_file;
    QString m_snapshotName;
    Book *m_book;
    JobPtr<QString> m_preparing;
    JobPtr<Arrival> m_annotating;
};

Result<void> vetImportTarget(const Workspace &workspace, const QString &path, const QString &target)
{
    const QString name = QFileInfo(target).fileName();
    if (isWordFile(target) || syntaxOfFile(target) != Syntax::Markdown || isSameFile(path, target))
        return fail(ErrorCode::BadInput,
                    Tr::tr("A Word file is imported as Markdown, so it cannot be saved as “%1”.").arg(name),
                    Tr::tr("Choose a new name that ends in .md."));
    if (workspace.findOpen(target))
        return fail(ErrorCode::BadInput, Tr::tr("“%1” is open.").arg(name),
                    Tr::tr("Close it first, or choose another name."));
    return {};
}

} // namespace

QList<Note> Arrival::unplaced() const
{
    QList<Note> notes = news.notes;
    notes.removeIf([](const Note &note) { return note.isPlaced() || note.state != NoteState::Open; });
    return notes;
}

JobPtr<Input> openInput(Workspace &workspace, const QString &path)
{
    if (isWordFile(path)) {
        return chain<Imported, Input>(converting(path, {.names = authorNames(workspace)}),
                                      [&workspace, path](const Imported &file) {
                                          return inputOf(workspace.openConverted(path, file.text), file);
                                      });
    }
    const auto book = workspace.open(path);
    if (!book)
        return ready<Input>(fail(book.error()));
    return inputOf(**book, {});
}

JobPtr<Arrival> importWordFile(Workspace &workspace, const QString &path, const QString &target,
                               TrackedChanges changes)
{
    if (const auto vetted = vetImportTarget(workspace, path, target); !vetted)
        return ready<Arrival>(fail(vetted.error()));
    return chain<Imported, Arrival>(
        converting(path, {changes, newImageFolderFor(target), authorNames(workspace)}),
        [&workspace, path, target](const Imported &file) {
            return std::make_unique<ImportJob>(workspace, path, target, file);
        });
}

JobPtr<Arrival> addNotesOf(const Imported &file, Book &draft)
{
    return chain<Book *, Arrival>(draft.whenLoaded(), [file](Book *loaded) {
        return std::make_unique<ReturnedNotesJob>(*loaded, file);
    });
}

JobPtr<Arrival> bringBack(Workspace &workspace, Book &book, const QString &path)
{
    return chain<Imported, Arrival>(converting(path, {.names = authorNames(workspace)}),
                                    [&book](const Imported &file) { return addNotesOf(file, book); });
}

} // namespace stet
