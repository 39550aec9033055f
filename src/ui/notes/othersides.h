#pragma once

#include "ui/window/windowparts.h"

namespace stet {

/// Marks the other side of each contradiction in the text, and opens its card when the caret is put there.
class OtherSides final : public QObject, private Decoration {
public:
    explicit OtherSides(const WindowParts &parts);
    ~OtherSides() override;

private:
    struct Side {
        QString noteId;
        QString words;
        Range range;
    };

    void findSides();
    void openCardAt(qsizetype position);
    [[nodiscard]] bool stands(const Side &side) const;
    void paint(QPainter &painter, const ProseView &view, Range visible) const override;

    const WindowParts &m_parts;
    QList<Side> m_sides;
};

} // namespace stet
