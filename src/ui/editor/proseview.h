#pragma once

#include "text/range.h"

#include <QPlainTextEdit>

namespace stet {

class ProseView;
class SpacedLayout;

/// Something drawn under the text, such as a mark or a squiggle. It is asked only about what is on screen.
class Decoration {
public:
    virtual ~Decoration() = default;
    virtual void paint(QPainter &painter, const ProseView &view, Range visible) const = 0;
};

/// The part of a range that is on one line, in the viewport's coordinates.
struct LineBox {
    QRectF rect;
    qreal baseline = 0;

    /// What a tint behind letters of this size covers, which leaves a gap between lines.
    [[nodiscard]] QRectF wash(qreal size) const
    {
        return {rect.left(), baseline - size * 0.98, rect.width(), size * 1.28};
    }
};

/// A centred column of well-spaced text. It knows about lines and pixels, and nothing about documents.
class ProseView : public QPlainTextEdit {
    Q_OBJECT

public:
    /// The room on the right of the column for the badges of notes.
    static constexpr int gutterWidth = 76;

    ProseView();

    void setColumn(int characters);
    void setHasIndents(bool hasIndents);

    /// Keeps the column as wide as it is now, so that hiding a panel rewraps nothing.
    void setColumnFrozen(bool isFrozen);

    /// Without one, the right margin is as narrow as the left.
    void setHasGutter(bool hasGutter);
    /// The width that the whole view needs for a column of so many characters.
    [[nodiscard]] int widthFor(int characters) const;

    /// Decorations are not owned, and are painted in the order in which they were added.
    void addDecoration(const Decoration *decoration) { m_decorations.append(decoration); }
    void removeDecoration(const Decoration *decoration) { m_decorations.removeAll(decoration); }

    /// Focus mode, in which marks are not to be drawn.
    [[nodiscard]] bool hidesMarks() const { return m_hidesMarks; }
    void setHidesMarks(bool hides);

    /// The whole blocks that show in this part of the viewport.
    [[nodiscard]] Range rangeIn(const QRect &area) const;
    [[nodiscard]] QList<LineBox> boxesOf(Range range) const;
    [[nodiscard]] bool isOnScreen(qsizetype position) const;
    /// Where the first line on screen begins.
    [[nodiscard]] qsizetype topPosition() const;
    void scrollToTop(qsizetype position);

    [[nodiscard]] Range selection() const;

    /// Scrolls, to the middle of the view, only if the selection is not on screen.
    void select(Range range);

    [[nodiscard]] QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    /// The last moment to style these blocks.
    void aboutToPaint(stet::Range visible);
    void columnMoved();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] int columnWidthFor(qsizetype characters) const;
    void placeColumn();
    void unclipCaret();

    /// Qt misses the column of a click that falls between two lines, so it is moved to the nearer one.
    [[nodiscard]] std::unique_ptr<QMouseEvent> onNearestLine(const QMouseEvent &event) const;

    SpacedLayout *m_layout;
    QList<const Decoration *> m_decorations;
    int m_gutter = gutterWidth;
    int m_characters = 68;
    std::optional<int> m_frozenWidth;
    bool m_hidesMarks = false;
};

} // namespace stet
