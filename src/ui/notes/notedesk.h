#pragma once

#include "ui/editor/proseview.h"
#include "workspace/opendocument.h"

namespace stet {

/// Something that the writer can do with one note.
struct NoteAction {
    QString title;
    std::function<void()> run;
    bool isEnabled = true;
    QString tip;
};

/// What cards, shortcuts and screen readers all do with notes, and what happens on screen afterwards.
class NoteDesk final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the view.
    NoteDesk(OpenDocument &document, ProseView &view, const Advisors &advisors);

    [[nodiscard]] NoteBoard &board() const { return m_document.board(); }
    [[nodiscard]] const QString &text() const { return m_document.document().text(); }
    [[nodiscard]] Advisor authorOf(const QString &author) const;

    /// Accept or Done, then Stet; for a note that is settled, Restore.
    [[nodiscard]] QList<NoteAction> actionsFor(const QString &noteId);

    /// Makes the note the active one, and brings its words on screen.
    void reveal(const QString &noteId);
    void step(int direction);

    /// The first of the active note's actions.
    void approveActive();
    void dismissActive();
    void acceptAllShown();

signals:
    void announced(const QString &message);

private:
    void accept(const QString &noteId);
    void settle(const QString &noteId, NoteState state);

    /// Does `work`, then makes the next note active if that takes no scrolling: the view never jumps.
    void moveOnAfter(const QString &noteId, const std::function<void()> &work);

    OpenDocument &m_document;
    ProseView &m_view;
    const Advisors &m_advisors;
};

} // namespace stet
