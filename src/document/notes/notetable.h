#pragma once

#include "manuscript/note.h"
#include "manuscript/protection.h"

#include <QHash>
#include <QObject>
#include <QSet>

namespace stet {

/// A note, and whether the words under it are still its own.
struct TrackedNote {
    Note note;
    bool isStale = false;
    Range reach; ///< While it is stale: its range, with whatever has since been typed at the edges.

    /// Open, placed and on its own words: the notes that are marked in the text.
    [[nodiscard]] bool isLive() const { return note.state == NoteState::Open && note.isPlaced() && !isStale; }
    [[nodiscard]] bool canBeAccepted() const { return isLive() && !note.edits.isEmpty(); }
};

/// Where a note was. A deletion loses that, so undo has to be told.
struct Placement {
    QString noteId;
    Range range;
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

    /// Moves the notes through edits just made, except those in `known`, which go where it says.
    /// Returns where the notes that the edits touched were before.
    QList<Placement> follow(const Edits &edits, const QList<Placement> &known);

signals:
    /// Notes or threads were put or removed. Both kinds of id are given together.
    void contentChanged(const QStringList &putIds, const QStringList &removedIds);

    /// After contentChanged(), and when a note has gone stale or revived. Not when notes merely move.
    void changed();
    void reworded(const QString &id);

private:
    void heal(TrackedNote &tracked) const;

    const QString &m_text;
    std::vector<TrackedNote> m_notes;
    QHash<QString, size_t> m_indexes;
    QList<Thread> m_threads;
    QSet<QString> m_rewordedIds;
    QStringList m_protectedTerms;
};

} // namespace stet
