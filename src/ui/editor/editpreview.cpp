#include "ui/editor/editpreview.h"

#include "text/characters.h"
#include "ui/theme/colours.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace stet {
namespace {

/// Whole paragraphs, with enough before and after the screen for them to be set as they are in the book.
Range passageToCopy(const QString &text, Range wanted)
{
    constexpr qsizetype margin = 2000;
    Range range = linesAround(text, wanted.widened(margin).clampedTo(wholeOf(text)));
    if (const qsizetype blank = text.lastIndexOf(u"\n\n", range.start);
        blank >= 0 && range.start - blank < margin)
        range.start = blank + 2;
    return range.united(wanted);
}

} // namespace

void EditPreview::toggle(Workspace &workspace, Book &book, ProseView &view, const Edits &edits)
{
    const bool isShown =
        std::ranges::any_of(view.findChildren<EditPreview *>(), [&](const EditPreview *preview) {
            return preview->isVisible() && preview->m_edits == edits;
        });
    end(view);
    if (isShown || edits.isEmpty())
        return;
    const Range span = spanOfEdits(edits);
    if (!view.isOnScreen(span.start))
        view.select({span.start, span.start});
    new EditPreview(workspace, book, view,
                    passageToCopy(book.text(), view.rangeIn(view.viewport()->rect()).united(span)), edits);
}

void EditPreview::end(const ProseView &view)
{
    for (EditPreview *preview : view.findChildren<EditPreview *>())
        preview->dismiss();
}

EditPreview::EditPreview(Workspace &workspace, Book &book, ProseView &view, Range shown, const Edits &edits)
    : QWidget(&view),
      m_edits(edits),
      m_copy(TextFile{applyEdits(shown.of(book.text()), shiftEdits(edits, -shown.start))}),
      m_analysis(m_copy, book.checkSettings(), workspace.clock(), book.name(), book.analysis().syntax()),
      m_page(std::make_unique<Editor>(m_copy, m_analysis, workspace.settings()))
{
    for (const Range fresh : rangesAfter(shiftEdits(edits, -shown.start))) {
        constexpr qsizetype fewWords = 40; // Changes so close are marked as one.
        if (!m_changed.isEmpty() && fresh.start - m_changed.last().end < fewWords)
            m_changed.last().end = fresh.end;
        else
            m_changed.append(fresh);
    }

    setGeometry(view.rect().adjusted(0, 0, -view.verticalScrollBar()->width(), 0));
    m_page->setParent(this);
    m_page->setGeometry(view.rect());
    m_page->setAccessibleName(tr("Preview"));
    m_page->setReadOnly(true);
    m_page->setFocusPolicy(Qt::NoFocus);
    m_page->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_page->setCenterOnScroll(true);
    m_page->addDecoration(this);
    m_page->moveCursor(QTextCursor::End); // Markup shows at the caret.

    QLabel *notice = controls::label(tr("Preview. Your text has not changed."), "notice");
    notice->setParent(this);
    notice->adjustSize();
    notice->move((width() - notice->width()) / 2, 4);
    show();
    m_page->scrollToTop(std::min(view.topPosition(), edits.first().range.start) - shown.start);

    view.installEventFilter(this);
    connect(&book.document(), &Document::edited, this, &EditPreview::dismiss);
    connect(&book.cardModel(), &CardModel::activeChanged, this, &EditPreview::dismiss);
    connect(&view, &ProseView::cursorPositionChanged, this, &EditPreview::dismiss);
    connect(view.verticalScrollBar(), &QScrollBar::actionTriggered, this, &EditPreview::dismiss);
}

EditPreview::~EditPreview() = default;

bool EditPreview::eventFilter(QObject *, QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (event->type() == QEvent::Resize || (key && !key->text().isEmpty()))
        dismiss();
    return key && key->matches(QKeySequence::Cancel);
}

void EditPreview::mousePressEvent(QMouseEvent *)
{
    dismiss();
}

void EditPreview::wheelEvent(QWheelEvent *)
{
    dismiss();
}

void EditPreview::paint(QPainter &painter, const ProseView &view, Range visible) const
{
    const Colours &colours = Colours::of(view.palette());
    for (const Range range : m_changed) {
        for (const LineBox &box : view.boxesOf(trimRange(m_copy.text(), range).clampedTo(visible)))
            painter.fillRect(box.wash(view.font().pixelSize()), colours.addedFill);
        // A tick shows where words were cut.
        for (const LineBox &box :
             range.isEmpty() ? view.boxesOf({range.start, range.start + 1}) : QList<LineBox>())
            painter.fillRect(QRectF(box.rect.left() - 1, box.baseline + 1, 2, 6), colours.removed);
    }
}

void EditPreview::dismiss()
{
    parentWidget()->removeEventFilter(this);
    hide();
    deleteLater();
}

} // namespace stet
