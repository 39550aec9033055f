#include "ui/notes/cardlist.h"

#include "ui/notes/compactcard.h"
#include "ui/notes/opencard.h"
#include "ui/theme/colours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textfield.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QPainter>
#include <QScrollBar>

#include <ranges>

namespace stet {
namespace {

constexpr int cardGap = 8;
constexpr int cardInset = 14;
constexpr int headingHeight = 30;

} // namespace

CardList::CardList(NoteActions &actions)
    : m_actions(actions), m_unplacedHeading(controls::label(tr("NOT LOCATED"), "caption"))
{
    setAccessibleName(tr("Notes"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(24);
    m_unplacedHeading->setParent(viewport());
    connect(&actions.cardModel(), &CardModel::changed, this, &CardList::scheduleRefresh);
    connect(&actions.cardModel(), &CardModel::activeChanged, this, &CardList::scheduleRefresh);
    const auto rebuild = [this] {
        m_isOpenOutdated = true;
        scheduleRefresh();
    };
    connect(&actions.replyController(), &ReplyController::waitingChanged, this, rebuild);
    connect(&actions, &NoteActions::draftChanged, this, [this, rebuild] {
        m_wantsFieldFocus = m_actions.draft().has_value();
        rebuild();
    });
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { verticalScrollBar()->setEnabled(most > 0); });
    verticalScrollBar()->setEnabled(false);
    refresh();
}

void CardList::paintEvent(QPaintEvent *event)
{
    QPainter(viewport()).fillRect(event->rect(), Colours::of(palette()).side);
}

void CardList::resizeEvent(QResizeEvent *)
{
    measure();
    arrange();
}

void CardList::scrollContentsBy(int, int)
{
    arrange();
}

void CardList::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Down:
    case Qt::Key_Up:
        m_actions.step(event->key() == Qt::Key_Down ? 1 : -1);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // With the focus on a button, Enter means that button.
        if (auto *button = qobject_cast<QPushButton *>(focusWidget()))
            button->click();
        else
            m_actions.approveActive();
        break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        m_actions.dismissActive();
        break;
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void CardList::scheduleRefresh()
{
    if (!std::exchange(m_isRefreshDue, true))
        QMetaObject::invokeMethod(this, &CardList::refresh, Qt::QueuedConnection);
}

void CardList::refresh()
{
    m_isRefreshDue = false;
    // Cards that arrive or leave above the one being read must not move it.
    const int scroll = verticalScrollBar()->value();
    const bool isOpenInView = m_open && m_open->geometry().intersects(viewport()->rect());
    const qsizetype held = isOpenInView ? m_openIndex : cardAt(scroll);
    const QString heldId = scroll > 0 || isOpenInView ? m_cards.value(held).noteIds.value(0) : QString();
    const int heldOffset = topOf(held) - scroll;
    const bool showedEnd = isOpenInView && m_open->geometry().bottom() < viewport()->height();

    m_cards = m_actions.cardModel().cards();
    m_firstUnplaced =
        std::ranges::find(std::as_const(m_cards), Card::Kind::Unplaced, &Card::kind) - m_cards.cbegin();
    m_openIndex = m_actions.cardModel().activeCard();
    replaceOpenCard();
    measure();
    const auto found = std::ranges::find_if(std::as_const(m_cards),
                                            [&](const Card &card) { return card.noteIds.contains(heldId); });
    if (found != m_cards.cend())
        verticalScrollBar()->setValue(topOf(found - m_cards.cbegin()) - heldOffset);
    if (showedEnd && found - m_cards.cbegin() == m_openIndex)
        followConversation();
    showActiveNote();
    arrange();
    if (std::exchange(m_wantsFieldFocus, false) && m_open) {
        m_open->focusDraft();
        showFocusedField();
    }
}

void CardList::replaceOpenCard()
{
    if (!std::exchange(m_isOpenOutdated, false) && m_open && m_openIndex >= 0
        && m_open->shows(m_cards.at(m_openIndex)))
        return;
    if (m_open) {
        if (m_open->isAncestorOf(QApplication::focusWidget())) {
            m_wantsFieldFocus |= qobject_cast<TextField *>(QApplication::focusWidget()) != nullptr;
            setFocus();
        }
        delete std::exchange(m_open, nullptr);
    }
    if (m_openIndex >= 0) {
        m_open = new OpenCard(m_actions, m_cards.at(m_openIndex), viewport());
        m_open->show();
        connect(
            m_open, &OpenCard::heightChanged, this,
            [this] {
                measure();
                arrange();
                showFocusedField();
            },
            Qt::QueuedConnection);
    }
}

void CardList::measure()
{
    if (m_open) {
        m_open->resize(cardWidth(), m_open->heightForWidth(cardWidth()));
        m_open->layout()->activate();
    }
    const int height = topOf(m_cards.size()) - headingHeight * int(m_firstUnplaced == m_cards.size());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, height - viewport()->height());
}

void CardList::showFocusedField()
{
    if (const QWidget *field = QApplication::focusWidget(); m_open && m_open->isAncestorOf(field)) {
        const int hidden =
            field->mapTo(viewport(), field->rect().bottomLeft()).y() + 2 * cardGap - viewport()->height();
        verticalScrollBar()->setValue(verticalScrollBar()->value() + std::max(0, hidden));
    }
}

/// A writer who has replied is waiting for what comes at the card's end.
void CardList::followConversation()
{
    const QList<Reply> &replies = m_cards.at(m_openIndex).replies;
    if (std::ranges::find(replies, theWriter, &Reply::from) != replies.end()) {
        verticalScrollBar()->setValue(
            std::max(verticalScrollBar()->value(),
                     topOf(m_openIndex) + m_open->height() + cardGap - viewport()->height()));
    }
}

void CardList::showActiveNote()
{
    const TrackedNote *active = m_actions.cardModel().activeNote();
    const QString id = active ? active->note.id : QString();
    const QRect section = m_open ? m_open->highlight(id) : QRect();
    if (std::exchange(m_shownActiveId, id) == id || !m_open)
        return;
    // As much of the card as fits, and at least the note itself.
    const QRect wanted =
        (m_open->height() <= viewport()->height() ? m_open->rect() : section.adjusted(0, -10, 0, 0))
            .translated(0, topOf(m_openIndex));
    const int lowest = wanted.bottom() + cardGap - viewport()->height();
    verticalScrollBar()->setValue(std::min(std::max(verticalScrollBar()->value(), lowest), wanted.top()));
}

void CardList::arrange()
{
    if (m_isRefreshDue)
        return; // The cards may name notes that have gone.
    const int scroll = verticalScrollBar()->value();
    qsizetype used = 0;
    for (qsizetype i = cardAt(scroll); i < m_cards.size() && topOf(i) < scroll + viewport()->height(); ++i) {
        if (i == m_openIndex)
            continue;
        if (used == m_compact.size())
            m_compact.append(new CompactCard(m_actions, viewport()));
        CompactCard &card = *m_compact[used++];
        card.present(m_cards.at(i));
        card.setGeometry(cardInset, topOf(i) - scroll, cardWidth(), CompactCard::fixedHeight);
        card.show();
    }
    while (m_compact.size() > used) {
        m_compact.last()->hide();
        m_compact.takeLast()->deleteLater();
    }
    if (m_open)
        m_open->move(cardInset, topOf(m_openIndex) - scroll);
    m_unplacedHeading->setVisible(m_firstUnplaced < m_cards.size());
    m_unplacedHeading->setGeometry(cardInset + 2, topOf(m_firstUnplaced) - headingHeight - scroll,
                                   cardWidth(), headingHeight);
}

int CardList::topOf(qsizetype card) const
{
    const int opened = m_open && card > m_openIndex ? m_open->height() - CompactCard::fixedHeight : 0;
    return int(card) * (CompactCard::fixedHeight + cardGap) + opened
           + (card >= m_firstUnplaced ? headingHeight : 0);
}

qsizetype CardList::cardAt(int y) const
{
    const auto indexes = std::views::iota(0, int(m_cards.size()));
    return std::ranges::partition_point(indexes, [&](int card) { return topOf(card + 1) <= y; })
           - indexes.begin();
}

int CardList::cardWidth() const
{
    return viewport()->width() - cardInset - 3;
}

} // namespace stet
