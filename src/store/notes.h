#pragma once

#include "manuscript/note.h"
#include "store/documents.h"

/// Notes and threads. Rows are written one by one, so two copies of Stet keep each other's.
namespace stet::notes {

/// Notes, with the version of the text in which their ranges count.
struct Batch {
    QString text;
    QList<Note> notes;
};

void put(Database &database, DocumentId document, const Batch &batch);
void putThreads(Database &database, DocumentId document, const QList<Thread> &threads);

/// Deletes the notes and threads with these ids.
void remove(Database &database, DocumentId document, const QStringList &ids);

[[nodiscard]] QList<Batch> load(Database &database, DocumentId document);
[[nodiscard]] QList<Thread> loadThreads(Database &database, DocumentId document);

} // namespace stet::notes
