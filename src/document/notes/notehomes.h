#pragma once

#include "document/storedfiles.h"
#include "store/notes.h"

/// A note is stored with the file that it lies in, and counts in that file's text. That file is its *home*.
/// The notes of a lone file, and those that lie across files, are stored with the book, whose home is the
/// empty path.
namespace stet {

/// Paths, by the ids of notes and threads.
using NoteHomes = QHash<QString, QString>;

[[nodiscard]] QString homeOf(const FileSpans &files, Range range);

struct NotesOfBook {
    notes::Stored stored;
    NoteHomes homes;
};

[[nodiscard]] NotesOfBook loadNotesOfBook(Database &database, DocumentId book, const StoredFiles &files,
                                          const notes::Known &known);
/// The notes that were not known, at their places in `text`.
[[nodiscard]] QList<Note> placeInBook(const NotesOfBook &loaded, const QString &text);

/// What a book has to tell the store.
struct NoteChanges {
    notes::Batch batch;
    QList<Thread> threads;
    QSet<QString> removed;
    notes::Known known;
    NoteHomes oldHomes;
    NoteHomes newHomes;
};

void storeNotesOfBook(Database &database, DocumentId book, const StoredFiles &files,
                      const NoteChanges &changes);

} // namespace stet
