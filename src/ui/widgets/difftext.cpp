#include "ui/widgets/difftext.h"

#include "text/characters.h"
#include "ui/theme/colours.h"

namespace stet {

void DiffText::append(QStringView source, Range passage, const Edits &edits, const QList<Span> &looks)
{
    const auto addKept = [&](Range kept) {
        for (const Span &span : looks) {
            if (span.range.overlaps(kept))
                spans.append({span.range.clampedTo(kept).shifted(text.size() - kept.start), span.look});
        }
        text += kept.of(source);
    };
    const auto addSpan = [this](QStringView piece, Look look) {
        if (piece.isEmpty())
            return;
        const qsizetype start = text.size();
        // A change to a line break alone would otherwise not show.
        text +=
            piece.trimmed().isEmpty() ? piece.toString().replace(u'\n', QString("¶\n")) : piece.toString();
        const Range words = trimRange(text, {start, text.size()});
        spans.append({words.isEmpty() ? Range{start, text.size()} : words, look});
    };
    qsizetype done = passage.start;
    for (const Edit &edit : edits) {
        addKept({done, edit.range.start});
        addSpan(edit.range.of(source), Look::Removed);
        if (!edit.range.isEmpty() && !edit.text.isEmpty())
            text += u' ';
        addSpan(edit.text, Look::Added);
        done = edit.range.end;
    }
    addKept({done, passage.end});
}

QList<QTextLayout::FormatRange> DiffText::formats(const Colours &colours) const
{
    QList<QTextLayout::FormatRange> all;
    for (const Span &span : spans) {
        QTextCharFormat format;
        if (span.look == Look::Italic) {
            format.setFontItalic(true);
        } else if (span.look == Look::Bold) {
            format.setFontWeight(QFont::Bold);
        } else {
            const bool isAdded = span.look == Look::Added;
            format.setForeground(isAdded ? colours.added : colours.removed);
            format.setBackground(isAdded ? colours.addedFill : colours.removedFill);
            format.setFontStrikeOut(!isAdded);
            format.setFontUnderline(isAdded);
        }
        all.append({int(span.range.start), int(span.range.length()), format});
    }
    return all;
}

} // namespace stet
