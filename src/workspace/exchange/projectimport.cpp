#include "workspace/exchange/projectimport.h"

#include "base/chainedjob.h"
#include "workspace/exchange/authors.h"

#include <QDir>

namespace stet {
namespace {

/// Opens each file that has notes in turn, as a lone draft, so that the store knows it as any other.
class BookNotesJob final : public Job<BookArrival> {
public:
    BookNotesJob(Workspace &workspace, BookArrival arrival)
        : m_workspace(workspace), m_arrival(std::move(arrival))
    {
        takeNext();
    }

    ~BookNotesJob() override { close(); }

private:
    void takeNext()
    {
        const QList<ImportedBook::File> &files = m_arrival.book.files;
        while (m_next < files.size() && files[m_next].draft.annotations.notes.isEmpty())
            ++m_next;
        if (m_next == files.size())
            return finish(m_arrival);
        const ImportedBook::File &file = files[m_next++];
        const Result<Book *> opened = m_workspace.open(QDir(m_arrival.folder).filePath(file.path));
        if (!opened)
            return finish(fail(opened.error()));
        m_open = *opened;
        m_storing = addNotesOf(file.draft, *m_open);
        m_storing->onFinished(this, [this](const Result<Arrival> &stored) {
            close();
            if (!stored)
                return finish(fail(stored.error()));
            m_arrival.annotated.append(*stored);
            takeNext();
        });
    }

    void close()
    {
        m_storing.reset();
        if (m_open)
            m_workspace.close(*std::exchange(m_open, nullptr));
    }

    Workspace &m_workspace;
    BookArrival m_arrival;
    qsizetype m_next = 0;
    Book *m_open = nullptr;
    JobPtr<Arrival> m_storing;
};

} // namespace

bool needsImport(const QString &path)
{
    return isWordFile(path) || isProject(path);
}

JobPtr<BookArrival> importBook(Workspace &workspace, const QString &path, const QString &folder)
{
    // Reading is a job of its own, so that nothing is written once the import is cancelled.
    auto reading = inBackground<ImportedBook>(
        [path, names = authorNames(workspace)] { return importProject(path, names); });
    auto saving = chain<ImportedBook, BookArrival>(std::move(reading), [folder](const ImportedBook &book) {
        return inBackground<BookArrival>([book, folder] {
            BookArrival arrival{QDir(folder).absolutePath(), book};
            return saveBook(arrival.book, folder).map([&] { return arrival; });
        });
    });
    return chain<BookArrival, BookArrival>(std::move(saving), [&workspace](const BookArrival &arrival) {
        return std::make_unique<BookNotesJob>(workspace, arrival);
    });
}

} // namespace stet
