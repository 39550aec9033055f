#include "base/resource.h"

#include <QFile>

namespace stet {

QByteArray resourceBytes(const QString &path)
{
    QFile file(":/" + path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The built-in file %s is missing", qUtf8Printable(path));
    return file.readAll();
}

QString resourceText(const QString &path)
{
    return QString::fromUtf8(resourceBytes(path)).remove(u'\r').trimmed();
}

QStringList resourceLines(const QString &path)
{
    QStringList lines = resourceText(path).split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith(u'#'); });
    return lines;
}

QString fillTemplate(QStringView pattern, const QHash<QString, QString> &values)
{
    QString filled;
    for (;;) {
        const qsizetype open = pattern.indexOf(u"{{");
        const qsizetype close = open < 0 ? -1 : pattern.indexOf(u"}}", open);
        if (close < 0)
            return filled.append(pattern);
        const QString name = pattern.sliced(open + 2, close - open - 2).toString();
        Q_ASSERT_X(values.contains(name), "fillTemplate", qUtf8Printable(name));
        filled.append(pattern.first(open)).append(values.value(name));
        pattern = pattern.sliced(close + 2);
    }
}

} // namespace stet
