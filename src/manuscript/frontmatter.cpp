#include "manuscript/frontmatter.h"

#include "text/comments.h"
#include "text/cuts.h"

#include <QRegularExpression>

#define TOML_ASSERT(condition) static_cast<void>(0) // Some fire on a writer's typing errors.
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>
#include <yaml-cpp/yaml.h>

#include <optional>

namespace stet {
namespace {

using Fields = QHash<QString, QString>;

/// A scalar, or the names in a list of authors.
QString wordsOfNode(const YAML::Node &node, bool isInList = false)
{
    if (node.IsScalar())
        return QString::fromStdString(node.Scalar()).trimmed();
    if (node.IsMap())
        return node["name"] && node["name"].IsScalar() ? wordsOfNode(node["name"]) : QString();
    QStringList items;
    for (size_t i = 0; node.IsSequence() && !isInList && i < node.size(); ++i)
        items.append(wordsOfNode(node[i], true));
    items.removeAll(QString());
    return items.join(", ");
}

std::optional<Fields> readYaml(QStringView source)
{
    try {
        const YAML::Node root = YAML::Load(source.toString().toStdString());
        if (!root.IsMap())
            return {};
        Fields fields;
        for (const auto &field : root) {
            const QString key = QString::fromStdString(field.first.Scalar());
            if (field.second.IsNull() && !key.isEmpty() && key.back().isPunct())
                return {}; // The library takes a last sentence for a key.
            fields.insert(key, wordsOfNode(field.second).simplified());
        }
        return fields;
    } catch (const YAML::Exception &) {
        return {};
    }
}

/// For what is meant as YAML and is not. None if a line could be no part of it.
std::optional<Fields> readLooseYaml(QStringView source)
{
    static const QRegularExpression field(R"(^([\w-]+)\s*:\s*(["']?)(.*?)\2\s*$)");
    Fields fields;
    for (const QStringView line : source.tokenize(u'\n')) {
        if (line.trimmed().isEmpty() || line.startsWith(u'#'))
            continue;
        if (const auto match = field.match(line.toString()); match.hasMatch())
            fields.insert(match.captured(1), match.captured(3));
        else if (fields.isEmpty() || !QStringView(u" \t-]}").contains(line.front()))
            return {};
    }
    return fields;
}

std::optional<Fields> readToml(QStringView source)
{
    constexpr qsizetype deepestKey = 200; // The library follows a dotted key by recursion.
    for (const QStringView line : source.tokenize(u'\n')) {
        if (line.count(u'.') > deepestKey)
            return {};
    }
    try {
        Fields fields;
        for (const auto &[key, value] : toml::parse(source.toString().toStdString())) {
            const toml::node *first = value.is_array() ? value.as_array()->get(0) : &value;
            fields.insert(
                QString::fromStdString(std::string(key.str())),
                QString::fromStdString(first ? first->value_or(std::string()) : std::string()).simplified());
        }
        return fields;
    } catch (const toml::parse_error &) {
        return {};
    }
}

/// "Anna: Hello." between two scene breaks is YAML too.
bool areSentences(const Fields &fields)
{
    static const QRegularExpression usualKey(R"(^(?:\p{Ll}|(?i:title|author|lang)$))");
    static const QRegularExpression stop(R"([.!?…。！？]["'”’»*_]*$)");
    return std::ranges::none_of(fields.keys(), [](const QString &key) { return key.contains(usualKey); })
           && std::ranges::any_of(fields, [](const QString &value) { return value.contains(stop); });
}

} // namespace

FrontMatter readFrontMatter(QStringView text)
{
    const bool isToml = text.startsWith(u"+++");
    const QStringView fence = isToml ? u"+++" : u"---";
    const qsizetype start = text.startsWith(fence) ? text.indexOf(u'\n') + 1 : 0;
    if (start == 0 || text.first(start).trimmed() != fence)
        return {};
    for (const QStringView line : text.sliced(start).tokenize(u'\n')) {
        if (line.trimmed() != (line.startsWith(u"...") && !isToml ? u"..." : fence) || line.front().isSpace())
            continue;
        const QStringView source(text.begin() + start, line.begin());
        std::optional<Fields> fields = isToml ? readToml(source) : readYaml(source);
        if (!fields && !isToml)
            fields = readLooseYaml(source);
        if (!fields || fields->isEmpty() || areSentences(*fields))
            return {};
        FrontMatter head{{0, line.end() - text.begin()}};
        for (const auto &[key, value] : fields->asKeyValueRange())
            head.fields.insert(key.toLower(),
                               textWithout(value, wholeOf(value), scanForComments(value).comments).trimmed());
        return head;
    }
    return {};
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
