#include "manuscript/frontmatter.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace stet {

FrontMatter readFrontMatter(QStringView text)
{
    FrontMatter head = readHeader(text);
    if (head.fields.isEmpty())
        return head;
    try {
        for (const auto &field : YAML::Load(head.range.of(text).toString().toStdString())) {
            if (field.second.IsScalar())
                head.fields.insert(QString::fromStdString(field.first.Scalar()).toLower(),
                                   QString::fromStdString(field.second.Scalar()).simplified());
        }
    } catch (const YAML::Exception &) {
        return readHeader(text);
    }
    return head;
}

FrontMatter readHeader(QStringView text)
{
    static const QRegularExpression field(R"(^([\w-]+)\s*:\s*(["']?)(.*?)\2\s*$)");
    constexpr qsizetype longestHeader = 20'000;
    const qsizetype firstEnd = text.indexOf(u'\n');
    if (firstEnd < 0 || firstEnd >= longestHeader || text.first(firstEnd).trimmed() != u"---")
        return {};
    QHash<QString, QString> fields;
    for (const QStringView line : text.left(longestHeader).sliced(firstEnd + 1).tokenize(u'\n')) {
        if (line.trimmed() == u"---" || line.trimmed() == u"...")
            return fields.isEmpty() ? FrontMatter() : FrontMatter{{0, line.end() - text.begin()}, fields};
        if (const auto match = field.match(line.toString()); match.hasMatch())
            fields.insert(match.captured(1).toLower(), match.captured(3));
        else if (fields.isEmpty() && !line.trimmed().isEmpty() && !line.startsWith(u'#'))
            break; // A scene break followed by prose.
    }
    return {};
}

} // namespace stet
