#pragma once

#include "document/bookrecord.h"
#include "document/edittrail.h"
#include "document/filewatch.h"
#include "document/notes/notehomes.h"

#include <QSet>

namespace stet {

/// Keeps a document's notes and threads in the store, and brings them back, with whatever other copies of
/// Stet do to them.
class NotePersistence final : public QObject {
    Q_OBJECT

public:
    NotePersistence(Document &document, BookRecord &record, Clock &clock);

    /// Reads the store, and takes in what is new there.
    void load();
    /// From now on, load()s whenever another copy has written.
    void startWatching();
    [[nodiscard]] bool isLoaded() const { return m_isLoaded; }

    [[nodiscard]] bool isReading() const { return m_loading || m_relocating; }

    /// Hands the store what has changed now, instead of in a moment.
    void flush();

    /// flush(), and also where typing has moved the notes to.
    void storeAll();

signals:
    void loaded();

private:
    enum class Extent { Changed, All };

    struct Reading {
        qint64 dataVersion = 0;
        std::optional<NotesOfBook> found;
    };

    void read(bool onlyIfWrittenTo);
    void relocate(const NotesOfBook &found);
    void takeIn(const notes::Stored &stored, const QList<Note> &arrivals);
    void takeInHomes(const NoteHomes &homes);
    void followFiles();
    void finishReading();
    void noteChange(const QStringList &putIds, const QStringList &removedIds);
    void store(Extent extent);
    void forgetUnconfirmed();

    Document &m_document;
    BookRecord &m_record;
    Clock &m_clock;
    notes::Known m_known;
    NoteHomes m_homes;           ///< Where the store has them.
    QSet<QString> m_changed;     ///< Notes and threads that were put or removed since store().
    QSet<QString> m_unconfirmed; ///< Those that the store has been given, until it answers.
    qint64 m_dataVersion = -1;   ///< SQLite's count of others' writes, at the last reading.
    Document::Version m_storedVersion;
    qsizetype m_writesSinceAll = 0;
    bool m_isLoaded = false;
    bool m_owesFlush = false;
    bool m_owesReading = false;
    Debounce m_pause;
    std::unique_ptr<FileWatch> m_watch;
    JobPtr<Reading> m_loading;
    JobPtr<bool> m_storing;
    std::unique_ptr<EditTrail> m_trail;
    JobPtr<QList<Note>> m_relocating;
};

} // namespace stet
