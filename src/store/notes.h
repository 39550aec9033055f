#pragma once

#include "manuscript/note.h"
#include "store/documents.h"

/// Notes and threads. Each copy of Stet writes only what it has changed, so they keep each other's work.
namespace stet::notes {

/// Notes, with the version of the text in which their ranges count.
struct Batch {
    QString text;
    QList<Note> notes;
};

/// Notes and threads by id, as a copy of Stet last read or wrote them.
struct Known {
    QHash<QString, Note> notes;
    QHash<QString, Thread> threads;

    void forget(const QString &id)
    {
        notes.remove(id);
        threads.remove(id);
    }
};

struct Stored {
    QList<Batch> batches; ///< The notes that were not known.
    QList<Note> known;    ///< The others, whose ranges count in texts that were not read.
    QList<Thread> threads;
    QStringList noteIds; ///< From the oldest.
};

/// Merges them with what is stored. One that another copy has deleted stays so, unless it was changed here.
void put(Database &database, DocumentId document, const Batch &batch, const Known &known = {});
void putThreads(Database &database, DocumentId document, const QList<Thread> &threads,
                const Known &known = {});
/// Takes a note or a thread to another file of its book.
void transfer(Database &database, DocumentId from, DocumentId to, const QString &id);
/// Deletes the notes and threads with these ids.
void remove(Database &database, DocumentId document, const QStringList &ids);

[[nodiscard]] Stored load(Database &database, DocumentId document, const Known &known = {});

/// Puts all the notes and threads aside with the text that they were on, until unshelve() is given it.
void shelve(Database &database, DocumentId document, QStringView text);
void unshelve(Database &database, DocumentId document, QStringView text);

} // namespace stet::notes
