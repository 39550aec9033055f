#include "fuzz/fuzz.h"
#include "text/smallestedit.h"

#include <QStringList>

namespace stet::fuzz {

/// A text, a quote, its replacement and the words before it, with a bar between each two.
void tryInput(const QByteArray &input)
{
    const QStringList parts = QString::fromUtf8(input).split(u'|');
    const QString &text = parts.first();
    const Anchor anchor = Anchorer(text).locate({.text = parts.value(1), .before = parts.value(3)});
    if (!isPlaced(anchor.match))
        return;
    require(wholeOf(text).contains(anchor.range) && !anchor.range.isEmpty());
    require(anchor.range.of(text).isValidUtf16());
    // Only a fuzzy quote can itself be the mending.
    require(anchor.match == Match::Fuzzy
            || smallestEdit(text, anchor, parts.value(1), parts.value(1)).isEmpty());

    const Edits edits = smallestEdit(text, anchor, parts.value(1), parts.value(2));
    qsizetype done = 0;
    for (const Edit &edit : edits)
        require(wholeOf(text).contains(edit.range)
                && edit.range.start >= std::exchange(done, edit.range.end));
    require(QStringView(applyEdits(text, edits)).isValidUtf16());
}

} // namespace stet::fuzz
