#include "document/notes/notehomes.h"

#include "manuscript/relocation.h"

namespace stet {

namespace {

QHash<QString, Range> rangesByHome(const QString &text)
{
    QHash<QString, Range> ranges;
    for (const FileSpan &file : findFiles(text)) {
        if (file.hasText)
            ranges.insert(file.entry.path, file.text);
    }
    ranges.insert({}, wholeOf(text));
    return ranges;
}

/// Two files of a book can have the same notes, if one was saved as the other. The first one's count.
void gather(NotesOfBook &all, notes::Stored stored, const QString &home)
{
    const auto isClaimed = [&](const auto &each) { return all.homes.value(each.id, home) != home; };
    for (notes::Batch &batch : stored.batches) {
        batch.notes.removeIf(isClaimed);
        if (!batch.notes.isEmpty())
            all.stored.batches.append(batch);
    }
    stored.known.removeIf(isClaimed);
    stored.threads.removeIf(isClaimed);
    for (const QString &id : std::as_const(stored.noteIds)) {
        if (!all.homes.contains(id)) {
            all.homes.insert(id, home);
            all.stored.noteIds.append(id);
        }
    }
    for (const Thread &thread : std::as_const(stored.threads))
        all.homes.insert(thread.id, home);
    all.stored.known += stored.known;
    all.stored.threads += stored.threads;
}

} // namespace

QString homeOf(const FileSpans &files, Range range)
{
    return liesInOneFile(files, range) ? files[indexOfFileAt(files, range.start)].entry.path : QString();
}

NotesOfBook loadNotesOfBook(Database &database, DocumentId book, const StoredFiles &files,
                            const notes::Known &known)
{
    NotesOfBook all;
    for (const FileSpan &file : files.files())
        gather(all, notes::load(database, files.idOf(database, file), known), file.entry.path);
    gather(all, notes::load(database, book, known), {});
    return all;
}

QList<Note> placeInBook(const NotesOfBook &loaded, const QString &text)
{
    const QHash<QString, Range> ranges = rangesByHome(text);
    QList<Note> placed;
    for (const notes::Batch &batch : loaded.stored.batches) {
        const auto home = ranges.constFind(loaded.homes.value(batch.notes.first().id));
        if (home == ranges.cend())
            continue;
        for (Note &note : relocateNotes(batch.notes, batch.text, home->of(text).toString())) {
            note.range = note.range.shifted(home->start);
            placed.append(note);
        }
    }
    return placed;
}

void storeNotesOfBook(Database &database, DocumentId book, const StoredFiles &files,
                      const NoteChanges &changes)
{
    const QHash<QString, Range> ranges = rangesByHome(changes.batch.text);
    QHash<QString, DocumentId> ids{{QString(), book}};
    const auto idOf = [&](const QString &home) {
        if (!ids.contains(home))
            ids.insert(home, files.idOf(database, {.entry = {home}, .text = ranges.value(home)}));
        return ids[home];
    };

    for (const QString &id : changes.removed)
        notes::remove(database, idOf(changes.oldHomes.value(id)), {id});
    for (const auto &[id, home] : changes.newHomes.asKeyValueRange()) {
        if (const QString old = changes.oldHomes.value(id, home); old != home)
            notes::transfer(database, idOf(old), idOf(home), id);
    }

    QMap<QString, QList<Note>> byHome;
    for (const Note &note : changes.batch.notes) {
        const QString home = changes.newHomes.value(note.id);
        byHome[home].emplaceBack(note).range = note.range.shifted(-ranges[home].start);
    }
    for (const auto &[home, list] : byHome.asKeyValueRange())
        notes::put(database, idOf(home), {ranges[home].of(changes.batch.text).toString(), list},
                   changes.known);
    for (const Thread &thread : changes.threads)
        notes::putThreads(database, idOf(changes.newHomes.value(thread.id)), {thread}, changes.known);
}

} // namespace stet
