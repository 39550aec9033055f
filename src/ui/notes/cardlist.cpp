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
constexpr int headingHeight = 28;

} // namespace

CardList::CardList(NoteActions &actions) : m_actions(actions)
{
    setAccessibleName(tr("Notes"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(24);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_isFollowing = false; });
    connect(&actions, &NoteActions::viewMoved, this, [this] {
        m_isFollowing = true;
        scheduleRefresh();
    });
    connect(&actions.analysis(), &LiveAnalysis::changed, this, [this] {
        if (findHeadings() != m_headings)
            scheduleRefresh();
    });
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

QList<CardList::Heading> CardList::findHeadings() const
{
    const CardModel &model = m_actions.cardModel();
    const qsizetype placed = model.firstCardFrom(std::numeric_limits<qsizetype>::max());
    QList<Heading> headings;
    QSet<QString> titles;
    QString part;
    for (const OutlineEntry &entry : m_actions.analysis().outline()) {
        if (!entry.isChapter) {
            part = entry.depth == 0 ? entry.heading : part;
            continue;
        }
        // Many books number their chapters afresh in each part.
        const bool needsPart = titles.contains(entry.heading) && entry.depth > 0;
        titles.insert(entry.heading);
        if (const qsizetype first = model.firstCardFrom(entry.range.start);
            first < model.firstCardFrom(entry.range.end))
            headings.append(
                {first, (needsPart ? tr("%1 · %2").arg(part, entry.heading) : entry.heading).toUpper()});
    }
    if (std::ranges::count(m_actions.analysis().outline(), true, &OutlineEntry::isChapter) < 2)
        headings.clear();
    if (placed < model.cards().size())
        headings.append({placed, tr("NOT LOCATED")});
    return headings;
}

/// Brings the first card of what is on the page to the top, or the last of all if there is none further on.
void CardList::followText()
{
    const CardModel &model = m_actions.cardModel();
    const qsizetype top = m_actions.view().topPosition();
    qsizetype card = model.firstCardFrom(top);
    if (card > 0 && card == model.firstCardFrom(std::numeric_limits<qsizetype>::max()))
        --card;
    const bool hasHeading = std::ranges::find(m_headings, card, &Heading::firstCard) != m_headings.end();
    verticalScrollBar()->setValue(topOf(card) - (hasHeading ? headingHeight : 0));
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
    m_headings = findHeadings();
    m_openIndex = m_actions.cardModel().activeCard();
    replaceOpenCard();
    measure();
    const auto found = std::ranges::find_if(std::as_const(m_cards),
                                            [&](const Card &card) { return card.noteIds.contains(heldId); });
    if (found != m_cards.cend())
        verticalScrollBar()->setValue(topOf(found - m_cards.cbegin()) - heldOffset);
    if (showedEnd && found - m_cards.cbegin() == m_openIndex)
        followConversation();
    if (m_isFollowing && !m_open && !underMouse())
        followText();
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
    int height = topOf(m_cards.size());
    if (height > viewport()->height()
        && !m_headings.isEmpty()) // So that the last chapter can rise to the top.
        height = std::max(height, topOf(m_headings.last().firstCard) - headingHeight + viewport()->height());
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
    const bool showsFromTop = section.bottom() + cardGap <= viewport()->height();
    const QRect wanted =
        (showsFromTop ? m_open->rect() : section.adjusted(0, -10, 0, 0)).translated(0, topOf(m_openIndex));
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
    arrangeHeadings();
}

void CardList::arrangeHeadings()
{
    qsizetype used = 0;
    for (const Heading &heading : std::as_const(m_headings)) {
        const QRect place(cardInset + 2,
                          topOf(heading.firstCard) - headingHeight - verticalScrollBar()->value(),
                          cardWidth(), headingHeight);
        if (!place.intersects(viewport()->rect()))
            continue;
        if (used == m_headingLabels.size())
            m_headingLabels.emplaceBack(controls::label({}, "caption"))->setParent(viewport());
        QLabel &label = *m_headingLabels[used++];
        label.ensurePolished();
        label.setText(label.fontMetrics().elidedText(heading.title, Qt::ElideRight, place.width()));
        label.setGeometry(place);
        label.show();
    }
    while (m_headingLabels.size() > used)
        delete m_headingLabels.takeLast();
}

int CardList::topOf(qsizetype card) const
{
    const int opened = m_open && card > m_openIndex ? m_open->height() - CompactCard::fixedHeight : 0;
    const auto headings =
        std::ranges::upper_bound(m_headings, card, {}, &Heading::firstCard) - m_headings.begin();
    return int(card) * (CompactCard::fixedHeight + cardGap) + opened + int(headings) * headingHeight;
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
