#include "ui/notes/noteactions.h"

#include "text/characters.h"
#include "text/search.h"
#include "text/words.h"
#include "ui/editor/editpreview.h"
#include "ui/notes/cardparts.h"
#include "ui/theme/icons.h"

#include <QScopedValueRollback>

namespace stet {

NoteActions::NoteActions(Workspace &workspace, Book &book, ProseView &view)
    : QObject(&view), m_workspace(workspace), m_book(book), m_view(view)
{
    // The scroll bar is silent when the view follows the caret.
    connect(&view, &ProseView::aboutToPaint, this, &NoteActions::noticeScroll, Qt::QueuedConnection);
    connect(&replyController(), &ReplyController::answered, this, [this](const PanelAnswer &answer) {
        const Reply &first = answer.replies.first();
        emit announced(tr("%1: %2").arg(authorOf(first.from).name, asRemark(first.text)));
    });
    if (book.notePersistence().isLoaded())
        QMetaObject::invokeMethod(this, &NoteActions::restoreDrafts, Qt::QueuedConnection);
    else
        connect(&book.notePersistence(), &NotePersistence::loaded, this, &NoteActions::restoreDrafts);
}

QString NoteActions::guardedWords(const TrackedNote &tracked) const
{
    return tracked.canBeAccepted() ? m_book.protection().brokenBy(text(), tracked.note.editsInText())
                                   : QString();
}

Advisor NoteActions::authorOf(const QString &author) const
{
    return appearanceOf(m_workspace.advisors(), author);
}

QList<NoteAction> NoteActions::actionsFor(const QString &noteId)
{
    const TrackedNote *tracked = cardModel().table().find(noteId);
    if (!tracked || tracked->note.state == NoteState::Accepted)
        return {};
    const auto setting = [this, noteId](NoteState state) {
        return [this, noteId, state] { settle({noteId}, state); };
    };
    const Note &note = tracked->note;
    if (note.state == NoteState::Protected)
        return {{tr("Unprotect"), [this, noteId] { m_book.notes().remove({noteId}); }}};
    if (note.state != NoteState::Open)
        return {{tr("Restore"), setting(NoteState::Open)}};

    const auto drafting = [this, noteId](CardDraft::Kind kind, const QString &text) {
        return [this, draft = CardDraft{kind, noteId, text}] { beginDraft(draft); };
    };
    const NoteAction done{tr("Done"), setting(NoteState::Done)};
    const NoteAction stet{tr("Stet"), setting(NoteState::Dismissed), true, tr("Keep my words")};
    const NoteAction reply{tr("Reply"), drafting(CardDraft::Kind::Reply, {})};
    if (note.author == theWriter && note.edits.isEmpty())
        return {done, {tr("Edit"), drafting(CardDraft::Kind::Comment, note.reason)}, reply};
    if (note.author == theContinuityEditor && note.edits.isEmpty())
        return {done,
                {tr("This Is Intended"), stet.run, true, tr("Never raise these two passages again")},
                reply};
    if (note.edits.isEmpty() && (note.isPlaced() || note.proposal.isEmpty()))
        return {done, stet, reply};
    return {{tr("Accept"), [this, noteId] { accept({noteId}); },
             tracked->canBeAccepted() && guardedWords(*tracked).isEmpty()},
            stet,
            reply,
            {tr("Edit"), drafting(CardDraft::Kind::Replacement, note.replacement().value_or(note.words)),
             tracked->isLive(), tr("Change the suggested wording")},
            {tr("Preview on the Page"),
             [this, noteId] { preview(noteId); },
             tracked->canBeAccepted(),
             {},
             "eye"}};
}

QList<NoteAction> NoteActions::actionsForRepeats(const QString &noteId)
{
    const QStringList ids = cardModel().withRepeats(noteId);
    const int count = int(ids.size());
    if (count < 2)
        return {};
    const NoteAction approve =
        cardModel().table().find(noteId)->note.edits.isEmpty()
            ? NoteAction{tr("All %Ln Done", nullptr, count), [=, this] { settle(ids, NoteState::Done); }}
            : NoteAction{tr("Accept All %Ln", nullptr, count), [=, this] { accept(ids); }};
    return {approve,
            {tr("Stet All %Ln", nullptr, count), [=, this] { settle(ids, NoteState::Dismissed); }},
            {tr("Show Them"), [=, this] { cardModel().setFilter({.noteIds = {ids.begin(), ids.end()}}); }}};
}

void NoteActions::reveal(const QString &noteId)
{
    cardModel().activate(noteId);
    if (const TrackedNote *tracked = cardModel().activeNote(); tracked && tracked->note.isPlaced()) {
        const qsizetype start = tracked->note.mark().start;
        constexpr qsizetype nextLine = 80;
        const bool isLow =
            m_view.isOnScreen(start) && !m_view.isOnScreen(std::min(start + nextLine, text().size()));
        select({start, start});
        if (isLow) {
            m_view.centerCursor();
            m_top = m_view.topPosition();
        }
    }
}

void NoteActions::revealRelated(const QString &noteId, const RelatedPassage &passage)
{
    const TrackedNote *tracked = cardModel().table().find(noteId);
    if (const auto place =
            findNearest(text(), passage.words, passage.offset + (tracked ? tracked->note.range.start : 0)))
        select(*place);
    else
        emit announced(tr("You have changed these words since."));
}

QString NoteActions::placeOf(const QString &noteId, const RelatedPassage &passage) const
{
    const auto place = findNearest(text(), passage.words,
                                   passage.offset + cardModel().table().find(noteId)->note.range.start);
    const OutlineEntry *chapter = place ? chapterHolding(analysis().outline(), place->start) : nullptr;
    return chapter ? chapter->heading : QString();
}

void NoteActions::step(int direction)
{
    const qsizetype caret = m_view.selection().start;
    reveal(cardModel().neighbour(direction, m_view.isOnScreen(caret) ? caret : m_view.topPosition()));
    if (const TrackedNote *tracked = cardModel().activeNote())
        emit announced(tr("%1: %2").arg(authorOf(tracked->note.author).name, asRemark(tracked->note.reason)));
}

void NoteActions::approveActive()
{
    triage([this](const Note &note) {
        if (const QList<NoteAction> actions = actionsFor(note.id); !actions.isEmpty())
            actions.first().run();
    });
}

void NoteActions::dismissActive()
{
    triage([this](const Note &note) {
        if (note.state == NoteState::Open)
            settle({note.id}, NoteState::Dismissed);
    });
}

void NoteActions::approveRepeats()
{
    triage([this](const Note &note) {
        const QList<NoteAction> actions = actionsForRepeats(note.id);
        actions.isEmpty() ? approveActive() : actions.first().run();
    });
}

void NoteActions::dismissRepeats()
{
    triage([this](const Note &note) {
        if (note.state == NoteState::Open)
            settle(cardModel().withRepeats(note.id), NoteState::Dismissed);
    });
}

void NoteActions::previewActive()
{
    if (const TrackedNote *tracked = cardModel().activeNote(); tracked && tracked->canBeAccepted())
        preview(QString(tracked->note.id));
    else
        emit announced(tr("Choose a note that proposes an edit."));
}

void NoteActions::acceptAllShown()
{
    emit announced(describe(m_book.acceptAllShown()));
}

QString NoteActions::describe(const Acceptance &outcome)
{
    QStringList sentences{tr("Accepted %Ln note(s).", nullptr, outcome.accepted)};
    if (outcome.superseded > 0)
        sentences.append(
            tr("Skipped %Ln that conflicted with an accepted one.", nullptr, outcome.superseded));
    if (outcome.comments > 0)
        sentences.append(tr("Skipped %Ln comment(s) with no edit.", nullptr, outcome.comments));
    if (outcome.adrift > 0)
        sentences.append(
            tr("Skipped %Ln whose words have changed or were not found.", nullptr, outcome.adrift));
    if (outcome.guarded > 0)
        sentences.append(tr("Skipped %Ln on protected words.", nullptr, outcome.guarded));
    return sentences.join(u' ');
}

void NoteActions::replyToActive()
{
    if (const TrackedNote *tracked = cardModel().activeNote();
        tracked && tracked->note.state == NoteState::Open)
        beginDraft({CardDraft::Kind::Reply, tracked->note.id});
}

void NoteActions::editActive()
{
    const TrackedNote *tracked = cardModel().activeNote();
    if (!tracked || !tracked->isLive())
        return;
    if (const Note &note = tracked->note; note.author == theWriter && note.edits.isEmpty())
        beginDraft({CardDraft::Kind::Comment, note.id, note.reason});
    else
        beginDraft({CardDraft::Kind::Replacement, note.id, note.replacement().value_or(note.words)});
}

void NoteActions::commentOnSelection()
{
    if (const Range words = selectedWords(); words.isEmpty()) {
        emit announced(tr("Select the words to comment on."));
    } else {
        cardModel().setFilter({});
        beginDraft({CardDraft::Kind::Comment, addOwnNote(m_book.document(), words)});
    }
}

void NoteActions::toggleProtection()
{
    const Range selection = trimRange(text(), m_view.selection());
    for (const TrackedNote &tracked : cardModel().table().all()) {
        if (tracked.note.state == NoteState::Protected && tracked.note.isPlaced()
            && tracked.note.range.contains(selection)) {
            m_book.notes().remove({tracked.note.id});
            emit announced(tr("The passage is no longer protected."));
            return;
        }
    }
    if (!selection.isEmpty())
        addOwnNote(m_book.document(), selection, NoteState::Protected);
    emit announced(selection.isEmpty() ? tr("Select the passage to protect.")
                                       : tr("Protected. No suggestion or rewrite will change this passage."));
}

void NoteActions::toggleProtectedTerm()
{
    constexpr qsizetype longestTerm = 200;
    const QString term = selectedWords().of(text()).toString().simplified();
    if (term.isEmpty() || term.size() > longestTerm) {
        emit announced(tr("Select a word or a phrase to protect."));
        return;
    }
    Brief brief = m_book.storedBrief().brief();
    const bool wasProtected = brief.protectedTerms.removeIf([&](const QString &known) {
        return known.compare(term, Qt::CaseInsensitive) == 0;
    }) > 0;
    if (!wasProtected)
        brief.protectedTerms.append(term);
    m_book.storedBrief().setBrief(brief);
    emit announced(
        (wasProtected ? tr("“%1” is no longer protected.") : tr("“%1” is protected wherever it stands."))
            .arg(term));
}

Range NoteActions::selectedWords() const
{
    const Range selection = trimRange(text(), m_view.selection());
    return selection.isEmpty() ? wordAround(text(), selection.start) : selection;
}

void NoteActions::noticeScroll()
{
    if (std::exchange(m_top, m_view.topPosition()) == m_view.topPosition())
        return;
    // A key must not settle a note that has gone out of sight.
    const TrackedNote *active = cardModel().activeNote();
    const Range shown{m_top, std::max(m_top, m_view.rangeIn(m_view.viewport()->rect()).end)};
    if (active && !m_draft && active->note.isPlaced() && !shown.touches(active->note.range))
        cardModel().activate({});
    emit viewMoved();
}

void NoteActions::select(Range range)
{
    m_view.select(range);
    m_top = m_view.topPosition();
}

void NoteActions::preview(const QString &noteId)
{
    reveal(noteId);
    EditPreview::toggle(m_workspace, m_book, m_view, cardModel().table().find(noteId)->note.editsInText());
}

void NoteActions::accept(const QStringList &noteIds)
{
    Acceptance outcome;
    moveOnAfter(noteIds.first(), [&] { outcome = acceptNotes(m_book.document(), noteIds); });
    if (noteIds.size() > 1)
        emit announced(describe(outcome));
    else if (outcome.guarded > 0)
        emit announced(tr("This note would change protected words, so it cannot be accepted."));
    else if (outcome.accepted == 0)
        emit announced(tr("This note is not on its words, so it cannot be accepted."));
    else if (outcome.superseded > 0)
        emit announced(tr("Accepted, which supersedes %n other note(s).", nullptr, outcome.superseded));
    else
        emit announced(tr("Accepted."));
}

void NoteActions::settle(const QStringList &noteIds, NoteState state)
{
    const TrackedNote *tracked = cardModel().table().find(noteIds.first());
    const QString kind = tracked ? tracked->note.kind() : QString();
    moveOnAfter(noteIds.first(), [&] { setNoteState(m_book.document(), noteIds, state); });
    if (state == NoteState::Dismissed && mutedKinds().isWorthOffering(kind))
        emit mutingWorthOffering(kind);
}

void NoteActions::triage(const std::function<void(const Note &)> &work)
{
    const QScopedValueRollback triaging(m_isTriaging, true);
    if (const TrackedNote *tracked = cardModel().activeNote())
        work(Note(tracked->note));
    else
        step(1);
}

void NoteActions::moveOnAfter(const QString &noteId, const std::function<void()> &work)
{
    const QStringList before = cardModel().shownNoteIds();
    // The rest of its card comes first, wherever on the card this note stood.
    const QStringList candidates = QStringList(noteId)
                                   + cardModel().cards().value(cardModel().activeCard()).noteIds
                                   + before.mid(before.indexOf(noteId) + 1);
    work();
    const QStringList after = cardModel().shownNoteIds();
    const QSet<QString> shown(after.begin(), after.end());
    if (CardFilter filter = cardModel().filter(); shown.isEmpty() && !filter.noteIds.isEmpty()) {
        filter.noteIds.clear();
        cardModel().setFilter(filter);
    }
    const auto next = std::ranges::find_if(candidates, [&](const QString &id) { return shown.contains(id); });
    if (next == candidates.end())
        return;
    if (m_isTriaging)
        reveal(*next);
    else if (const Note &note = cardModel().table().find(*next)->note;
             !note.isPlaced() || m_view.isOnScreen(note.mark().start))
        cardModel().activate(*next);
}

} // namespace stet
