#include "ui/notes/compactcard.h"

#include "ui/notes/cardparts.h"
#include "ui/notes/excerptlabel.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/sidepage.h"

#include <QAccessibleWidget>
#include <QPainter>

namespace stet {
namespace {

class AccessibleCard final : public QAccessibleWidget {
public:
    explicit AccessibleCard(CompactCard *card) : QAccessibleWidget(card, QAccessible::ListItem) {}

    [[nodiscard]] QStringList actionNames() const override
    {
        QStringList names{pressAction()};
        for (const NoteAction &action : card().noteActions()) {
            if (action.isEnabled)
                names.append(action.title);
        }
        return names;
    }

    void doAction(const QString &name) override
    {
        if (name == pressAction())
            card().click();
        for (const NoteAction &action : card().noteActions()) {
            if (action.title == name)
                action.run();
        }
    }

private:
    [[nodiscard]] CompactCard &card() const { return *static_cast<CompactCard *>(widget()); }
};

QAccessibleInterface *makeAccessibleCard(const QString &, QObject *object)
{
    auto *card = qobject_cast<CompactCard *>(object);
    return card ? new AccessibleCard(card) : nullptr;
}

} // namespace

CompactCard::CompactCard(NoteActions &actions, QWidget *parent) : QAbstractButton(parent), m_actions(actions)
{
    QAccessible::installFactory(makeAccessibleCard); // Qt ignores a repeat.
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, [this] { m_actions.reveal(m_noteId); });
}

void CompactCard::present(const Card &card)
{
    constexpr qsizetype context = 14;
    const NoteTable &table = m_actions.cardModel().table();
    const TrackedNote &first = *table.find(card.noteIds.first());
    m_noteId = first.note.id;
    m_authors.clear();
    for (const QString &id : card.withAgreeing()) {
        if (const Advisor author = m_actions.authorOf(table.find(id)->note.author);
            !m_authors.contains(author))
            m_authors.append(author);
    }
    m_isShared = m_authors.size() > 1;
    const bool showsDiscussion = !card.replies.isEmpty() && card.kind == Card::Kind::Live;
    m_standing = showsDiscussion ? tr("Discussion") : standingOf(first);
    const QList<Stance> stances = card.kind == Card::Kind::Live ? stancesOn(card) : QList<Stance>();
    m_stance = stances.isEmpty() ? std::nullopt : std::optional(stances.first());
    m_reason = asRemark(first.note.reason).simplified();
    if (m_reason.isEmpty() && first.note.source == Source::Person && first.note.replacement())
        m_reason = tr("Tracked change");
    if (const Excerpt excerpt = Excerpt::of(first, m_actions.text(), context); excerpt.isHeavy()) {
        m_excerpt = {"→ ", {{{0, 1}, DiffText::Look::Bold}}};
        const DiffText after = Excerpt::of(first, m_actions.text(), 0).after();
        m_excerpt.append(after.text, wholeOf(after.text), {}, after.spans);
    } else {
        m_excerpt = excerpt.changes();
    }
    setAccessibleName(spokenCard(card, m_actions));
    update();
}

void CompactCard::paintEvent(QPaintEvent *)
{
    constexpr int badgeSize = 20;
    const Colours &colours = Colours::of(palette());
    QPainter painter(this);
    paintCardFrame(painter, *this, m_isShared ? colours.shared : QColor(), underMouse());
    const auto drawElided = [&](const QRect &rect, const QString &text, Qt::Alignment alignment = {}) {
        painter.drawText(rect, Qt::AlignVCenter | alignment,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
    };

    QRect row(15, 9, width() - 27, badgeSize);
    QRect head = row;
    QStringList names;
    for (const Advisor &author : std::as_const(m_authors)) {
        paintBadge(painter, QRectF(head.topLeft(), QSizeF(badgeSize, badgeSize)), author);
        head.setLeft(head.left() + badgeSize + 2);
        names.append(author.name);
    }
    if (m_stance) {
        head.adjust(5, 0, -StanceBadge::paintIn(painter, head, *m_stance, palette()) - 8, 0);
    } else {
        painter.setFont(fonts::controls(11));
        painter.setPen(colours.muted);
        drawElided(head, m_standing, Qt::AlignRight);
        head.adjust(5, 0, -painter.fontMetrics().horizontalAdvance(m_standing) - 8, 0);
    }
    painter.setFont(fonts::controls(13, QFont::DemiBold));
    painter.setPen(colours.text);
    drawElided(head, names.join(u", "));

    row.translate(0, 25);
    ExcerptLabel::paintLine(painter, row, m_excerpt, palette());
    row.translate(0, 23);
    painter.setFont(fonts::controls(12));
    painter.setPen(colours.muted);
    drawElided(row, m_reason);
}

} // namespace stet
