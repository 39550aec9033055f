#include "ui/notes/opencard.h"

#include "manuscript/quietmarks.h"
#include "ui/notes/cardparts.h"
#include "ui/notes/excerptlabel.h"
#include "ui/notes/notebuttons.h"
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
    return asRemark(hasTwoEnds(note) ? note.reason.section(u'\n', 0, 0) : note.reason);
}

} // namespace

OpenCard::OpenCard(NoteActions &actions, Card card, QWidget *parent)
    : QWidget(parent), m_actions(actions), m_card(std::move(card))
{
    setAccessibleName(spokenCard(m_card, actions));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(15, 10, 12, 12);
    column->setSpacing(8);
    if (isThread())
        addPassage(*column);
    for (const QString &id : m_card.noteIds + m_card.settledIds) {
        if (column->count() > 0)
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
                      && m_actions.guardedWords(tracked) == section.guardedWords
                      && m_actions.cardModel().withRepeats(tracked.note.id).size() == section.repeats + 1;
           });
}

QRect OpenCard::highlight(const QString &noteId)
{
    QRect area;
    for (const Section &section : std::as_const(m_sections)) {
        const bool isActive = section.shown.note.id == noteId
                              || m_card.agreeingIds.value(section.shown.note.id).contains(noteId);
        if (section.buttons)
            section.buttons->setActive(isActive);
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

void OpenCard::addPassage(QBoxLayout &column)
{
    auto *head = new QHBoxLayout;
    head->setSpacing(4);
    head->addWidget(
        controls::label(tr("%n note(s)", nullptr, int(m_card.withAgreeing().size())).toUpper(), "caption"),
        1);
    for (const Stance stance : stancesOn(m_card))
        head->addWidget(new StanceBadge({.stance = stance}, {}));
    column.addLayout(head);

    TrackedNote whole;
    whole.note.pin(m_actions.text(), m_actions.cardModel().rangeOf(m_card));
    column.addWidget(
        new ExcerptLabel(Excerpt::of(whole, m_actions.text(), 0).before(), ExcerptLabel::Part::Quoted));
}

void OpenCard::addNote(const TrackedNote &tracked, QBoxLayout &column)
{
    const Note &note = tracked.note;
    const bool isAside = m_card.settledIds.contains(note.id);
    Section &section = m_sections.emplaceBack(Section{withoutRange(tracked), m_actions.guardedWords(tracked),
                                                      new QWidget, isAside ? nullptr : makeButtons(note),
                                                      m_actions.cardModel().withRepeats(note.id).size() - 1});
    section.widget->setAccessibleName(m_actions.authorOf(note.author).name);
    auto *rows = new QVBoxLayout(section.widget);
    rows->setContentsMargins({});
    rows->setSpacing(isThread() ? 3 : 5);
    column.addWidget(section.widget);

    // In a thread the buttons stand where a lone note has its standing.
    const bool isAlternative = isThread() && !isAside;
    QBoxLayout *head = speakerRow(m_actions.authorOf(note.author), 20);
    head->addStretch();
    head->addWidget(isAlternative ? static_cast<QWidget *>(section.buttons)
                                  : smallPrint(standingOf(tracked)));
    rows->addLayout(head);
    if (isAlternative)
        addEdit(tracked, *rows);
    QStringList said{isAlternative ? standingOf(tracked) : QString(), reasonOnCard(note)};
    said.removeAll(QString());
    if (isDrafting(CardDraft::Kind::Comment, {note.id}))
        m_draftField = addField(*m_actions.draft(), tr("Your comment"), *rows);
    else if (!said.isEmpty())
        rows->addWidget(controls::paragraph(said.join(u" · "), isAside ? QString("muted") : QString()));
    if (isAside)
        return;

    addAgreement(note, *rows);
    if (!isAlternative)
        addEdit(tracked, *rows);
    addRelated(note, *rows);
    addCaveats(section, *rows);
    if (isDrafting(CardDraft::Kind::Replacement, {note.id}))
        m_draftField = addField(*m_actions.draft(), tr("Your wording"), *rows);
    if (!isAlternative)
        rows->addWidget(section.buttons, 0, Qt::AlignLeft);
    if (section.repeats > 0 && !isAlternative)
        addRepeats(section, *rows);
}

void OpenCard::addEdit(const TrackedNote &tracked, QBoxLayout &rows) const
{
    constexpr qsizetype longestStruck = 30;
    const Note &note = tracked.note;
    if (hasTwoEnds(note) || (isThread() && note.edits.isEmpty()))
        return;
    const Excerpt excerpt = Excerpt::of(tracked, m_actions.text(), isThread() ? 12 : 24);
    const bool strikesMuch =
        std::ranges::any_of(note.edits, [](const Edit &edit) { return edit.range.length() > longestStruck; });
    const Excerpt whole = Excerpt::whole(tracked, m_actions.text());
    QWidget *shown = nullptr;
    if (isThread() && note.replacement()->trimmed().isEmpty()
        && note.mark() == m_actions.cardModel().rangeOf(m_card))
        shown = controls::paragraph(tr("Cut these words."), "error");
    else if (isThread() && (excerpt.isHeavy() || strikesMuch) && !note.replacement()->trimmed().isEmpty())
        shown = new ExcerptLabel(whole.after(), ExcerptLabel::Part::After);
    else if (excerpt.isHeavy())
        shown = ExcerptLabel::pair(whole.before(), whole.after());
    else
        shown = new ExcerptLabel(excerpt.changes());
    shown->setAccessibleName(spokenExcerpt(note));
    rows.addWidget(shown);
}

void OpenCard::addCaveats(const Section &section, QBoxLayout &rows) const
{
    const Note &note = section.shown.note;
    const auto add = [&](bool applies, const QString &text) {
        if (applies)
            rows.addWidget(controls::paragraph(text, "muted"));
    };
    add(!note.proposal.isEmpty(), tr("Suggested: “%1”").arg(withoutQuietMarks(note.proposal)));
    add(!note.proposal.isEmpty() && note.edits.isEmpty() && section.shown.isLive(),
        tr("As it stands this might break the sentence, so Stet only shows it."));
    add(note.state == NoteState::Open && m_actions.storedBrief().isNewerThan(note),
        tr("Read under an earlier brief."));
    add(m_card.kind == Card::Kind::Unplaced, wording::whyUnplaced(note.match));
    add(m_card.kind == Card::Kind::Stale,
        tr("You have changed these words since. Undo brings the note back."));
    add(!section.guardedWords.isEmpty(), tr("This would change words that you have protected."));
}

void OpenCard::addRepeats(const Section &section, QBoxLayout &rows)
{
    QLabel *count = controls::paragraph(
        tr("The same point in %Ln more place(s)", nullptr, int(section.repeats)), "muted");
    count->setFont(fonts::controls(12));
    rows.addSpacing(3);
    rows.addWidget(controls::rule());
    rows.addWidget(count);
    rows.addWidget(new NoteButtons(m_actions.actionsForRepeats(section.shown.note.id),
                                   NoteButtons::Fit::Roomy, count->text()),
                   0, Qt::AlignLeft);
}

void OpenCard::addAgreement(const Note &note, QBoxLayout &rows)
{
    for (const QString &id : m_card.agreeingIds.value(note.id)) {
        const Note &other = m_actions.cardModel().table().find(id)->note;
        QBoxLayout *head = speakerRow(m_actions.authorOf(other.author), 20);
        head->addWidget(new StanceBadge({.stance = Stance::Agree}, {}));
        head->addStretch();
        head->addWidget(smallPrint(other.source == Source::Builtin ? tr("Built-in") : QString()));
        rows.addSpacing(3);
        rows.addLayout(head);
        if (other.reason != note.reason)
            rows.addWidget(controls::paragraph(reasonOnCard(other)));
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

NoteButtons *OpenCard::makeButtons(const Note &note)
{
    QList<NoteAction> choices = m_actions.actionsFor(note.id);
    if (isThread())
        choices += m_actions.actionsForRepeats(note.id);
    if (isDrafting(CardDraft::Kind::Comment, {note.id})
        || isDrafting(CardDraft::Kind::Replacement, {note.id}))
        choices = {{tr("Save"), [this] { m_actions.submitDraft(); }},
                   {tr("Cancel"), [this] { m_actions.dropDraft(); }}};
    return new NoteButtons(choices, isThread() ? NoteButtons::Fit::Tight : NoteButtons::Fit::Roomy,
                           spokenExcerpt(note));
}

void OpenCard::addDiscussion(QBoxLayout &column)
{
    const bool isBuiltin = std::ranges::all_of(
        m_card.replies, [](const Reply &reply) { return reply.source == Source::Builtin; });
    column.addWidget(controls::rule());
    column.addWidget(controls::label(
        isBuiltin ? tr("DISCUSSION · BUILT-IN, FROM THE EDITS") : tr("DISCUSSION"), "caption"));
    for (const Reply &reply : std::as_const(m_card.replies))
        column.addLayout(replyRows(reply, m_actions));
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
    else if ((isThread() || !m_card.replies.isEmpty()) && !m_draftField)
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

} // namespace stet
