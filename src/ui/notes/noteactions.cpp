#include "ui/notes/noteactions.h"

#include "text/characters.h"
#include "text/search.h"
#include "text/words.h"
#include "ui/theme/icons.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet {

namespace {

constexpr auto draftKindNames = enumNames<CardDraft::Kind>("reply", "replacement", "comment");

} // namespace

NoteActions::NoteActions(Workspace &workspace, Book &book, ProseView &view)
    : QObject(&view), m_book(book), m_view(view), m_advisors(workspace.advisors())
{
    connect(&replyController(), &ReplyController::answered, this, [this](const PanelAnswer &answer) {
        const Reply &first = answer.replies.first();
        emit announced(tr("%1: %2").arg(authorOf(first.from).name, first.text));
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
    return appearanceOf(m_advisors, author);
}

QList<NoteAction> NoteActions::actionsFor(const QString &noteId)
{
    const TrackedNote *tracked = cardModel().table().find(noteId);
    if (!tracked || tracked->note.state == NoteState::Accepted)
        return {};
    const auto setting = [this, noteId](NoteState state) {
        return [this, noteId, state] { settle(noteId, state); };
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
    return {{tr("Accept"), [this, noteId] { accept(noteId); },
             tracked->canBeAccepted() && guardedWords(*tracked).isEmpty()},
            stet,
            reply,
            {tr("Edit"), drafting(CardDraft::Kind::Replacement, note.replacement().value_or(note.words)),
             tracked->isLive(), tr("Change the suggested wording")}};
}

void NoteActions::reveal(const QString &noteId)
{
    cardModel().activate(noteId);
    if (const TrackedNote *tracked = cardModel().activeNote(); tracked && tracked->note.isPlaced()) {
        const qsizetype start = tracked->note.mark().start;
        m_view.select({start, start});
    }
}

void NoteActions::revealRelated(const QString &noteId, const RelatedPassage &passage)
{
    const TrackedNote *tracked = cardModel().table().find(noteId);
    if (const auto place =
            findNearest(text(), passage.words, passage.offset + (tracked ? tracked->note.range.start : 0)))
        m_view.select(*place);
    else
        emit announced(tr("You have changed these words since."));
}

QString NoteActions::placeOf(const QString &noteId, const RelatedPassage &passage) const
{
    const auto place = findNearest(text(), passage.words,
                                   passage.offset + cardModel().table().find(noteId)->note.range.start);
    for (const OutlineEntry &entry : m_book.analysis().outline()) {
        if (place && entry.isChapter && entry.range.contains(place->start))
            return entry.heading;
    }
    return {};
}

void NoteActions::step(int direction)
{
    reveal(cardModel().neighbour(direction, m_view.selection().start));
    if (const TrackedNote *tracked = cardModel().activeNote())
        emit announced(tr("%1: %2").arg(authorOf(tracked->note.author).name, tracked->note.reason));
}

void NoteActions::approveActive()
{
    if (const TrackedNote *tracked = cardModel().activeNote()) {
        if (const QList<NoteAction> actions = actionsFor(tracked->note.id); !actions.isEmpty())
            actions.first().run();
    }
}

void NoteActions::dismissActive()
{
    if (const TrackedNote *tracked = cardModel().activeNote();
        tracked && tracked->note.state == NoteState::Open)
        settle(QString(tracked->note.id), NoteState::Dismissed);
}

void NoteActions::acceptAllShown()
{
    const Acceptance outcome = m_book.acceptAllShown();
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
    emit announced(sentences.join(u' '));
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

bool NoteActions::holds(const CardDraft &draft) const
{
    return m_draft && m_draft->kind == draft.kind && m_draft->noteId == draft.noteId;
}

CardDraft NoteActions::resumed(CardDraft draft) const
{
    draft.text = m_suspendedDrafts.value({draft.kind, draft.noteId}, draft.text);
    return draft;
}

void NoteActions::keepDraft(const CardDraft &draft)
{
    if (m_draft && !holds(draft)) {
        if (m_draft->kind != CardDraft::Kind::Comment)
            m_suspendedDrafts.insert({m_draft->kind, m_draft->noteId}, m_draft->text);
        else if (const QString said = m_draft->text.trimmed(); !said.isEmpty())
            setReason(m_book.document(), m_draft->noteId, said);
        clearDraft();
    }
    m_suspendedDrafts.remove({draft.kind, draft.noteId});
    m_draft = draft;
    storeDrafts();
}

void NoteActions::submitDraft()
{
    if (!m_draft || !cardModel().table().find(m_draft->noteId))
        return;
    const CardDraft draft = *m_draft;
    const QString said = draft.text.trimmed();
    if (draft.kind == CardDraft::Kind::Replacement)
        setReplacement(m_book.document(), draft.noteId, withPlainLineEnds(draft.text));
    else if (draft.kind == CardDraft::Kind::Comment && !said.isEmpty())
        setReason(m_book.document(), draft.noteId, said);
    else if (!said.isEmpty())
        emit replied(replyController().say(
            QStringList(draft.noteId) + cardModel().cards().value(cardModel().activeCard()).noteIds, said));
    dropDraft();
    m_view.setFocus();
}

void NoteActions::dropDraft()
{
    clearDraft();
    emit draftChanged();
}

void NoteActions::beginDraft(const CardDraft &draft)
{
    if (!holds(draft))
        keepDraft(resumed(draft));
    cardModel().activate(draft.noteId);
    emit draftChanged();
}

/// A comment that has no words yet goes with its draft.
void NoteActions::clearDraft()
{
    const std::optional<CardDraft> dropped = std::exchange(m_draft, {});
    const TrackedNote *tracked = dropped ? cardModel().table().find(dropped->noteId) : nullptr;
    if (tracked && dropped->kind == CardDraft::Kind::Comment && tracked->note.reason.isEmpty())
        m_book.notes().remove({dropped->noteId});
    storeDrafts();
}

void NoteActions::storeDrafts()
{
    QJsonArray drafts;
    const auto add = [&](const CardDraft &draft) {
        drafts.append(QJsonObject{{"kind", QString(draftKindNames[draft.kind])},
                                  {"note", draft.noteId},
                                  {"text", draft.text},
                                  {"open", holds(draft)}});
    };
    for (const auto &[key, typed] : m_suspendedDrafts.asKeyValueRange())
        add({key.first, key.second, typed});
    if (m_draft)
        add(*m_draft);
    const QString stored = drafts.isEmpty()
                               ? QString()
                               : QString::fromUtf8(QJsonDocument(drafts).toJson(QJsonDocument::Compact));
    if (stored != m_book.record().value(properties::cardDrafts))
        m_book.record().setValue(properties::cardDrafts, stored);
}

void NoteActions::restoreDrafts()
{
    std::optional<CardDraft> open;
    const QJsonArray drafts =
        QJsonDocument::fromJson(m_book.record().value(properties::cardDrafts).toUtf8()).array();
    for (const QJsonValue each : drafts) {
        const auto kind = draftKindNames.parse(each["kind"].toString());
        const CardDraft draft{kind.value_or(CardDraft::Kind::Reply), each["note"].toString(),
                              each["text"].toString()};
        if (!kind || !cardModel().table().find(draft.noteId))
            continue;
        m_suspendedDrafts.insert({draft.kind, draft.noteId}, draft.text);
        if (each["open"].toBool())
            open = draft;
    }
    if (open && !m_draft)
        beginDraft(*open);
}

Range NoteActions::selectedWords() const
{
    const Range selection = trimRange(text(), m_view.selection());
    if (!selection.isEmpty())
        return selection;
    const Range line = linesAround(text(), m_view.selection());
    for (const Range word : findWords(line.of(text()))) {
        if (word.shifted(line.start).touches(m_view.selection()))
            return word.shifted(line.start);
    }
    return {};
}

void NoteActions::accept(const QString &noteId)
{
    Acceptance outcome;
    moveOnAfter(noteId, [&] { outcome = acceptNotes(m_book.document(), {noteId}); });
    if (outcome.guarded > 0)
        emit announced(tr("This note would change protected words, so it cannot be accepted."));
    else if (outcome.accepted == 0)
        emit announced(tr("This note is not on its words, so it cannot be accepted."));
    else if (outcome.superseded > 0)
        emit announced(tr("Accepted, which supersedes %n other note(s).", nullptr, outcome.superseded));
    else
        emit announced(tr("Accepted."));
}

void NoteActions::settle(const QString &noteId, NoteState state)
{
    const TrackedNote *tracked = cardModel().table().find(noteId);
    const QString kind = tracked ? tracked->note.kind() : QString();
    moveOnAfter(noteId, [&] { setNoteState(m_book.document(), {noteId}, state); });
    if (state == NoteState::Dismissed && mutedKinds().isWorthOffering(kind))
        emit mutingWorthOffering(kind);
}

void NoteActions::moveOnAfter(const QString &noteId, const std::function<void()> &work)
{
    const QStringList before = cardModel().shownNoteIds();
    const qsizetype card = cardModel().activeCard();
    // The rest of its card comes first, wherever on the card this note stood.
    const QStringList candidates = QStringList(noteId) + cardModel().cards().value(card).noteIds
                                   + before.mid(before.indexOf(noteId) + 1, largestPanel);
    work();
    const QStringList shown = cardModel().shownNoteIds();
    const auto next = std::ranges::find_if(candidates, [&](const QString &id) { return shown.contains(id); });
    if (next == candidates.end())
        return;
    if (const Note &note = cardModel().table().find(*next)->note;
        !note.isPlaced() || m_view.isOnScreen(note.mark().start))
        cardModel().activate(*next);
}

} // namespace stet
