#pragma once

#include "ui/editor/proseview.h"
#include "workspace/controllers/replycontroller.h"
#include "workspace/workspace.h"

namespace stet {

/// Something that the writer can do with one note.
struct NoteAction {
    QString title;
    std::function<void()> run;
    bool isEnabled = true;
    QString tip;
    QString icon; ///< If it has one, a button shows that instead of the title.
};

/// What the writer is typing on a card. It outlives the card's widget, which comes and goes.
struct CardDraft {
    enum class Kind { Reply, Replacement, Comment };

    Kind kind = Kind::Reply;
    QString noteId;
    QString text;
};

/// What cards, shortcuts and screen readers all do with notes, and what happens on screen afterwards.
class NoteActions final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the view.
    NoteActions(Workspace &workspace, Book &book, ProseView &view);

    [[nodiscard]] CardModel &cardModel() const { return m_book.cardModel(); }
    [[nodiscard]] const QString &text() const { return m_book.text(); }
    [[nodiscard]] ReplyController &replyController() const { return m_book.replyController(); }
    [[nodiscard]] const StoredBrief &storedBrief() const { return m_book.storedBrief(); }
    [[nodiscard]] MutedKinds &mutedKinds() const { return m_book.mutedKinds(); }
    [[nodiscard]] const LiveAnalysis &analysis() const { return m_book.analysis(); }
    [[nodiscard]] ProseView &view() const { return m_view; }
    [[nodiscard]] Advisor authorOf(const QString &author) const;

    /// The protected words that the note would change, if any.
    [[nodiscard]] QString guardedWords(const TrackedNote &tracked) const;

    /// Accept or Done first, then the rest; for a note that is settled, Restore.
    [[nodiscard]] QList<NoteAction> actionsFor(const QString &noteId);

    /// For settling it together with the notes that repeat its point; none, if there are none.
    [[nodiscard]] QList<NoteAction> actionsForRepeats(const QString &noteId);

    /// Makes the note the active one, and brings its words on screen.
    void reveal(const QString &noteId);
    void revealRelated(const QString &noteId, const RelatedPassage &passage);
    /// The heading of the chapter that holds the passage; empty if none does.
    [[nodiscard]] QString placeOf(const QString &noteId, const RelatedPassage &passage) const;
    void step(int direction);

    /// The first of the active note's actions. These four go on to the next note, wherever it is, or to the
    /// nearest if none is active.
    void approveActive();
    void dismissActive();
    void approveRepeats();
    void dismissRepeats();
    void previewActive();
    void acceptAllShown();

    void replyToActive();
    void editActive();
    void commentOnSelection();

    /// Protects the selected passage, or ends the protection of the one at the caret.
    void toggleProtection();

    /// Likewise for the selected words, or the word at the caret, wherever they stand.
    void toggleProtectedTerm();

    [[nodiscard]] const std::optional<CardDraft> &draft() const { return m_draft; }
    /// Whether the current draft is this one, whatever has been typed in it since.
    [[nodiscard]] bool holds(const CardDraft &draft) const;

    /// The same draft, with the words that it had if it once gave way to another.
    [[nodiscard]] CardDraft resumed(CardDraft draft) const;

    /// There is one draft at a time. A comment that gives way to another draft is saved as it stands, and any
    /// other is kept until it is begun again.
    void keepDraft(const CardDraft &draft);
    void submitDraft();
    void dropDraft();

signals:
    /// The writer has scrolled the text or gone to another place in it, and not by way of a card.
    void viewMoved();

    /// A card should show a field, or show it no longer.
    void draftChanged();

    /// The advisors should now answer.
    void replied(const QString &threadId);

    /// The writer has refused so many notes of this kind that they may want no more.
    void mutingWorthOffering(const QString &kind);
    void announced(const QString &message);

private:
    void beginDraft(const CardDraft &draft);
    void clearDraft();
    /// So that what is typed and not yet sent is there at the next start.
    void storeDrafts();
    void restoreDrafts();
    [[nodiscard]] Range selectedWords() const;
    [[nodiscard]] static QString describe(const Acceptance &outcome);
    void noticeScroll();
    void select(Range range);
    void preview(const QString &noteId);
    /// The first is the note at hand.
    void accept(const QStringList &noteIds);
    void settle(const QStringList &noteIds, NoteState state);
    void triage(const std::function<void(const Note &)> &work);

    /// Does `work`, then makes the next note active. Under the mouse, the view does not jump to reach it.
    void moveOnAfter(const QString &noteId, const std::function<void()> &work);

    Workspace &m_workspace;
    Book &m_book;
    ProseView &m_view;
    qsizetype m_top = 0; ///< The view's, when it was last looked at.
    bool m_isTriaging = false;

    std::optional<CardDraft> m_draft;
    QMap<std::pair<CardDraft::Kind, QString>, QString> m_suspendedDrafts; ///< Texts, by kind and note.
};

} // namespace stet
