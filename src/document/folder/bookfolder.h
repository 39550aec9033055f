#pragma once

#include "base/serialworker.h"
#include "document/booksource.h"
#include "document/filewatch.h"
#include "document/folder/foldersave.h"

namespace stet {

struct Recovered;

/// The source of a document that is a folder of files. However many there are, it has one thread and one
/// watch.
class BookFolder final : public BookSource {
    Q_OBJECT
public:
    /// A save waits for `journalled`, since a kill between two of its files is mended from the journal.
    BookFolder(Document &document, Clock &clock, FolderState state, std::function<JobPtr<void>()> journalled);

    [[nodiscard]] const FolderContents &contents() const { return m_state.contents; }
    /// Why files of the book cannot be read, by their paths.
    [[nodiscard]] const QMap<QString, Error> &faults() const { return m_state.faults; }
    /// The text files that are not in the book as it now stands.
    [[nodiscard]] QStringList others() const;
    [[nodiscard]] TextFormat formatOf(const QString &path) const;

    [[nodiscard]] QString title() const override;
    [[nodiscard]] Syntax syntax() const override;
    [[nodiscard]] bool covers(const QString &identity) const override;
    [[nodiscard]] bool existsOnDisk() const override { return true; }
    [[nodiscard]] bool isSaving() const override { return m_saving != nullptr; }

    [[nodiscard]] bool hasConflict() const override { return !m_theirs.isEmpty(); }
    [[nodiscard]] std::optional<Conflict> conflict() const override;
    void keepMine() override;
    void takeTheirs() override;

    void startWatching() override;
    void checkDisk() override;
    void save() override { saveInPlace(); }
    void convertTo(const QByteArray &encoding) override;

    /// Reads the entries that lead outside the folder, until the book is closed.
    void followOutsideLinks();
    /// Makes the files again that another program has deleted, from the text that is still here.
    void restoreMissingFiles();
    /// Puts in what never reached the files. One that has changed since is a conflict.
    void recover(const Recovered &recovered);

    /// These come before the edit that adds or drops a file's label, and tell the next save what it means.
    [[nodiscard]] QString reserveFile(const QString &title, const QString &besidePath,
                                      const TextFormat &format);
    [[nodiscard]] Result<TextFile> admit(const QString &path);
    void leaveOut(const FileSpan &file);
    /// It goes to the trash as it is on the disk; or, after leaveOut(), as it is in the book.
    void dispose(const QString &path);

signals:
    /// contents(), faults() or others().
    void contentsChanged();
    void indexMade();
    void fileRenamed(const QString &from, const QString &to);

private:
    using Contents = QHash<QString, TextFile>;

    void saveInPlace() override;
    void finishSave(const FolderSave &save, const QString &text, Document::Version version);
    void receive(const FolderScan &scan);
    [[nodiscard]] QList<BookEntry> orderAfter(const FolderScan &scan);
    [[nodiscard]] bool isEdited(const FileSpan &file) const;
    void accept(const QString &path, const DiskFile &file);
    /// Gives the book this order, with `fresh` in place of what it has for those files.
    void recompose(const QString &title, const QList<BookEntry> &entries, const Contents &fresh);
    void reload(const QList<BookEntry> &entries, const Contents &fresh);
    [[nodiscard]] QString textOnDisk() const;
    void introduce(const QString &path, const KnownFile &file);

    FolderState m_state;
    QHash<QString, KnownFile> m_introduced; ///< Since the save under way took its copy of the state.
    Departures m_departures;
    QSet<QString> m_followed;
    QMap<QString, DiskFile> m_theirs;
    QString m_failedFile;
    bool m_owesSave = false;
    bool m_owesCheck = false;

    std::function<JobPtr<void>()> m_journalled;
    std::unique_ptr<FileWatch> m_watch;
    JobPtr<FolderSave> m_saving;
    JobPtr<FolderScan> m_checking;
    SerialWorker m_worker;
};

} // namespace stet
