#pragma once

#include "formats/importing.h"
#include "formats/notes/returnedcopy.h"
#include "workspace/workspace.h"

/// Word files on their way in. None of these ever changes one.
namespace stet {

/// A file that is open only to be read, with its stored notes loaded.
struct Input {
    Book *book = nullptr;
    Imported converted; ///< Empty unless it is a Word file, whose own notes are here and not in the document.
};

/// Takes a text file, or a Word file as it would be imported.
[[nodiscard]] JobPtr<Input> openInput(Workspace &workspace, const QString &path);

/// What a Word file has brought to a draft.
struct Arrival {
    QString path; ///< The draft's.
    QString text; ///< The draft's, in which the ranges of the new notes count.
    Imported file;
    ReturnedNotes news;

    /// The new notes whose words are not in the draft.
    [[nodiscard]] QList<Note> unplaced() const;
};

/// Writes a Word file as Markdown to `target`, and stores for it the file's notes and those of any review of
/// the file. A text that it replaces is kept in the history.
[[nodiscard]] JobPtr<Arrival> importWordFile(Workspace &workspace, const QString &path, const QString &target,
                                             TrackedChanges changes = TrackedChanges::Suggest);

/// Puts the notes of a converted file on a draft, once its own have loaded.
[[nodiscard]] JobPtr<Arrival> addNotesOf(const Imported &file, Book &draft);

/// Puts the comments and changes of an editor's copy on the draft as notes. The writer may type meanwhile.
[[nodiscard]] JobPtr<Arrival> bringBack(Workspace &workspace, Book &book, const QString &path);

} // namespace stet
