#pragma once

#include "ui/window/windowparts.h"

namespace stet {

class RewritePage;

/// Gives a window its Rewrite command, and tints the words that are being rewritten.
class RewriteMenu final : public QObject, private Decoration {
    Q_OBJECT

public:
    explicit RewriteMenu(const WindowParts &parts);
    ~RewriteMenu() override;

private:
    void open();
    void paint(QPainter &painter, const ProseView &view, Range visible) const override;

    const WindowParts &m_parts;
    RewritePage *m_page = nullptr; ///< Made when first wanted.
};

} // namespace stet
