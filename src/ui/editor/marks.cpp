#include "ui/editor/marks.h"

#include "ui/theme/colours.h"
#include "ui/theme/icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace stet {
namespace {

constexpr qreal markBadgeSize = 20;
constexpr qreal badgeInset = 10;

QPen penFor(Underline underline, const QColor &colour)
{
    QPen pen(colour, underline == Underline::Thick ? 3 : 2, Qt::SolidLine, Qt::FlatCap);
    switch (underline) {
    case Underline::Dashed:
        pen.setDashPattern({2.5, 1.5});
        break;
    case Underline::Dotted:
        pen.setDashPattern({1, 1});
        break;
    case Underline::DashDot:
        pen.setDashPattern({4, 1, 1, 1});
        break;
    case Underline::LongDash:
        pen.setDashPattern({6, 2});
        break;
    case Underline::Solid:
    case Underline::Thick:
        break;
    }
    return pen;
}

/// A note on a whole paragraph marks only its first words until its card is open.
void washParagraphs(QPainter &painter, const ProseView &view, const QList<const Note *> &notes, Range visible,
                    const QColor &wash)
{
    const qreal size = view.font().pixelSize();
    for (const Note *note : notes) {
        if (note->extent != Extent::Paragraph)
            continue;
        for (const LineBox &box : view.boxesOf(note->range.clampedTo(visible)))
            painter.fillRect(box.wash(size), wash);
    }
}

} // namespace

Marks::Marks(ProseView &view, CardModel &cardModel, const Advisors &advisors)
    : QWidget(&view), m_view(view), m_cardModel(cardModel), m_advisors(advisors)
{
    setObjectName("gutter");
    setAttribute(Qt::WA_OpaquePaintEvent);
    view.addDecoration(this);
    connect(&view, &ProseView::columnMoved, this, [this] {
        const QRect column = m_view.viewport()->geometry();
        setGeometry(column.right() + 1, column.top(), ProseView::gutterWidth, column.height());
    });
    connect(&view, &QPlainTextEdit::updateRequest, this, [this](const QRect &area, int scrolled) {
        // A blinking caret asks for a sliver, and moves no badge.
        if (scrolled != 0)
            update();
        else if (area.width() > m_view.viewport()->width() / 2)
            update(0, area.y(), width(), area.height());
    });
    for (const auto signal : {&CardModel::changed, &CardModel::activeChanged})
        connect(&cardModel, signal, this, [this] {
            m_protectedIds.reset();
            m_view.viewport()->update();
            update();
        });
}

void Marks::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QColor paper = Colours::of(palette()).paper;
    painter.fillRect(event->rect(), paper);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(paper);
    for (const Badge &badge : badgesIn(event->rect())) {
        painter.drawEllipse(badge.rect.adjusted(-1.5, -1.5, 1.5, 1.5)); // Sets it off from the one beneath.
        paintBadge(painter, badge.rect, appearanceOf(m_advisors, badge.note->author));
    }
}

void Marks::mousePressEvent(QMouseEvent *event)
{
    const QList<Badge> badges = badgesIn(rect());
    const auto hit = std::find_if(badges.rbegin(), badges.rend(),
                                  [=](const Badge &badge) { return badge.rect.contains(event->position()); });
    if (hit != badges.rend())
        m_cardModel.activate(hit->note->id);
    event->setAccepted(hit != badges.rend());
}

void Marks::paint(QPainter &painter, const ProseView &view, Range visible) const
{
    if (view.hidesMarks())
        return;
    const Colours &colours = Colours::of(view.palette());
    const qreal size = view.font().pixelSize();
    paintProtection(painter, visible);
    for (const qsizetype index : m_cardModel.liveCardsIn(visible)) {
        const Card &card = m_cardModel.cards()[index];
        const bool isActive = index == m_cardModel.activeCard();
        const QList<const Note *> voices = voicesOf(card);
        const Advisor advisor = appearanceOf(m_advisors, voices.first()->author);
        const bool isShared = voices.size() > 1;
        const QColor colour = isShared ? colours.shared : QColor(advisor.colour);
        const QColor wash = isShared && isActive ? colours.sharedFill : colours.washFor(colour, isActive);
        if (isActive)
            washParagraphs(painter, view, voices, visible, colours.washFor(colour, false));
        painter.setPen(isShared ? QPen(colours.lineFor(colour), 1)
                                : penFor(advisor.underline, colours.lineFor(colour)));

        for (const LineBox &box : view.boxesOf(m_cardModel.rangeOf(card))) {
            const int top = qRound(box.baseline - size * 0.98);
            const int bottom = qRound(box.baseline + size * 0.3);
            const int left = qRound(box.rect.left());
            const int right = qRound(box.rect.right());
            painter.fillRect(left, top, right - left, bottom - top, wash);
            painter.drawLine(left, bottom, right, bottom);
            if (isShared)
                painter.drawLine(left, bottom + 2, right, bottom + 2);
        }
    }
}

void Marks::paintProtection(QPainter &painter, Range visible) const
{
    if (!m_protectedIds) {
        m_protectedIds.emplace();
        for (const TrackedNote &tracked : m_cardModel.table().all()) {
            if (tracked.note.state == NoteState::Protected && tracked.note.isPlaced())
                m_protectedIds->append(tracked.note.id);
        }
    }
    const qreal size = m_view.font().pixelSize();
    for (const QString &id : std::as_const(*m_protectedIds)) {
        const Range shown = m_cardModel.table().find(id)->note.range.clampedTo(visible);
        for (const LineBox &box : shown.isEmpty() ? QList<LineBox>() : m_view.boxesOf(shown))
            painter.fillRect(box.wash(size), Colours::of(m_view.palette()).hover);
    }
}

QList<Marks::Badge> Marks::badgesIn(const QRect &area) const
{
    if (m_view.hidesMarks())
        return {};
    QMap<int, QList<const Note *>> rows;
    for (const qsizetype index : m_cardModel.liveCardsIn(m_view.rangeIn(area))) {
        const Card &card = m_cardModel.cards()[index];
        const qsizetype start = m_cardModel.rangeOf(card).start;
        for (const LineBox &box : m_view.boxesOf({start, start + 1}))
            rows[qRound(box.baseline - m_view.font().pixelSize() * 0.3)] += voicesOf(card);
    }
    QList<Badge> badges;
    for (const auto [middle, notes] : rows.asKeyValueRange()) {
        const qreal room = width() - badgeInset - markBadgeSize - 2;
        const qreal step =
            std::min(markBadgeSize - 3, room / double(std::max<qsizetype>(1, notes.size() - 1)));
        for (qsizetype i = 0; i < notes.size(); ++i)
            badges.append(
                {{badgeInset + double(i) * step, middle - markBadgeSize / 2, markBadgeSize, markBadgeSize},
                 notes.at(i)});
    }
    return badges;
}

QList<const Note *> Marks::voicesOf(const Card &card) const
{
    QList<const Note *> voices;
    for (const QString &id : card.withAgreeing()) {
        const Note &note = m_cardModel.table().find(id)->note;
        if (std::ranges::none_of(std::as_const(voices),
                                 [&](const Note *voice) { return voice->author == note.author; }))
            voices.append(&note);
    }
    return voices;
}

} // namespace stet
