#pragma once

#include "document/notes/notetable.h"

#include <QSet>

#include <span>

namespace stet {

/// Notes that are shown together: one, or several that overlap.
struct Card {
    enum class Kind {
        Live,
        Stale,    ///< Its words have changed.
        Unplaced, ///< Its words were not found.
        Settled,  ///< No longer open.
    };

    Kind kind = Kind::Live;
    QStringList noteIds;
    QStringList settledIds; ///< Notes of its discussion that are no longer open.
    QList<Reply> replies;
    /// For each of `noteIds` whose edit other advisors have proposed too, their notes. They go as it goes.
    QMap<QString, QStringList> agreeingIds;

    [[nodiscard]] QStringList withAgreeing() const;

    friend bool operator==(const Card &, const Card &) = default;
};

struct CardFilter {
    enum class Shown { Open, Dismissed, Settled };

    QSet<QString> hiddenAuthors;
    bool onlyMajor = false;
    Shown shown = Shown::Open;
    std::optional<Range> passage; ///< Only the notes that begin in it.
    std::optional<QString> kind;  ///< See Note::kind().
    QString words;                ///< To be found in a note's words, its reason or its suggestion.
    QSet<QString> noteIds;        ///< If there are any, only these.

    friend bool operator==(const CardFilter &, const CardFilter &) = default;
};

/// The cards that the writer sees, and the note at hand. Marks in the text and the side panel both
/// follow it, which is how they select each other.
class CardModel final : public QObject {
    Q_OBJECT

public:
    explicit CardModel(const NoteTable &table);

    [[nodiscard]] const NoteTable &table() const { return m_table; }
    [[nodiscard]] const CardFilter &filter() const { return m_filter; }
    void setFilter(const CardFilter &filter);
    /// Keeps the filter's passage on its words.
    void follow(const Edits &edits);

    /// In the order of the text, with the unplaced last.
    [[nodiscard]] const QList<Card> &cards() const { return layout().cards; }

    /// The indexes of the live cards whose marks touch `range`.
    [[nodiscard]] std::span<const qsizetype> liveCardsIn(Range range) const;
    [[nodiscard]] Range rangeOf(const Card &card) const;
    [[nodiscard]] QStringList shownNoteIds() const;

    /// The index of the first card that does not begin before `position`, which may be an unplaced one.
    [[nodiscard]] qsizetype firstCardFrom(qsizetype position) const;

    /// The note, with the live ones on show that make the same point elsewhere. Only the note, if it is not
    /// live.
    [[nodiscard]] QStringList withRepeats(const QString &noteId) const;

    /// Null if there is none, or if it is no longer shown.
    [[nodiscard]] const TrackedNote *activeNote() const;
    [[nodiscard]] qsizetype activeCard() const { return layout().cardOfNote.value(m_activeId, -1); }
    void activate(const QString &noteId);

    /// The narrowest live note at this place in the text; empty if there is none.
    [[nodiscard]] QString noteAt(qsizetype position) const;

    /// The note after or before the active one, wrapping round; with none active, the nearest to `caret`.
    [[nodiscard]] QString neighbour(int direction, qsizetype caret) const;

signals:
    void changed();
    void activeChanged();

private:
    struct Layout {
        QList<Card> cards;
        std::vector<qsizetype> live;
        QHash<QString, qsizetype> cardOfNote;
    };

    [[nodiscard]] const Layout &layout() const;
    [[nodiscard]] QList<Card> makeCards() const;
    void addDiscussions(Layout &layout) const;
    void invalidate();

    const NoteTable &m_table;
    CardFilter m_filter;
    QString m_activeId;
    mutable std::optional<Layout> m_layout; ///< Made when first asked for after a change.
};

} // namespace stet
