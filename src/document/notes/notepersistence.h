#pragma once

#include "document/bookrecord.h"
#include "document/edittrail.h"
#include "store/notes.h"

#include <QSet>

namespace stet {

/// Keeps a document's notes and threads in the store, and brings them back.
class NotePersistence final : public QObject {
    Q_OBJECT

public:
    NotePersistence(Document &document, BookRecord &record, Clock &clock);

    void load();
    [[nodiscard]] bool isLoaded() const { return m_isLoaded; }

    /// Hands the store what has changed now, instead of in a moment.
    void flush();

    /// flush(), and also where typing has moved the notes to.
    void storeAll();

    /// The live notes with the text as it is, for anchorAgain() after a change that is not typing.
    [[nodiscard]] notes::Batch capture() const;

    /// Looks for the captured notes that have gone stale since, in case their words have only moved.
    void anchorAgain(notes::Batch captured);

signals:
    void loaded();

private:
    struct Stored {
        QList<notes::Batch> batches;
        QList<Thread> threads;
    };

    /// Relocates the batches to the current text on another thread, and hands them over up to date.
    void relocate(QList<notes::Batch> batches, std::function<void(QList<Note>)> receive);
    void noteChange(const QStringList &putIds, const QStringList &removedIds);
    void store();

    Document &m_document;
    BookRecord &m_record;
    QSet<QString> m_changed;     ///< Notes and threads that were put or removed since store().
    QSet<QString> m_unconfirmed; ///< Those that the store has been given, until it answers.
    Document::Version m_storedVersion;
    bool m_isLoaded = false;
    Debounce m_pause;
    JobPtr<Stored> m_loading;
    JobPtr<bool> m_storing;
    std::unique_ptr<EditTrail> m_trail;
    JobPtr<QList<Note>> m_relocating;
};

} // namespace stet
