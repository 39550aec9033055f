#pragma once

#include <QPlainTextDocumentLayout>

namespace stet {

/// Gives QPlainTextEdit, which ignores block formats, the line height and paragraph gaps of a page.
class SpacedLayout final : public QPlainTextDocumentLayout {
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    /// In hard-wrapped text the end of a line is not the end of a paragraph.
    void setHardWrapped(bool isHardWrapped);

    [[nodiscard]] QRectF blockBoundingRect(const QTextBlock &block) const override;

private:
    bool m_isHardWrapped = false;
};

} // namespace stet
