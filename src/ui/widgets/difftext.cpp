#include "ui/widgets/difftext.h"

#include "text/characters.h"
#include "ui/theme/colours.h"

namespace stet {

void DiffText::append(QStringView source, Range passage, const Edits &edits)
{
    const auto addSpan = [this](QStringView piece, bool isAdded) {
        if (piece.isEmpty())
            return;
        const qsizetype start = text.size();
        // A change to a line break alone would otherwise not show.
        text +=
            piece.trimmed().isEmpty() ? piece.toString().replace(u'\n', QString("¶\n")) : piece.toString();
        const Range words = trimRange(text, {start, text.size()});
        spans.append({words.isEmpty() ? Range{start, text.size()} : words, isAdded});
    };
    qsizetype done = passage.start;
    for (const Edit &edit : edits) {
        text += Range{done, edit.range.start}.of(source);
        addSpan(edit.range.of(source), false);
        if (!edit.range.isEmpty() && !edit.text.isEmpty())
            text += u' ';
        addSpan(edit.text, true);
        done = edit.range.end;
    }
    text += Range{done, passage.end}.of(source);
}

QList<QTextLayout::FormatRange> DiffText::formats(const Colours &colours) const
{
    QList<QTextLayout::FormatRange> all;
    for (const Span &span : spans) {
        QTextCharFormat format;
        format.setForeground(span.isAdded ? colours.added : colours.removed);
        format.setBackground(span.isAdded ? colours.addedFill : colours.removedFill);
        format.setFontStrikeOut(!span.isAdded);
        format.setFontUnderline(span.isAdded);
        all.append({int(span.range.start), int(span.range.length()), format});
    }
    return all;
}

} // namespace stet
