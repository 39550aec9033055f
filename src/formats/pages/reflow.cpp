#include "formats/pages/reflow.h"

#include "base/resource.h"
#include "formats/pages/pages.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QTextDocument>

namespace stet::pages {
namespace {

constexpr QSize screenSize(396, 560);
constexpr int screenMargin = 34;
constexpr QSize screenArea(screenSize.width() - 2 * screenMargin, screenSize.height() - 2 * screenMargin);

/// It loads nothing but the pictures that it is given.
class ScreenDocument final : public QTextDocument {
public:
    explicit ScreenDocument(const QHash<QString, QByteArray> &pictures) : m_pictures(pictures)
    {
        QFont font(QStringList{"Charis SIL", "Georgia", "Liberation Serif"});
        font.setPixelSize(13);
        font.setHintingPreference(QFont::PreferNoHinting);
        setDefaultFont(font);
        setDefaultStyleSheet(resourceText("export/preview.css"));
        setDocumentMargin(0);
        setIndentWidth(16);
        setUseDesignMetrics(true);
    }

protected:
    QVariant loadResource(int, const QUrl &name) override
    {
        const QString source = name.toString();
        QImage picture = QImage::fromData(name.scheme() == u"data"
                                              ? QByteArray::fromBase64(source.section(u',', 1).toLatin1())
                                              : m_pictures.value(source));
        const QSize room = (screenArea - QSize(2, 8)) * pixelsPerPoint;
        const QSize size = picture.size() * pixelsPerPoint;
        picture = picture.scaled(size.boundedTo(room), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(pixelsPerPoint);
        addResource(ImageResource, name, picture);
        return picture;
    }

private:
    const QHash<QString, QByteArray> &m_pictures;
};

/// QTextDocument knows none of HTML 5's sections.
QString inOlderHtml(const QString &page)
{
    static const QRegularExpression hidden(R"(<nav[^>]* hidden=.*</nav>)");
    static const QRegularExpression section(R"(<(/?)(?:article|aside|nav|section)\b)");
    return page.sliced(page.indexOf(u"<body"))
        .remove(hidden)
        .replace("<nav ", R"(<nav class="contents" )")
        .replace(section, R"(<\1div)")
        .replace(R"(<h1 class="title">)",
                 R"(<p>&nbsp;</p><h1 class="title">)") // A first block has no margin.
        .replace("<hr/>", R"(<hr width="20%"/>)");
}

} // namespace

QList<QImage> firstScreens(const QStringList &pages, const QHash<QString, QByteArray> &pictures, int count)
{
    QList<QImage> screens;
    for (qsizetype i = 0; i < pages.size() && screens.size() < count; ++i) {
        ScreenDocument document(pictures);
        document.setPageSize(screenArea);
        document.setHtml(inOlderHtml(pages[i]));
        for (int screen = 0; screen < document.pageCount() && screens.size() < count; ++screen) {
            QImage picture(screenSize * pixelsPerPoint, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            painter.scale(pixelsPerPoint, pixelsPerPoint);
            painter.translate(screenMargin, screenMargin - screen * screenArea.height());
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = QRect(QPoint(0, screen * screenArea.height()), screenArea);
            context.palette.setColor(QPalette::Text, Qt::black);
            painter.setClipRect(context.clip);
            document.documentLayout()->draw(&painter, context);
            painter.end();
            screens.append(picture);
        }
    }
    return screens;
}

} // namespace stet::pages
