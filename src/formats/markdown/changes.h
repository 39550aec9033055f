#pragma once

#include "formats/markdown/markdowntext.h"
#include "formats/rich/richtext.h"
#include "text/edit.h"

namespace stet::rich {

/// Tracked changes that stand together, as edits to the Markdown from before them.
struct Change {
    Edits edits;
    Range positions;
    QStringList authors; ///< More than one only where their changes cannot be made apart.
    bool movesAway = false;
    bool movesHere = false;

    /// Takes in one that comes later.
    void absorb(const Change &other);
};

/// `before` and `after` are the text written with every change rejected and accepted. The edits found turn
/// exactly the one into the other, markup and all, and none conflicts with another.
[[nodiscard]] QList<Change> findChanges(const Text &text, const MarkdownText &before,
                                        const MarkdownText &after);

} // namespace stet::rich
