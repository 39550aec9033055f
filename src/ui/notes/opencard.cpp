#include "ui/notes/opencard.h"

#include "ui/notes/cardparts.h"
#include "ui/notes/excerpt.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/sidepage.h"
#include "ui/widgets/textfield.h"
#include "workspace/controllers/reviewwording.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace stet {
namespace {

TrackedNote withoutRange(TrackedNote tracked)
{
    tracked.note.range = {};
    return tracked;
}

/// Its card opens from either passage, and shows both as links.
bool hasTwoEnds(const Note &note)
{
    return note.author == theContinuityEditor && !note.related.isEmpty() && note.edits.isEmpty();
}

/// Without the quotations that a contradiction's reason has for where it is read without its card.
QString reasonOnCard(const Note &note)
{
    return hasTwoEnds(note) ? note.reason.section(u'\n', 0, 0) : note.reason;
}

QLabel *smallPrint(const QString &text)
{
    QLabel *label = controls::label(text, "muted");
    label->setFont(fonts::controls(11));
    return label;
}

} // namespace

OpenCard::OpenCard(NoteActions &actions, Card card, QWidget *parent)
    : QWidget(parent), m_actions(actions), m_card(std::move(card))
{
    setAccessibleName(spokenCard(m_card, actions));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(15, 10, 12, 12);
    column->setSpacing(10);
    for (const QString &id : m_card.noteIds + m_card.settledIds) {
        if (!m_sections.isEmpty())
            column->addWidget(controls::rule());
        addNote(*actions.cardModel().table().find(id), *column);
    }
    if (!m_card.replies.isEmpty())
        addDiscussion(*column);
    if (m_card.kind != Card::Kind::Settled)
        addReplyField(*column);
}

bool OpenCard::shows(const Card &card) const
{
    return card == m_card && std::ranges::all_of(m_sections, [this](const Section &section) {
               const TrackedNote &tracked = *m_actions.cardModel().table().find(section.shown.note.id);
               return withoutRange(tracked).note == section.shown.note
                      && tracked.isStale == section.shown.isStale
                      && m_actions.guardedWords(tracked) == section.guardedWords;
           });
}

QRect OpenCard::highlight(const QString &noteId)
{
    QRect area;
    for (const Section &section : std::as_const(m_sections)) {
        const bool isActive = section.shown.note.id == noteId
                              || m_card.agreeingIds.value(section.shown.note.id).contains(noteId);
        if (section.firstButton)
            controls::restyle(*section.firstButton, "role", isActive ? QString("primary") : QString());
        if (isActive)
            area = section.widget->geometry();
    }
    return area;
}

void OpenCard::focusDraft()
{
    if (m_draftField)
        m_draftField->setFocus();
}

void OpenCard::paintEvent(QPaintEvent *)
{
    // A paint can come between a change to the notes and the list's answer to it.
    const bool isCurrent = std::ranges::all_of(
        m_card.withAgreeing(), [this](const QString &id) { return m_actions.cardModel().table().find(id); });
    QPainter painter(this);
    paintCardFrame(painter, *this, isCurrent ? edgeColour(m_card, m_actions, palette()) : QColor(), true);
}

void OpenCard::mousePressEvent(QMouseEvent *event)
{
    for (const Section &section : std::as_const(m_sections)) {
        if (section.widget->geometry().contains(event->pos())
            && m_card.noteIds.contains(section.shown.note.id))
            m_actions.reveal(section.shown.note.id);
    }
}

void OpenCard::addNote(const TrackedNote &tracked, QBoxLayout &column)
{
    constexpr qsizetype context = 24;
    const Note &note = tracked.note;
    Section section{withoutRange(tracked), m_actions.guardedWords(tracked), new QWidget};
    section.widget->setAccessibleName(m_actions.authorOf(note.author).name);
    auto *rows = new QVBoxLayout(section.widget);
    rows->setContentsMargins({});
    rows->setSpacing(5);
    column.addWidget(section.widget);

    QBoxLayout *head = speakerRow(note.author, 20);
    head->addStretch();
    head->addWidget(smallPrint(standingOf(tracked)));
    rows->addLayout(head);
    const bool isAside = m_card.settledIds.contains(note.id);
    if (isDrafting(CardDraft::Kind::Comment, {note.id}))
        m_draftField = addField(*m_actions.draft(), tr("Your comment"), *rows);
    else if (!note.reason.isEmpty())
        rows->addWidget(controls::paragraph(reasonOnCard(note), isAside ? QString("muted") : QString()));
    if (isAside) {
        m_sections.append(section);
        return;
    }

    addAgreement(note, *rows);
    if (!hasTwoEnds(note)) {
        auto *excerpt = new ExcerptLabel(excerptOf(tracked, m_actions.text(), context));
        excerpt->setAccessibleName(spokenExcerpt(note));
        rows->addWidget(excerpt);
    }
    if (!note.proposal.isEmpty())
        rows->addWidget(controls::paragraph(tr("Suggested: “%1”").arg(note.proposal), "muted"));
    if (!note.proposal.isEmpty() && note.edits.isEmpty() && tracked.isLive())
        rows->addWidget(controls::paragraph(
            tr("As it stands this might break the sentence, so Stet only shows it."), "muted"));
    addRelated(note, *rows);
    if (note.state == NoteState::Open && m_actions.storedBrief().isNewerThan(note))
        rows->addWidget(controls::paragraph(tr("Read under an earlier brief."), "muted"));
    if (m_card.kind == Card::Kind::Unplaced)
        rows->addWidget(controls::paragraph(wording::whyUnplaced(note.match), "muted"));
    if (m_card.kind == Card::Kind::Stale)
        rows->addWidget(controls::paragraph(
            tr("You have changed these words since. Undo brings the note back."), "muted"));

    if (!section.guardedWords.isEmpty())
        rows->addWidget(controls::paragraph(tr("This would change words that you have protected."), "muted"));
    if (isDrafting(CardDraft::Kind::Replacement, {note.id}))
        m_draftField = addField(*m_actions.draft(), tr("Your wording"), *rows);

    addButtons(section, *rows);
    m_sections.append(section);
}

void OpenCard::addAgreement(const Note &note, QBoxLayout &rows)
{
    for (const QString &id : m_card.agreeingIds.value(note.id)) {
        const Note &other = m_actions.cardModel().table().find(id)->note;
        QBoxLayout *head = speakerRow(other.author, 20);
        head->addWidget(new StanceBadge({.stance = Stance::Agree}, {}));
        head->addStretch();
        head->addWidget(smallPrint(other.source == Source::Builtin ? tr("Built-in") : QString()));
        rows.addSpacing(3);
        rows.addLayout(head);
        if (other.reason != note.reason)
            rows.addWidget(controls::paragraph(other.reason));
    }
}

void OpenCard::addRelated(const Note &note, QBoxLayout &rows)
{
    QList<RelatedPassage> passages = note.related;
    if (hasTwoEnds(note)) {
        passages.append({0, note.words});
        std::ranges::stable_sort(passages, {}, &RelatedPassage::offset);
    }
    for (const RelatedPassage &passage : std::as_const(passages)) {
        auto *link = new PassageLink(passage.words);
        connect(link, &QAbstractButton::clicked, this,
                [this, id = note.id, passage] { m_actions.revealRelated(id, passage); });
        auto *row = new QBoxLayout(hasTwoEnds(note) ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        row->setSpacing(hasTwoEnds(note) ? 0 : 5);
        QLabel *caption = smallPrint(hasTwoEnds(note) ? m_actions.placeOf(note.id, passage) : tr("See also"));
        caption->setWordWrap(hasTwoEnds(note));
        row->addWidget(caption);
        row->addWidget(link, 1);
        rows.addLayout(row);
    }
}

void OpenCard::addButtons(Section &section, QBoxLayout &rows)
{
    const Note &note = section.shown.note;
    QList<NoteAction> choices = m_actions.actionsFor(note.id);
    if (isDrafting(CardDraft::Kind::Comment, {note.id})
        || isDrafting(CardDraft::Kind::Replacement, {note.id}))
        choices = {{tr("Save"), [this] { m_actions.submitDraft(); }},
                   {tr("Cancel"), [this] { m_actions.dropDraft(); }}};

    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    for (const NoteAction &action : std::as_const(choices)) {
        QPushButton *button =
            controls::button(action.title, buttons->count() < 2 ? QString() : QString("quiet"));
        button->setFont(fonts::controls(12, QFont::Medium));
        button->setEnabled(action.isEnabled);
        button->setAccessibleDescription(spokenExcerpt(note));
        button->setToolTip(action.tip);
        connect(button, &QPushButton::clicked, this, action.run);
        buttons->addWidget(button);
        section.firstButton = section.firstButton ? section.firstButton : button;
    }
    buttons->addStretch();
    rows.addLayout(buttons);
}

void OpenCard::addDiscussion(QBoxLayout &column)
{
    const bool isBuiltin = std::ranges::all_of(
        m_card.replies, [](const Reply &reply) { return reply.source == Source::Builtin; });
    column.addWidget(controls::rule());
    column.addWidget(controls::label(
        isBuiltin ? tr("DISCUSSION · BUILT-IN, FROM THE EDITS") : tr("DISCUSSION"), "caption"));
    for (const Reply &reply : std::as_const(m_card.replies)) {
        QBoxLayout *head = speakerRow(reply.from, 19);
        const QString addressee = m_actions.authorOf(reply.to).name;
        if (reply.verdict || reply.stance) {
            head->addWidget(new StanceBadge(reply, addressee));
        } else if (!reply.to.isEmpty() && reply.to != theWriter) {
            QLabel *to = smallPrint(tr("To %1").arg(addressee));
            to->setMinimumWidth(1);
            head->addWidget(to);
        }
        head->addStretch();
        QLabel *text = controls::paragraph(reply.text);
        text->setContentsMargins(26, 0, 0, 0);

        auto *rows = new QVBoxLayout;
        rows->setSpacing(3);
        rows->addLayout(head);
        rows->addWidget(text);
        column.addLayout(rows);
    }
}

void OpenCard::addReplyField(QBoxLayout &column)
{
    if (const QString awaited = m_actions.replyController().awaitedThread(m_card.noteIds.first());
        !awaited.isEmpty()) {
        QPushButton *cancel = controls::button(tr("Cancel"), "quiet");
        connect(cancel, &QPushButton::clicked, this,
                [this, awaited] { m_actions.replyController().cancel(awaited); });
        auto *row = new QHBoxLayout;
        row->addWidget(controls::label(tr("Waiting for an answer…"), "muted"), 1);
        row->addWidget(cancel);
        column.addLayout(row);
        return;
    }
    const QString prompt = m_card.noteIds.size() > 1 ? tr("Reply to the panel…") : tr("Reply…");
    if (isDrafting(CardDraft::Kind::Reply, m_card.noteIds))
        m_draftField = addField(*m_actions.draft(), prompt, column);
    else if (!m_card.replies.isEmpty() && !m_draftField)
        addField(m_actions.resumed({CardDraft::Kind::Reply, m_card.noteIds.first()}), prompt, column);
}

TextField *OpenCard::addField(const CardDraft &draft, const QString &prompt, QBoxLayout &rows)
{
    auto *field = new TextField;
    field->setText(draft.text);
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    rows.addWidget(field);
    connect(field, &TextField::textChanged, this,
            [this, field, draft] { m_actions.keepDraft({draft.kind, draft.noteId, field->text()}); });
    // Until something is typed here, the current draft may be that of another card.
    connect(field, &TextField::submitted, this, [this, field, draft] {
        if (!field->text().isEmpty())
            m_actions.keepDraft({draft.kind, draft.noteId, field->text()});
        if (m_actions.holds(draft))
            m_actions.submitDraft();
    });
    connect(field, &TextField::cancelled, this, [this, draft] {
        if (m_actions.holds(draft))
            m_actions.dropDraft();
    });
    connect(field, &TextField::heightChanged, this, &OpenCard::heightChanged);
    return field;
}

bool OpenCard::isDrafting(CardDraft::Kind kind, const QStringList &noteIds) const
{
    return m_actions.draft() && m_actions.draft()->kind == kind
           && noteIds.contains(m_actions.draft()->noteId);
}

QBoxLayout *OpenCard::speakerRow(const QString &author, int badgeSize) const
{
    const Advisor advisor = m_actions.authorOf(author);
    QLabel *name = controls::label(advisor.name);
    name->setFont(fonts::controls(13, QFont::DemiBold));
    auto *row = new QHBoxLayout;
    row->setSpacing(7);
    row->addWidget(new AuthorBadge(advisor, badgeSize));
    row->addWidget(name);
    return row;
}

} // namespace stet
