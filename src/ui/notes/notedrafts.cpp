#include "ui/notes/noteactions.h"

#include "base/compactjson.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

/// How NoteActions keeps what the writer is typing on cards.
namespace stet {
namespace {

constexpr auto draftKindNames = enumNames<CardDraft::Kind>("reply", "replacement", "comment");

} // namespace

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
    const QString stored = drafts.isEmpty() ? QString() : compactJson(drafts);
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

} // namespace stet
