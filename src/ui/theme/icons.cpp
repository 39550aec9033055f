#include "ui/theme/icons.h"

#include "base/resource.h"
#include "text/characters.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "workspace/controllers/reviewwording.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

namespace stet {
namespace {

/// Draws afresh at every size, so an icon is sharp at any scale and follows the theme.
class DrawnIcon final : public QIconEngine {
public:
    explicit DrawnIcon(std::function<void(QPainter &, const QRectF &)> draw) : m_draw(std::move(draw)) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.45 : 1);
        m_draw(*painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new DrawnIcon(m_draw); }

private:
    std::function<void(QPainter &, const QRectF &)> m_draw;
};

/// In `ink`, if that is valid.
void drawPicture(QPainter &painter, const QRectF &rect, const QString &name, const QColor &ink)
{
    const int pixels = qRound(rect.width() * painter.device()->devicePixelRatio());
    const QString key = QString("icon %1 %2 %3").arg(name, ink.name()).arg(pixels);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        QImage image = QImage::fromData(resourceBytes("icons/" + name + ".png"), "PNG")
                           .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                           .scaledToWidth(pixels, Qt::SmoothTransformation);
        if (ink.isValid() && !image.isNull()) {
            QPainter tinter(&image);
            tinter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            tinter.fillRect(image.rect(), ink);
        }
        picture = QPixmap::fromImage(image);
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(rect, picture, picture.rect());
}

} // namespace

QIcon icon(const QString &name, const QColor &colour)
{
    return QIcon(new DrawnIcon([name, colour](QPainter &painter, const QRectF &rect) {
        drawPicture(painter, rect, name,
                    colour.isValid() ? colour : Colours::of(QGuiApplication::palette()).muted);
    }));
}

QIcon applicationIcon()
{
    return QIcon(
        new DrawnIcon([](QPainter &painter, const QRectF &rect) { drawPicture(painter, rect, "stet", {}); }));
}

Advisor appearanceOf(const Advisors &advisors, const QString &author)
{
    if (const Advisor *advisor = findAdvisor(advisors, author))
        return *advisor;
    const QString name = wording::authorName(advisors, author);
    const QString initial = name.isEmpty() ? name : snapToGraphemes(name, {0, 1}).of(name).toString();
    return {.id = author, .name = name, .badge = initial.toUpper(), .colour = "#5f6670"};
}

void paintBadge(QPainter &painter, const QRectF &rect, const Advisor &advisor)
{
    const qreal scale = painter.device()->devicePixelRatio();
    const QString key =
        QString("badge %1 %2 %3 %4").arg(advisor.colour, advisor.badge).arg(rect.height()).arg(scale);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap((rect.size() * scale).toSize());
        picture.setDevicePixelRatio(scale);
        picture.fill(Qt::transparent);
        const QColor colour(advisor.colour);
        const QRectF whole({}, rect.size());
        QPainter drawer(&picture);
        drawer.setRenderHint(QPainter::Antialiasing);
        drawer.setPen(Qt::NoPen);
        drawer.setBrush(colour);
        drawer.drawEllipse(whole);
        drawer.setPen(inkOn(colour));
        drawer.setFont(fonts::controls(qRound(rect.height() * (advisor.badge.size() > 1 ? 0.45 : 0.52)),
                                       QFont::DemiBold));
        drawer.drawText(whole, Qt::AlignCenter, advisor.badge);
        drawer.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(rect.topLeft().toPoint(), picture);
}

QIcon badgeIcon(const Advisor &advisor)
{
    return QIcon(new DrawnIcon(
        [advisor](QPainter &painter, const QRectF &rect) { paintBadge(painter, rect, advisor); }));
}

} // namespace stet
