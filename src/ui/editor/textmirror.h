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

private:
    void copyToDocument(int position, int removed, int added);
    void copyToShown(const Edits &edits);

    Document &m_document;
    QTextDocument &m_shown;
    bool m_isCopying = false;
};

} // namespace stet
