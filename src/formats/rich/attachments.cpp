#include "formats/rich/attachments.h"

#include "files/filebytes.h"

#include <QBuffer>
#include <QImageReader>
#include <QUrl>

namespace stet::rich {
namespace {

bool leadsSomewhere(const QUrl &address, RelativeLinks relative)
{
    if (address.isRelative())
        return relative == RelativeLinks::Kept && address.host().isEmpty();
    const bool needsHost = address.scheme() != u"mailto" && address.scheme() != u"tel";
    return !(needsHost ? address.host() : address.path()).isEmpty();
}

} // namespace

std::optional<Image> readImage(QByteArray bytes)
{
    QBuffer source(&bytes);
    QImageReader reader(&source);
    const QByteArray format = reader.format();
    if (QByteArrayList{"gif", "jpeg", "png"}.contains(format))
        return reader.size().isEmpty() ? std::nullopt : std::optional(Image{bytes, format, reader.size()});
    // A drawing may set text, for which a command has no fonts.
    const QImage picture = format.startsWith("svg") ? QImage() : reader.read();
    QBuffer png;
    if (picture.isNull() || !picture.save(&png, "png"))
        return {};
    return Image{png.data(), "png", picture.size()};
}

void embedImages(Text &text, const QDir &folder, const QMap<QString, QByteArray> &atHand, Losses &losses)
{
    for (Paragraph &paragraph : text.paragraphs) {
        for (Run &run : paragraph.runs) {
            if (run.kind != Run::Kind::Image || text.images.contains(run.target))
                continue;
            const QString path = QFileInfo::exists(folder.filePath(run.target))
                                     ? run.target
                                     : QUrl::fromPercentEncoding(run.target.toUtf8());
            const QByteArray bytes = atHand.contains(path)
                                         ? atHand[path]
                                         : readFileBytes(folder.filePath(path)).value_or(QByteArray());
            if (const auto image = readImage(bytes)) {
                text.images.insert(run.target, *image);
                continue;
            }
            losses.add(Loss::Image, run.target);
            run.kind = Run::Kind::Text;
            run.text = u'[' + (run.description.isEmpty() ? run.target : run.description) + u']';
        }
    }
}

void vetLinks(Text &text, RelativeLinks relative, Losses &losses)
{
    static const QStringList schemes{"", "ftp", "http", "https", "mailto", "tel"};
    for (Paragraph &paragraph : text.paragraphs) {
        for (Run &run : paragraph.runs) {
            if (run.link.isEmpty())
                continue;
            const QUrl address(run.link.trimmed());
            const bool isInner = run.link.startsWith(u'#');
            const bool isSafe =
                address.isValid() && schemes.contains(address.scheme()) && leadsSomewhere(address, relative);
            if (isInner || !isSafe)
                losses.add(isInner ? Loss::InnerLink : Loss::UnsafeLink, isInner ? QString() : run.link);
            run.link = isInner || !isSafe ? QString() : address.toString(QUrl::FullyEncoded);
        }
    }
}

} // namespace stet::rich
