#pragma once

#include "document/document.h"

class QTextDocument;

namespace stet {

/// Keeps Qt's text document and Stet's the same, whichever of them is edited. Stet's is the one that is
/// saved and undone; Qt's is only what is shown.
class TextMirror final : public QObject {
    Q_OBJECT

public:
    TextMirror(Document &document, QTextDocument &shown);

signals:
    /// Both have the new text, and Qt has yet to lay it out.
    void spanChanged(stet::Range span);
    /// An edit of Qt's reached over a label, and was made again without that. It ended at `caret`; or -1, if
    /// nothing was left of it.
    void repaired(qsizetype caret);

private:
    void copyToDocument(int position, int removed, int added);
    void repair();
    void copyToShown(const Edits &edits);

    Document &m_document;
    QTextDocument &m_shown;
    std::optional<Edit> m_overreach; ///< Only Qt has it so far.
    bool m_isCopying = false;
};

} // namespace stet
