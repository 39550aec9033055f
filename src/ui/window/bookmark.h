#pragma once

#include "ui/window/windowparts.h"

namespace stet {

/// Remembers where the caret is, and returns there when the document is next opened or recovered.
class Bookmark final : public QObject {
public:
    explicit Bookmark(const WindowParts &parts);
    ~Bookmark() override;

private:
    void restore();
    void moveTo(qsizetype caret);
    void store();

    const WindowParts &m_parts;
    Debounce m_pause;
};

} // namespace stet
