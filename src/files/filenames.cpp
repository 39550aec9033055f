#include "files/filenames.h"

#include <QDir>
#include <QRegularExpression>

namespace stet {

bool isNameForWindows(const QString &name)
{
    static const QRegularExpression refused(
        R"([<>:"/\\|?*\x00-\x1F]|[. ]$|^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    return !name.contains(refused);
}

QString truePathOf(const QString &path)
{
    const QFileInfo info(QFileInfo(path).canonicalFilePath());
    const bool ignoresCase = QFileInfo::exists(info.dir().filePath(info.fileName().toUpper()))
                             && QFileInfo::exists(info.dir().filePath(info.fileName().toLower()));
    if (!info.exists() || !ignoresCase)
        return info.filePath();
    QString spelt;
    QFileInfo part = info;
    for (; !part.fileName().isEmpty() && part.path() != part.filePath(); part = QFileInfo(part.path())) {
        const QStringList names =
            part.dir().entryList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::NoSort);
        const auto match = std::ranges::find_if(names, [&](const QString &name) {
            return name.compare(part.fileName(), Qt::CaseInsensitive) == 0;
        });
        spelt.prepend(u'/'
                      + (match == names.end() || names.contains(part.fileName()) ? part.fileName() : *match));
    }
    return QDir::cleanPath(part.filePath() + spelt.mid(int(part.filePath().endsWith(u'/'))));
}

} // namespace stet
