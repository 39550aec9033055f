#include "ui/editor/editor.h"

#include "manuscript/typography.h"
#include "text/characters.h"
#include "ui/editor/richpaste.h"
#include "ui/theme/fonts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace stet {
namespace {

int within(Range limits, int value)
{
    return int(std::clamp<qsizetype>(value, limits.start, limits.end));
}

/// Keys that Qt's editor would take for itself, though the window has a command for them.
bool belongsToWindow(const QKeyEvent &key)
{
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

/// Whether the key would delete what is out of sight, or a file's edge.
bool deletesPast(const QKeyEvent &key, qsizetype caret, const std::optional<Range> &narrowed,
                 const FileSpans &files)
{
    const Range file = files[indexOfFileAt(files, caret)].text;
    const Range bounds = narrowed.value_or(file).clampedTo(file);
    return (key.key() == Qt::Key_Backspace && caret == bounds.start)
           || (key.key() == Qt::Key_Delete && caret == bounds.end);
}

} // namespace

Editor::Editor(Document &document, const LiveAnalysis &analysis, Settings &settings)
    : m_document(document),
      m_analysis(analysis),
      m_settings(settings),
      m_mirror(document, analysis, *this->document()),
      m_highlighter(*this, document, analysis)
{
    setAccessibleName(tr("Manuscript"));
    setPlaceholderText(tr("Start writing, or drop a text or Word file here."));
    applySettings();
    moveCursor(QTextCursor::Start);
    keepCaretInText();
    showMarkupAtCaret();
    connect(this, &Editor::cursorPositionChanged, this, &Editor::keepCaretInText);
    connect(this, &Editor::cursorPositionChanged, this, &Editor::showMarkupAtCaret);
    connect(this, &Editor::selectionChanged, this, &Editor::keepCaretInText);
    connect(&m_mirror, &TextMirror::repaired, this, [this](qsizetype caret) {
        if (caret >= 0)
            select({caret, caret});
    });
    connect(&document, &Document::edited, this, [this](const Edits &edits) {
        if (m_narrowed) { // It takes in what is typed at its edges.
            const Range wider = mapRange(m_narrowed->widened(1), edits);
            m_narrowed = Range{wider.start + 1, std::max(wider.start + 1, wider.end - 1)};
        }
    });
    connect(&analysis, &LiveAnalysis::changed, this, [this] {
        if (m_narrowed)
            narrowTo(textCursor().position());
    });
    connect(&m_mirror, &TextMirror::spanChanged, &m_highlighter, &Highlighter::restyleEdited);
    connect(&document, &Document::edited, this, &Editor::holdViewStill);
    connect(&settings, &Settings::changed, this, &Editor::applySettings);
    connect(&analysis, &LiveAnalysis::changed, this, &Editor::applySettings);
    connect(this, &ProseView::aboutToPaint, this, [this] { m_top = QTextCursor(firstVisibleBlock()); });
}

void Editor::undoChange()
{
    replay(&QUndoStack::undo);
}

void Editor::redoChange()
{
    replay(&QUndoStack::redo);
}

void Editor::applyFormatting(const QString &title, const formatting::Change &change)
{
    m_document.change(title, change.edits);
    select(change.selection);
}

void Editor::pastePlainText()
{
    insertText(QGuiApplication::clipboard()->text());
}

void Editor::goTo(qsizetype position)
{
    const qsizetype caret = std::max<qsizetype>(0, nearestInFile(m_document.files(), position));
    select({caret, caret});
    scrollToTop(std::min(position, caret));
    ensureCursorVisible();
}

bool Editor::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && belongsToWindow(*static_cast<QKeyEvent *>(event)))
        return false;
    const bool isHandled = ProseView::event(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_highlighter.restyleAll();
    return isHandled;
}

void Editor::keyPressEvent(QKeyEvent *event)
{
    const Document::Version version = m_document.version();
    const Range before = selection();
    const QScopedValueRollback handling(m_isHandlingKey, true);
    if (before.isEmpty() && deletesPast(*event, before.start, m_narrowed, m_document.files())) {
        event->accept();
    } else if (event->matches(QKeySequence::InsertLineSeparator)) {
        // Qt would put in U+2028, which few other programs take for a line break.
        insertPlainText("\n");
        ensureCursorVisible();
    } else {
        ProseView::keyPressEvent(event);
    }
    if (m_document.version() == version) {
        if (selection() != before && selection().isEmpty())
            emit caretPlaced(selection().start);
    } else if (event->text().size() == 1 && event->text().front().isPunct()) {
        smartenPunctuation();
    }
    if (m_isTypewriter && selection() != before) {
        // A paragraph that comes into view has its true height only once it is styled.
        centerCursor();
        while (m_highlighter.styleVisible(rangeIn(viewport()->rect())))
            centerCursor();
    }
}

void Editor::mouseReleaseEvent(QMouseEvent *event)
{
    ProseView::mouseReleaseEvent(event);
    m_highlighter.followCaret();
    if (selection().isEmpty())
        emit caretPlaced(selection().start);
}

void Editor::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    emit aboutToShowMenu(menu, (isByMouse ? cursorForPosition(event->pos()) : textCursor()).position());
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void Editor::dropEvent(QDropEvent *event)
{
    const QStringList files = filesIn(*event->mimeData());
    const bool isMove = event->source() == viewport() && event->dropAction() == Qt::MoveAction;
    if (files.isEmpty() && !isMove) {
        ProseView::dropEvent(event);
        return;
    }
    QDragLeaveEvent leave; // Takes away the drop caret.
    dragLeaveEvent(&leave);
    event->setDropAction(Qt::CopyAction); // After a move, the source would delete what it gave.
    event->accept();
    if (isMove)
        moveSelection(cursorForPosition(event->position().toPoint()).position());
    else
        emit filesDropped(files);
}

void Editor::moveSelection(qsizetype to)
{
    const Range passage = selection();
    if (passage.touches({to, to}) || !liesInOneFile(m_document.files(), passage)
        || !liesInOneFile(m_document.files(), {to, to}))
        return;
    m_document.move(tr("Move"), passage, to);
    select(passage.shifted(to < passage.start ? to - passage.start : to - passage.end));
}

QMimeData *Editor::createMimeDataFromSelection() const
{
    // Qt's own copy turns no-break spaces into ordinary ones.
    auto *copy = new QMimeData;
    copy->setText(withoutLabels(m_document.text(), m_document.files(), selection()));
    return copy;
}

bool Editor::canInsertFromMimeData(const QMimeData *source) const
{
    return source->hasText();
}

void Editor::insertFromMimeData(const QMimeData *source)
{
    const std::optional<QString> markdown =
        source->hasHtml() ? markdownFromHtml(source->html()) : std::nullopt;
    if (const QString text = markdown.value_or(source->text()); !text.isEmpty()) {
        insertText(text);
    }
}

void Editor::insertText(const QString &text)
{
    if (hasUnbrokenRun(text))
        setWordWrapMode(QTextOption::WrapAnywhere);
    insertPlainText(withPlainLineEnds(text));
    ensureCursorVisible();
}

void Editor::applySettings()
{
    setWordWrapMode(hasUnbrokenRun(m_document.text()) ? QTextOption::WrapAnywhere
                                                      : QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_isSmart = m_settings.get(smartPunctuationSetting);
    // A screenplay's line has sixty characters, and monospace looks larger than its size.
    constexpr int scriptColumn = 61;
    const bool isScript = m_analysis.syntax() == Syntax::Fountain;
    const int pixels = within(fontSizes, m_settings.get(fontSizeSetting));
    QFont wanted = isScript ? fonts::prose(qRound(pixels * 0.85), fonts::monospaceFamily())
                            : fonts::prose(pixels, m_settings.get(fontFamilySetting));
    if (isScript) // The face has a programmer's ligatures for "..." and "===".
        wanted.setStyleStrategy(QFont::PreferNoShaping);
    if (wanted.family() != font().family() || wanted.pixelSize() != font().pixelSize())
        setFont(wanted);
    setColumn(isScript ? scriptColumn : within(columnWidths, m_settings.get(columnSetting)));
    const bool indents = !isScript && m_settings.get(indentsSetting);
    setHasIndents(indents);
    m_highlighter.setOptions(
        {.hidesMarkup = m_settings.get(hiddenMarkupSetting), .indentsParagraphs = indents});
    m_isTypewriter = m_settings.get(typewriterSetting);
    setCenterOnScroll(m_isTypewriter); // Lets the last line rise to the middle.
}

void Editor::replay(void (QUndoStack::*step)())
{
    std::optional<qsizetype> place;
    const QObject listener;
    connect(&m_document, &Document::edited, &listener, [&](const Edits &edits) {
        // After a change all over the book there is no one place to go to.
        constexpr qsizetype nearby = 2000;
        if (edits.size() == 1 || spanOfEdits(edits).length() < nearby)
            place = rangesAfter(edits).last().end;
    });
    (m_document.undoStack().*step)();
    if (place)
        select({*place, *place});
}

void Editor::smartenPunctuation()
{
    const qsizetype caret = selection().end;
    const Block *special = m_analysis.specialBlockAt(caret - 1);
    if (special && special->kind != Block::Kind::Heading && special->kind != Block::Kind::Prose)
        return;
    std::optional<Edit> edit = followQuotationMarks(m_document.text(), caret, m_isSmart);
    if (!edit && m_isSmart)
        edit = joinDashesAndDots(m_document.text(), caret);
    // A step of its own, so that undo gives back the key that was pressed.
    if (edit)
        m_document.change(tr("Smart Punctuation"), {*edit});
}

/// Not while a button is down, since the words would move under the mouse.
void Editor::showMarkupAtCaret()
{
    const bool isDragged = viewport()->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton;
    if (!isDragged && document()->characterCount() - 1 == m_document.text().size())
        m_highlighter.followCaret();
}

/// Qt remembers the top of the view by its block's number, so lines that come or go above would shift it.
void Editor::holdViewStill(const Edits &edits)
{
    const bool isAbove = !m_top.isNull() && edits.first().range.start < m_top.position()
                         && !edits.first().rangeAfter().touches(selection());
    if (isAbove && m_top.block() != firstVisibleBlock())
        verticalScrollBar()->setValue(m_top.block().firstLineNumber());
}

QStringList filesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace stet
