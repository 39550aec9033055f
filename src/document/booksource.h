#pragma once

#include "base/clock.h"
#include "document/document.h"
#include "manuscript/blocks.h"

namespace stet {

/// Keeps a document and the disk in agreement: saving, autosave, and changes made by other programs.
/// Such a change is found by a file's content, and is never written over unasked.
class BookSource : public QObject {
    Q_OBJECT
public:
    /// Another program has written to a file in which there was unsaved work.
    struct Conflict {
        QString file; ///< Its path in its book. Empty for a lone file.
        QString mine;
        QString theirs;
    };

    /// The form by which files are told apart: absolute, with links followed.
    [[nodiscard]] static QString identityOf(const QString &path);

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] bool isUntitled() const { return m_path.isEmpty(); }
    /// The name of the file or the book, without a suffix.
    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual Syntax syntax() const = 0;
    /// Whether the file or folder with this identity is the document, or a part of it.
    [[nodiscard]] virtual bool covers(const QString &identity) const = 0;
    [[nodiscard]] virtual bool existsOnDisk() const = 0;

    [[nodiscard]] bool isModified() const { return m_savedVersion != m_document.version(); }
    [[nodiscard]] virtual bool isSaving() const = 0;
    [[nodiscard]] virtual std::optional<Error> problem() const { return m_problem; }
    /// Whether autosave waits, because of a problem with the document's own file or a conflict.
    [[nodiscard]] bool isHeldUp() const { return m_problem || hasConflict(); }

    [[nodiscard]] virtual bool hasConflict() const = 0;
    /// The first, if there are several. Autosave waits for a decision on each.
    [[nodiscard]] virtual std::optional<Conflict> conflict() const = 0;
    virtual void keepMine() = 0;
    virtual void takeTheirs() = 0;

    [[nodiscard]] bool autosaves() const { return m_autosaves && !isUntitled() && !isHeldUp(); }
    void setAutosave(bool on);
    virtual void startWatching() = 0;
    virtual void checkDisk() = 0;

    virtual void save() = 0;
    /// For ErrorCode::Unencodable: the file is saved in that encoding from now on.
    virtual void convertTo(const QByteArray &encoding) = 0;

signals:
    void stateChanged();
    void aboutToSave();
    /// The disk holds `text`, after a save or a reload.
    void synced(const QString &text);
    /// Once for each save, or run of saves that were asked for together.
    void saveFinished(bool succeeded);
    void aboutToReload();
    void reloaded();
    void conflictFound(const stet::BookSource::Conflict &conflict);

protected:
    BookSource(Document &document, Clock &clock, QString path);

    virtual void saveInPlace() = 0;

    Document &m_document;
    Clock &m_clock;
    QString m_path;
    std::optional<Document::Version> m_savedVersion;
    std::optional<Error> m_problem;
    Debounce m_autosave;

private:
    bool m_autosaves = false;
};

} // namespace stet
