#include "ui/editor/editor.h"

#include <QGuiApplication>
#include <QScrollBar>
#include <QTextBlock>

/// Where the editor's caret may go: not onto a label, and not out of the chapter that the view is narrowed
/// to.
namespace stet {

void Editor::setNarrowed(bool isNarrowed)
{
    if (isNarrowed) {
        narrowTo(textCursor().position());
    } else if (std::exchange(m_narrowed, {})) {
        showOnly(wholeOf(m_document.text()));
        centerCursor();
    }
}

void Editor::keepCaretInText()
{
    if (document()->characterCount() - 1 != m_document.text().size())
        return; // In the middle of an edit.
    QTextCursor cursor = textCursor();
    qsizetype caret = cursor.position();
    qsizetype anchor = cursor.anchor();
    if (!liesInOneFile(m_document.files(), {caret, caret}))
        caret = std::max<qsizetype>(
            0, nearestInFile(m_document.files(), caret, caret < m_lastCaret && m_isHandlingKey ? -1 : 1));
    const bool isByHand =
        m_isHandlingKey || (underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton);
    const bool selectsAll = anchor == 0 && cursor.atEnd();
    if (m_narrowed && !m_narrowed->touches({caret, caret}) && !isByHand && !selectsAll)
        narrowTo(caret);
    if (m_narrowed) {
        const Range kept = Range{anchor, caret}.clampedTo(*m_narrowed);
        anchor = kept.start;
        caret = kept.end;
    }
    m_lastCaret = caret;
    if (caret == cursor.position() && anchor == cursor.anchor())
        return;
    cursor.setPosition(int(cursor.hasSelection() ? anchor : caret));
    cursor.setPosition(int(caret), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
}

void Editor::narrowTo(qsizetype position)
{
    const QString &text = m_document.text();
    const FileSpans &files = m_document.files();
    Range chapter = chapterAround(m_analysis.outline(), position, text.size()).clampedTo(wholeOf(text));
    if (!chapter.touches({position, position})
        || (chapter.start > 0 && position == chapter.start && files.size() > 1))
        chapter = files[indexOfFileAt(files, position)].text;
    if (chapter.end < text.size() && chapter.end > position && text[chapter.end] != u'\n')
        --chapter.end; // The next chapter's heading begins there.
    const Range typed{std::clamp(nearestInFile(files, chapter.start), chapter.start, position),
                      std::clamp(nearestInFile(files, chapter.end, -1), position, chapter.end)};
    if (std::exchange(m_narrowed, typed) != typed)
        showOnly({std::min(chapter.start, typed.start), typed.end});
}

void Editor::showOnly(Range range)
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const bool isShown = range.touches({block.position(), block.position()});
        if (block.isVisible() != isShown) {
            block.setVisible(isShown);
            block.setLineCount(int(isShown));
        }
    }
    document()->markContentsDirty(0, document()->characterCount());
    verticalScrollBar()->setValue(0);
    ensureCursorVisible();
    viewport()->update();
}

} // namespace stet
