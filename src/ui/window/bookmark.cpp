#include "ui/window/bookmark.h"

#include "text/characters.h"

#include <QScrollBar>

namespace stet {

using namespace std::chrono_literals;

Bookmark::Bookmark(const WindowParts &parts)
    : m_parts(parts), m_pause(parts.workspace.clock(), 3s, 60s, [this] { store(); })
{
    connect(&parts.book.record(), &BookRecord::loaded, this, &Bookmark::restore);
    connect(&parts.book, &Book::recovered, this, [this] {
        if (const auto caret = m_parts.book.recoveredCaret())
            moveTo(*caret);
    });
    connect(&parts.editor, &Editor::cursorPositionChanged, this, [this] { m_pause.poke(); });
}

Bookmark::~Bookmark()
{
    if (m_pause.isPending())
        store();
}

void Bookmark::restore()
{
    // The place comes from the store a moment after the text. A writer who has begun is left alone.
    if (m_pause.isPending() || m_parts.editor.verticalScrollBar()->value() > 0)
        return;
    moveTo(m_parts.book.recoveredCaret().value_or(m_parts.book.record().value(properties::caret)));
}

void Bookmark::moveTo(qsizetype caret)
{
    const QString &text = m_parts.book.text();
    const qsizetype place = snapToGraphemes(text, Range{caret, caret}.clampedTo(wholeOf(text))).start;
    m_parts.editor.select({place, place});
}

void Bookmark::store()
{
    if (BookRecord &record = m_parts.book.record(); record.isLoaded())
        record.setValue(properties::caret, m_parts.editor.textCursor().position());
}

} // namespace stet
