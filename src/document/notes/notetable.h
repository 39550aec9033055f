#pragma once

#include "manuscript/note.h"
#include "manuscript/protection.h"

#include <QHash>
#include <QObject>
#include <QSet>

namespace stet {

/// Whether the edits put in no more than one key can.
[[nodiscard]] bool isKeystroke(const Edits &edits);

/// A note, and whether the words under it are still its own.
struct TrackedNote {
    Note note;
    bool isStale = false;
    Range reach;           ///< While it is stale: its range, with whatever has since been typed at the edges.
    qsizetype arrival = 0; ///< How many notes came before it.

    /// Open, placed and on its own words: the notes that are marked in the text.
    [[nodiscard]] bool isLive() const { return note.state == NoteState::Open && note.isPlaced() && !isStale; }
    [[nodiscard]] bool canBeAccepted() const { return isLive() && !note.edits.isEmpty(); }
};

/// Where notes go in an edit, if that does not follow from the edit itself.
struct Placements {
    QList<Note> restored; ///< Pinned as they were. A deletion loses that, so undo has to be told.
    QList<Note> carried;  ///< At the ranges that their words have been moved to.
    /// How many notes had come when the text was last as the edit leaves it. They need no looking for.
    qsizetype arrivals = 0;
};

/// The notes and threads of one text. Their ranges are a plain table, shifted on each edit.
class NoteTable final : public QObject {
    Q_OBJECT

public:
    /// `text` must outlive the table, which must be told of each edit to it.
    explicit NoteTable(const QString &text) : m_text(text) {}

    [[nodiscard]] const std::vector<TrackedNote> &all() const { return m_notes; }
    [[nodiscard]] const TrackedNote *find(const QString &id) const;
    [[nodiscard]] const QList<Thread> &threads() const { return m_threads; }

    /// Adds them, or replaces those with the same ids.
    void put(const QList<Note> &notes);
    void putThreads(const QList<Thread> &threads);

    /// Takes the ids of notes and of threads. A thread also goes with the last of its notes.
    void remove(const QStringList &ids);

    /// Whether the writer has ever edited the wording that the note suggests.
    [[nodiscard]] bool isReworded(const QString &id) const { return m_rewordedIds.contains(id); }
    void markReworded(const QString &id);

    /// The terms, with the passages of the notes that are in NoteState::Protected.
    [[nodiscard]] Protection protection() const;
    [[nodiscard]] const QStringList &protectedTerms() const { return m_protectedTerms; }
    void setProtectedTerms(const QStringList &terms);

    /// The notes that lie wholly in `range`.
    [[nodiscard]] QList<Note> within(Range range) const;
    /// Moves the notes through edits just made, except those in `known`, which go where it says. Anything
    /// more than a keystroke may have moved their words or brought them back, so then they are looked for.
    /// Returns the placements with which to undo that.
    Placements follow(const Edits &edits, const Placements &known);

signals:
    /// Notes or threads were put or removed. Both kinds of id are given together.
    void contentChanged(const QStringList &putIds, const QStringList &removedIds);

    /// After contentChanged(), and when a note has gone stale, revived or leapt. Not when notes merely shift.
    void changed();
    void reworded(const QString &id);

private:
    [[nodiscard]] QHash<const TrackedNote *, Note> placesOf(const Placements &known) const;
    void followKeystroke(TrackedNote &tracked, const Edit &edit) const;
    void heal(TrackedNote &tracked) const;

    const QString &m_text;
    std::vector<TrackedNote> m_notes;
    QHash<QString, size_t> m_indexes;
    qsizetype m_arrivals = 0;
    QList<Thread> m_threads;
    QSet<QString> m_rewordedIds;
    QStringList m_protectedTerms;
};

} // namespace stet
