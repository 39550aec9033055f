#include "ui/notes/notedesk.h"

#include "ui/theme/icons.h"

namespace stet {

NoteDesk::NoteDesk(OpenDocument &document, ProseView &view, const Advisors &advisors)
    : QObject(&view), m_document(document), m_view(view), m_advisors(advisors)
{
}

Advisor NoteDesk::authorOf(const QString &author) const
{
    return appearanceOf(m_advisors, author);
}

QList<NoteAction> NoteDesk::actionsFor(const QString &noteId)
{
    const TrackedNote *tracked = board().book().find(noteId);
    if (!tracked || tracked->note.state == NoteState::Accepted)
        return {};
    const auto setting = [this, noteId](NoteState state) {
        return [this, noteId, state] { settle(noteId, state); };
    };
    const Note &note = tracked->note;
    if (note.state != NoteState::Open)
        return {{tr("Restore"), setting(NoteState::Open)}};
    const NoteAction stet{tr("Stet"), setting(NoteState::Dismissed), true, tr("Keep my words")};
    if (note.edits.isEmpty() && (note.isPlaced() || note.proposal.isEmpty()))
        return {{tr("Done"), setting(NoteState::Done)}, stet};
    return {{tr("Accept"), [this, noteId] { accept(noteId); }, tracked->canBeAccepted()}, stet};
}

void NoteDesk::reveal(const QString &noteId)
{
    board().activate(noteId);
    if (const TrackedNote *tracked = board().activeNote(); tracked && tracked->note.isPlaced()) {
        const qsizetype start = tracked->note.mark().start;
        m_view.select({start, start});
    }
}

void NoteDesk::step(int direction)
{
    reveal(board().neighbour(direction, m_view.selection().start));
    if (const TrackedNote *tracked = board().activeNote())
        emit announced(tr("%1: %2").arg(authorOf(tracked->note.author).name, tracked->note.reason));
}

void NoteDesk::approveActive()
{
    if (const TrackedNote *tracked = board().activeNote()) {
        if (const QList<NoteAction> actions = actionsFor(tracked->note.id); !actions.isEmpty())
            actions.first().run();
    }
}

void NoteDesk::dismissActive()
{
    if (const TrackedNote *tracked = board().activeNote(); tracked && tracked->note.state == NoteState::Open)
        settle(QString(tracked->note.id), NoteState::Dismissed);
}

void NoteDesk::acceptAllShown()
{
    const Acceptance outcome = m_document.acceptAllShown();
    QStringList sentences{tr("Accepted %Ln note(s).", nullptr, outcome.accepted)};
    if (outcome.superseded > 0)
        sentences.append(
            tr("Skipped %Ln that conflicted with an accepted one.", nullptr, outcome.superseded));
    if (outcome.comments > 0)
        sentences.append(tr("Skipped %Ln comment(s) with no edit.", nullptr, outcome.comments));
    if (outcome.adrift > 0)
        sentences.append(
            tr("Skipped %Ln whose words have changed or were not found.", nullptr, outcome.adrift));
    emit announced(sentences.join(u' '));
}

void NoteDesk::accept(const QString &noteId)
{
    Acceptance outcome;
    moveOnAfter(noteId, [&] { outcome = acceptNotes(m_document.document(), {noteId}); });
    if (outcome.accepted == 0)
        emit announced(tr("This note is not on its words, so it cannot be accepted."));
    else if (outcome.superseded > 0)
        emit announced(tr("Accepted, which supersedes %n other note(s).", nullptr, outcome.superseded));
    else
        emit announced(tr("Accepted."));
}

void NoteDesk::settle(const QString &noteId, NoteState state)
{
    moveOnAfter(noteId, [&] { setNoteState(m_document.document(), {noteId}, state); });
}

void NoteDesk::moveOnAfter(const QString &noteId, const std::function<void()> &work)
{
    const QStringList before = board().shownNoteIds();
    const qsizetype card = board().activeCard();
    // The rest of its card comes first, wherever on the card this note stood.
    const QStringList candidates = QStringList(noteId) + board().cards().value(card).noteIds
                                   + before.mid(before.indexOf(noteId) + 1, largestPanel);
    work();
    const QStringList shown = board().shownNoteIds();
    const auto next = std::ranges::find_if(candidates, [&](const QString &id) { return shown.contains(id); });
    if (next == candidates.end())
        return;
    if (const Note &note = board().book().find(*next)->note;
        !note.isPlaced() || m_view.isOnScreen(note.mark().start))
        board().activate(*next);
}

} // namespace stet
