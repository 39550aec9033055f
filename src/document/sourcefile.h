#pragma once

#include "base/serialworker.h"
#include "document/booksource.h"
#include "document/filewatch.h"
#include "files/filebytes.h"

namespace stet {

/// The source of a document that is one file, or is yet to get one.
class SourceFile final : public BookSource {
    Q_OBJECT
public:
    /// `bytes` are those that the document was read from; none if the file is yet to be made.
    SourceFile(Document &document, Clock &clock, QString path = {}, std::optional<QByteArray> bytes = {});

    [[nodiscard]] QString title() const override;
    [[nodiscard]] Syntax syntax() const override { return syntaxOfFile(m_path); }
    [[nodiscard]] bool covers(const QString &identity) const override;
    [[nodiscard]] bool existsOnDisk() const override { return m_diskBytes.has_value(); }
    [[nodiscard]] bool isSaving() const override { return m_saving != nullptr; }

    /// Why Save As failed; else why the last save did, or why the file cannot be read any more. That
    /// last is ErrorCode::Conflict, and only saveAs() writes over such a file.
    [[nodiscard]] std::optional<Error> problem() const override;
    /// Where Save As failed to write; else empty. The document's own file goes on being saved meanwhile.
    [[nodiscard]] QString failedTarget() const { return m_failedSaveAs ? m_failedSaveAs->path : QString(); }
    void giveUpSaveAs();

    [[nodiscard]] bool hasConflict() const override { return m_theirs.has_value(); }
    [[nodiscard]] std::optional<Conflict> conflict() const override;
    void keepMine() override;
    void takeTheirs() override;

    void startWatching() override;
    void checkDisk() override;

    /// Also gives up a Save As that has failed.
    void save() override;
    void saveAs(const QString &path);
    /// A Save As that the old encoding had stopped is tried again.
    void convertTo(const QByteArray &encoding) override;
    /// Reads the same bytes in another encoding, for when the guess was wrong.
    [[nodiscard]] Result<void> reinterpretAs(const QByteArray &encoding);

    /// Puts in text that never reached the file. If the file has changed since, or the document has unsaved
    /// work of its own, that is a conflict.
    void recover(const TextFile &recovered, bool fileHasChanged);

signals:
    /// After Save As, with the text that it found in the file.
    void pathChanged(const QString &overwritten);
    /// Save As has written over another text. Comes after pathChanged().
    void overwrote(const QString &text);

private:
    struct FailedSaveAs {
        QString path;
        Error cause;
    };

    struct Written {
        QByteArray bytes;
        QString overwritten; ///< The text that Save As found in the file.
    };

    void saveInPlace() override;
    void write(const QString &path, std::optional<QByteArray> expected);
    void finishSave(const QString &path, const TextFile &content, Document::Version version,
                    const Result<Written> &written);
    void holdUp(const Error &problem);
    void receive(const Result<std::optional<DiskFile>> &found);
    void reload(const DiskFile &file);
    void replaceContent(const QString &title, const TextFile &content);
    void markSynced(const QByteArray &bytes);

    std::optional<QByteArray> m_diskBytes;
    std::optional<FailedSaveAs> m_failedSaveAs;
    std::optional<DiskFile> m_theirs;
    std::function<void()> m_nextSave; ///< Asked for while another was under way.

    std::unique_ptr<FileWatch> m_watch;
    JobPtr<Written> m_saving;
    JobPtr<std::optional<DiskFile>> m_checking;
    SerialWorker m_worker;
};

} // namespace stet
