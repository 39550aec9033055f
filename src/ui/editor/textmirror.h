#pragma once

#include "workspace/analysis/liveanalysis.h"

class QTextDocument;

namespace stet {

/// Keeps Qt's text document and Stet's the same, whichever of them is edited. Stet's is the one that is
/// saved and undone; Qt's is only what is shown. It has a space for each wrap of hard-wrapped text, which
/// therefore reads as paragraphs at any width, and every position is the same in both.
class TextMirror final : public QObject {
    Q_OBJECT

public:
    TextMirror(Document &document, const LiveAnalysis &analysis, QTextDocument &shown);

signals:
    /// Both have the new text, and Qt has yet to lay it out.
    void spanChanged(stet::Range span);
    /// An edit of Qt's reached over a label, and was made again without that. It ended at `caret`; or -1, if
    /// nothing was left of it.
    void repaired(qsizetype caret);

private:
    void copyToDocument(int position, int removed, int added);
    void repair();
    void follow(const Edits &edits);
    void copyToShown(const Edits &edits);
    void moveWraps(const Edits &edits);
    void rewrap();
    /// The document's text at `range`, as Qt has it.
    [[nodiscard]] QString asShown(Range range) const;

    Document &m_document;
    const LiveAnalysis &m_analysis;
    QTextDocument &m_shown;
    std::vector<qsizetype> m_wraps;  ///< In order.
    Edits m_unwrapped;               ///< The last edits, until their line breaks have been looked at.
    std::optional<Edit> m_overreach; ///< Only Qt has it so far.
    bool m_isTypedBreak = false;
    bool m_isCopying = false;
};

} // namespace stet
