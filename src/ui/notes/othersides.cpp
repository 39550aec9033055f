#include "ui/notes/othersides.h"

#include "text/search.h"
#include "ui/theme/colours.h"
#include "ui/theme/icons.h"

#include <QPainter>

namespace stet {

OtherSides::OtherSides(const WindowParts &parts) : m_parts(parts)
{
    parts.editor.addDecoration(this);
    connect(&parts.book.cardModel(), &CardModel::changed, this, &OtherSides::findSides);
    connect(&parts.editor, &Editor::caretPlaced, this, &OtherSides::openCardAt);
    connect(&parts.book.document(), &Document::edited, this, [this](const Edits &edits) {
        for (Side &side : m_sides)
            side.range = mapRange(side.range, edits);
    });
}

OtherSides::~OtherSides()
{
    m_parts.editor.removeDecoration(this);
}

void OtherSides::findSides()
{
    const QList<Side> earlier = std::exchange(m_sides, {});
    for (const TrackedNote &tracked : m_parts.book.notes().all()) {
        const Note &note = tracked.note;
        for (const RelatedPassage &other : tracked.isLive() && note.author == theContinuityEditor
                                               ? note.related
                                               : QList<RelatedPassage>()) {
            const auto known = std::ranges::find_if(earlier, [&](const Side &side) {
                return side.noteId == note.id && side.words == other.words;
            });
            if (known != earlier.end())
                m_sides.append(*known);
            else
                m_sides.append({note.id, other.words,
                                findNearest(m_parts.book.text(), other.words, note.range.start + other.offset)
                                    .value_or(Range())});
        }
    }
}

bool OtherSides::stands(const Side &side) const
{
    const QString &text = m_parts.book.text();
    return wholeOf(text).contains(side.range) && side.range.of(text) == side.words;
}

void OtherSides::openCardAt(qsizetype position)
{
    CardModel &cardModel = m_parts.book.cardModel();
    const auto side = std::ranges::find_if(std::as_const(m_sides), [&](const Side &each) {
        return each.range.contains(position) && stands(each);
    });
    if (side != m_sides.cend() && cardModel.noteAt(position).isEmpty())
        cardModel.activate(side->noteId);
}

void OtherSides::paint(QPainter &painter, const ProseView &view, Range visible) const
{
    const Colours &colours = Colours::of(view.palette());
    const TrackedNote *active = m_parts.book.cardModel().activeNote();
    const qreal size = view.font().pixelSize();
    for (const Side &side : m_sides) {
        if (view.hidesMarks() || !side.range.overlaps(visible) || !stands(side))
            continue;
        const QColor colour(appearanceOf(m_parts.workspace.advisors(), theContinuityEditor).colour);
        painter.setPen(QPen(colours.lineFor(colour), 2, Qt::DotLine, Qt::FlatCap));
        for (const LineBox &box : view.boxesOf(side.range.clampedTo(visible))) {
            const QRect mark(QPoint(qRound(box.rect.left()), qRound(box.baseline - size * 0.98)),
                             QPoint(qRound(box.rect.right()), qRound(box.baseline + size * 0.3)));
            if (active && active->note.id == side.noteId)
                painter.fillRect(mark, colours.washFor(colour, true));
            painter.drawLine(mark.bottomLeft(), mark.bottomRight());
        }
    }
}

} // namespace stet
