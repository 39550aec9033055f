#pragma once

#include "document/notes/notetable.h"
#include "files/textfile.h"

#include <QUndoStack>

namespace stet {

/// A text with its notes and its undo history. Every change to either that the writer can undo passes
/// through here, so text and notes cannot fall out of step. It knows nothing of disks or widgets.
class Document final : public QObject {
    Q_OBJECT

public:
    /// Names a state of the text. Undo brings an earlier number back, and no other state ever has it.
    using Version = quint64;

    explicit Document(TextFile file = {});

    [[nodiscard]] const QString &text() const { return m_file.text; }
    [[nodiscard]] const TextFile &file() const { return m_file; }
    [[nodiscard]] Version version() const { return m_version; }

    [[nodiscard]] NoteTable &notes() { return m_notes; }
    [[nodiscard]] const NoteTable &notes() const { return m_notes; }
    [[nodiscard]] QUndoStack &undoStack() { return m_undoStack; }

    /// One keystroke or the like. Those that follow on from each other are undone a word at a time. Putting
    /// in the very passage that was last taken out, as a paste after a cut does, completes a move.
    void type(const Edits &edits);

    /// One undo step that makes the edits and then puts the notes, whose ranges count in the new text.
    void change(const QString &title, const Edits &edits, const QList<Note> &notes = {});

    /// One undo step that takes a passage, with its notes, to a position outside it.
    void move(const QString &title, Range passage, qsizetype to);

    /// Takes over the format and quirks of a file that has the same text.
    void adoptFormat(const TextFile &file);
    void convertTo(const QByteArray &encoding);

signals:
    void aboutToEdit();

    /// The text has changed, and the notes have followed.
    void edited(const stet::Edits &edits);
    void formatChanged();

private:
    class Command;

    /// A change, with all that it could not work out for itself when it is made again.
    struct Step {
        Edits edits;
        Version version = 0;
        Quirks quirks;
        Placements placements;
        QList<Note> notes;
    };

    /// A stretch of the text with all that goes along when it moves, counted from its start.
    struct Passage {
        QString text;
        Quirks quirks;
        QList<Note> notes;
    };

    [[nodiscard]] Passage passageAt(Range range) const;
    /// Has the step put down what belongs to a passage whose text it inserts at `position`.
    static void carry(Step &step, const Passage &passage, qsizetype position);
    /// Returns the step that reverses it.
    Step perform(const Step &step);

    TextFile m_file;
    NoteTable m_notes{m_file.text};
    Version m_version = 0;
    Version m_lastVersion = 0;
    Passage m_lastCut;
    QUndoStack m_undoStack;
};

} // namespace stet
