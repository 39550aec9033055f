#include "ui/editor/textmirror.h"

#include "text/worddiff.h"

#include <QScopedValueRollback>
#include <QTextCursor>
#include <QTextDocument>

#include <ranges>

namespace stet {
namespace {

QTextCursor cursorOver(QTextDocument &shown, Range range)
{
    QTextCursor cursor(&shown);
    cursor.setPosition(int(range.start));
    cursor.setPosition(int(range.end), QTextCursor::KeepAnchor);
    return cursor;
}

/// Qt reports only an outer bound: the whole paragraph for an input method's letter or a paste at the
/// very start, and one span for both ends of a drag.
Edits editsWithin(QStringView before, QStringView after)
{
    constexpr qsizetype longestRetyping = 20;
    if (after.size() > before.size() && after.endsWith(before))
        return {{{}, after.chopped(before.size()).toString()}};
    const Edit span = differingSpan(before, after);
    if (span.range.isEmpty() && span.text.isEmpty())
        return {};
    return std::min(span.range.length(), span.text.size()) > longestRetyping ? diffWords(before, after)
                                                                             : Edits{span};
}

} // namespace

TextMirror::TextMirror(Document &document, QTextDocument &shown) : m_document(document), m_shown(shown)
{
    shown.setPlainText(document.text());
    connect(&shown, &QTextDocument::contentsChange, this, &TextMirror::copyToDocument);
    connect(&shown, &QTextDocument::contentsChanged, this, &TextMirror::repair);
    connect(&document, &Document::edited, this, &TextMirror::copyToShown);
}

void TextMirror::copyToDocument(int position, int removed, int added)
{
    // Qt's counts may take in the paragraph mark at the end of its document, which is not text.
    const Range after = Range{position, position + added}.clampedTo({0, m_shown.characterCount() - 1});
    if (!m_isCopying) {
        const QScopedValueRollback copying(m_isCopying, true);
        const Range before = Range{position, position + removed}.clampedTo(wholeOf(m_document.text()));
        // Unlike toPlainText(), a selection keeps no-break spaces and line separators.
        const QString text = withPlainLineEnds(cursorOver(m_shown, after).selectedText());
        const Edits edits = shiftEdits(editsWithin(before.of(m_document.text()), text), before.start);
        if (isBookText(m_document.text()) && confinedToFiles(m_document.files(), edits) != edits) {
            m_overreach =
                shiftEdits({differingSpan(before.of(m_document.text()), text)}, before.start).first();
            return; // Qt is in the middle of its change, and cannot take another.
        }
        m_document.type(edits);
    }
    Q_ASSERT(m_document.text().size() == m_shown.characterCount() - 1);
    emit spanChanged(after);
}

void TextMirror::repair()
{
    if (!m_overreach)
        return;
    const Edit edit = *std::exchange(m_overreach, {});
    copyToShown(invertEdits(m_document.text(), {edit}));
    const Edits confined = confinedToFiles(m_document.files(), {edit});
    m_document.type(confined);
    emit repaired(confined.isEmpty() ? -1 : confined.first().rangeAfter().end);
}

void TextMirror::copyToShown(const Edits &edits)
{
    if (m_isCopying)
        return;
    const QScopedValueRollback copying(m_isCopying, true);
    QTextCursor batch(&m_shown);
    batch.beginEditBlock();
    for (const Edit &edit : std::views::reverse(edits))
        cursorOver(m_shown, edit.range).insertText(edit.text);
    batch.endEditBlock();
}

} // namespace stet
