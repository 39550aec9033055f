#include "ui/editor/textmirror.h"

#include "manuscript/linehabits.h"
#include "text/characters.h"
#include "text/worddiff.h"

#include <QScopedValueRollback>
#include <QTextCursor>
#include <QTextDocument>

#include <map>
#include <ranges>
#include <span>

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

std::span<const qsizetype> wrapsIn(const std::vector<qsizetype> &wraps, Range range)
{
    return {std::ranges::lower_bound(wraps, range.start), std::ranges::lower_bound(wraps, range.end)};
}

} // namespace

TextMirror::TextMirror(Document &document, const LiveAnalysis &analysis, QTextDocument &shown)
    : m_document(document),
      m_analysis(analysis),
      m_shown(shown),
      m_wraps(findWraps(document.text(), analysis.syntax()))
{
    shown.setPlainText(m_wraps.empty() ? document.text() : asShown(wholeOf(document.text())));
    connect(&shown, &QTextDocument::contentsChange, this, &TextMirror::copyToDocument);
    connect(&shown, &QTextDocument::contentsChanged, this, &TextMirror::repair);
    connect(&shown, &QTextDocument::contentsChanged, this, &TextMirror::rewrap);
    connect(&document, &Document::edited, this, &TextMirror::follow);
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
        const QString old = asShown(before);
        const Edits edits = shiftEdits(editsWithin(old, text), before.start);
        if (isBookText(m_document.text()) && confinedToFiles(m_document.files(), edits) != edits) {
            m_overreach = shiftEdits({differingSpan(old, text)}, before.start).first();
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
    copyToShown({{edit.rangeAfter(), asShown(edit.range)}});
    const Edits confined = confinedToFiles(m_document.files(), {edit});
    m_document.type(confined);
    emit repaired(confined.isEmpty() ? -1 : confined.first().rangeAfter().end);
}

void TextMirror::follow(const Edits &edits)
{
    moveWraps(edits);
    m_unwrapped = edits;
    m_isTypedBreak = m_isCopying && edits.first().text == u"\n";
    if (m_isCopying)
        return;
    copyToShown(edits);
    rewrap();
}

void TextMirror::copyToShown(const Edits &edits)
{
    const QScopedValueRollback copying(m_isCopying, true);
    QTextCursor batch(&m_shown);
    batch.beginEditBlock();
    for (const Edit &edit : std::views::reverse(edits))
        cursorOver(m_shown, edit.range).insertText(edit.text);
    batch.endEditBlock();
}

void TextMirror::moveWraps(const Edits &edits)
{
    auto edit = edits.begin();
    auto kept = std::ranges::lower_bound(m_wraps, edit->range.start);
    qsizetype growth = 0;
    for (auto wrap = kept; wrap != m_wraps.end(); ++wrap) {
        for (; edit != edits.end() && edit->range.end <= *wrap; ++edit)
            growth += edit->growth();
        if (edit == edits.end() || !edit->range.contains(*wrap))
            *kept++ = *wrap + growth;
    }
    m_wraps.erase(kept, m_wraps.end());
}

/// Joins the wraps that have just arrived, and parts those that an edit has made the end of a paragraph. A
/// line break that the writer types stays one.
void TextMirror::rewrap()
{
    if (m_isCopying)
        return;
    const QString &text = m_document.text();
    std::optional<std::vector<qsizetype>> found;
    std::map<qsizetype, QChar> swaps;
    qsizetype growth = 0;
    for (const Edit &edit : std::exchange(m_unwrapped, {})) {
        const Range fresh = edit.rangeAfter().shifted(std::exchange(growth, growth + edit.growth()));
        if (edit.text.contains(u'\n') && !m_isTypedBreak) {
            if (!found)
                found = findWraps(text, m_analysis.syntax());
            for (const qsizetype wrap : wrapsIn(*found, fresh))
                swaps[wrap] = u' ';
        }
        for (const qsizetype wrap :
             wrapsIn(m_wraps, m_wraps.empty() ? fresh : linesAround(text, fresh).widened(1))) {
            if (!breaksParagraphLine(text, wrap))
                swaps[wrap] = u'\n';
        }
    }
    if (swaps.empty())
        return;

    const QScopedValueRollback copying(m_isCopying, true);
    std::vector<qsizetype> wraps;
    std::ranges::set_symmetric_difference(m_wraps, std::views::keys(swaps), std::back_inserter(wraps));
    m_wraps = std::move(wraps);
    QTextCursor batch(&m_shown);
    batch.beginEditBlock();
    for (const auto &[position, character] : swaps) {
        // In this order, a caret on either side stays there.
        cursorOver(m_shown, {position + 1, position + 1}).insertText(character);
        cursorOver(m_shown, {position, position + 1}).removeSelectedText();
    }
    batch.endEditBlock();
}

QString TextMirror::asShown(Range range) const
{
    QString text = range.of(m_document.text()).toString();
    for (const qsizetype wrap : wrapsIn(m_wraps, range))
        text[wrap - range.start] = u' ';
    return text;
}

} // namespace stet
