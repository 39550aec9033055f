#pragma once

#include "document/notes/notetable.h"
#include "document/textunsharer.h"
#include "files/textfile.h"
#include "text/booktext.h"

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
    [[nodiscard]] const FileSpans &files() const { return m_files; }
    [[nodiscard]] Version version() const { return m_version; }

    [[nodiscard]] NoteTable &notes() { return m_notes; }
    [[nodiscard]] const NoteTable &notes() const { return m_notes; }
    [[nodiscard]] QUndoStack &undoStack() { return m_undoStack; }

    void expectKeys() { m_unsharer.expectKeys(); }

    /// One keystroke or the like. Those that follow on from each other are undone a word at a time. Putting
    /// in the very passage that was last taken out, as a paste after a cut does, completes a move.
    void type(const Edits &typed);

    /// One undo step that makes the edits and then puts the notes, whose ranges count in the new text.
    void change(const QString &title, const Edits &edits, const QList<Note> &notes = {});

    /// The same for edits that may change the labels of a book's files, which type() and change() keep whole.
    void rearrange(const QString &title, const Edits &edits, const QList<Note> &notes = {});
    /// rearrange() for one insertion, with the quirks of the file that it comes from.
    void insert(const QString &title, qsizetype position, const TextFile &content);
    /// One undo step that takes a passage, with its notes, to a position outside it.
    void move(const QString &title, Range passage, qsizetype to);

    /// Whatever `changes` does becomes one undo step; none, if it does nothing. It is for rearranging:
    /// a note keeps its place for as long as its own words are left whole, whatever comes to stand beside
    /// them.
    void asOneStep(const QString &title, const std::function<void()> &changes);

    /// Takes over the format and quirks of a file that has the same text.
    void adoptFormat(const TextFile &file);
    void convertTo(const QByteArray &encoding);

signals:
    void aboutToEdit();

    /// The text has changed, and the notes have followed.
    void edited(const stet::Edits &edits);
    /// After edited(), if files have come, gone or changed places.
    void filesChanged();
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
        TextFile content;
        QList<Note> notes;
    };

    void push(const QString &title, Step step);
    /// Returns whether they have changed, beyond their ranges.
    bool followWithFiles(const Edits &edits);
    [[nodiscard]] Passage passageAt(Range range) const;
    /// Has the step put down what belongs to a passage whose text it inserts at `position`.
    static void carry(Step &step, const Passage &passage, qsizetype position);
    /// Returns the step that reverses it.
    Step perform(const Step &step);

    TextFile m_file;
    FileSpans m_files = findFiles(m_file.text);
    NoteTable m_notes{m_file.text};
    TextUnsharer m_unsharer{m_file.text};
    Version m_version = 0;
    Version m_lastVersion = 0;
    Passage m_lastCut;
    // In asOneStep(): its title, until the first change; and the notes that stood when it began.
    QString m_groupTitle;
    QSet<QString> m_standing;
    QUndoStack m_undoStack;
};

} // namespace stet
