#pragma once

#include "base/serialworker.h"
#include "document/document.h"
#include "document/filewatch.h"
#include "files/filebytes.h"

namespace stet {

/// Keeps a document and its file in agreement: saving, autosave, and changes made by other programs.
/// Such a change is found by the file's content, and is never written over unasked.
class SourceFile final : public QObject {
    Q_OBJECT

public:
    /// `bytes` are those that the document was read from; none if the file is yet to be made.
    SourceFile(Document &document, Clock &clock, QString path = {}, std::optional<QByteArray> bytes = {});

    /// The form by which files are told apart: absolute, with links followed.
    [[nodiscard]] static QString identityOf(const QString &path);

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] bool isUntitled() const { return m_path.isEmpty(); }
    [[nodiscard]] bool existsOnDisk() const { return m_diskBytes.has_value(); }
    [[nodiscard]] bool isModified() const { return m_savedVersion != m_document.version(); }
    [[nodiscard]] bool isSaving() const { return m_saving != nullptr; }

    /// Why Save As failed; else why the last save did, or why the file cannot be read any more. That
    /// last is ErrorCode::Conflict, and only saveAs() writes over such a file.
    [[nodiscard]] std::optional<Error> problem() const;

    /// Where Save As failed to write; else empty. The document's own file goes on being saved meanwhile.
    [[nodiscard]] QString failedTarget() const { return m_failedSaveAs ? m_failedSaveAs->path : QString(); }
    void giveUpSaveAs();

    /// Whether autosave waits, because of a problem with the document's own file or a conflict.
    [[nodiscard]] bool isHeldUp() const { return m_problem || m_theirs; }

    /// What another program has written while there was unsaved work. Autosave waits for a decision.
    [[nodiscard]] const std::optional<DiskFile> &theirs() const { return m_theirs; }
    void keepMine();
    void takeTheirs();

    [[nodiscard]] bool autosaves() const { return m_autosaves && !isUntitled() && !isHeldUp(); }
    void setAutosave(bool on);
    void startWatching();

    /// Also gives up a Save As that has failed.
    void save();
    void saveAs(const QString &path);

    /// Saves in another encoding from now on. A Save As that the old one had stopped is tried again.
    void convertTo(const QByteArray &encoding);

    /// Reads the same bytes in another encoding, for when the guess was wrong.
    [[nodiscard]] Result<void> reinterpretAs(const QByteArray &encoding);

    /// Puts in text that never reached the file. If the file has changed since, or the document has unsaved
    /// work of its own, that is a conflict.
    void recover(const TextFile &recovered, bool fileHasChanged);

    void checkDisk();

signals:
    void stateChanged();
    /// After Save As, with the text that it found in the file.
    void pathChanged(const QString &overwritten);
    void aboutToSave();

    /// The file holds `text`, after a save or a reload.
    void synced(const QString &text);

    /// Save As has written over another text. Comes after pathChanged().
    void overwrote(const QString &text);

    /// Once for each save, or run of saves that were asked for together.
    void saveFinished(bool succeeded);
    void aboutToReload();
    void reloaded();
    void conflictFound();

private:
    struct FailedSaveAs {
        QString path;
        Error cause;
    };

    struct Written {
        QByteArray bytes;
        QString overwritten; ///< The text that Save As found in the file.
    };

    void saveInPlace();
    void write(const QString &path, std::optional<QByteArray> expected);
    void finishSave(const QString &path, const TextFile &content, Document::Version version,
                    const Result<Written> &written);
    void holdUp(const Error &problem);
    void receive(const Result<std::optional<DiskFile>> &found);
    void reload(const DiskFile &file);
    void replaceContent(const QString &title, const TextFile &content);
    void markSynced(const QByteArray &bytes);

    Document &m_document;
    Clock &m_clock;
    QString m_path;
    std::optional<QByteArray> m_diskBytes;
    std::optional<Document::Version> m_savedVersion;
    std::optional<Error> m_problem; ///< With the file at m_path.
    std::optional<FailedSaveAs> m_failedSaveAs;
    std::optional<DiskFile> m_theirs;
    bool m_autosaves = false;
    std::function<void()> m_nextSave; ///< Asked for while another was under way.
    Debounce m_autosave;
    std::unique_ptr<FileWatch> m_watch;
    JobPtr<Written> m_saving;
    JobPtr<std::optional<DiskFile>> m_checking;
    SerialWorker m_worker;
};

} // namespace stet
