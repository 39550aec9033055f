#include "base/tr.h"
#include "manuscript/index/dialects.h"

#include <QDir>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace stet::indexes {

namespace {

/// Of a key that may be missing, in what may be no map.
YAML::Node childOf(const YAML::Node &map, const char *key)
{
    return map.IsMap() && map[key] ? map[key] : YAML::Node();
}

QString scalarOf(const YAML::Node &node)
{
    return node.IsScalar() ? QString::fromStdString(node.Scalar()) : QString();
}

/// With quotation marks where YAML would take it for something else than a string.
QString asScalar(const QString &text)
{
    YAML::Emitter out;
    static const QRegularExpression otherType("^([-+.\\d_]+|true|false|yes|no|null)$",
                                              QRegularExpression::CaseInsensitiveOption);
    if (text.contains(otherType))
        out << YAML::DoubleQuoted;
    out << text.toStdString();
    return QString::fromUtf8(out.c_str());
}

/// Reads lists of entries, and finds the lines that they stand on.
class YamlReader {
public:
    explicit YamlReader(const QString &text) : m_text(text), m_lines(linesOf(text)) {}

    void add(const BookEntry &entry, int line)
    {
        static const QRegularExpression bullets(R"(^\s*(- +)*)");
        const Range range = m_lines.value(line);
        const QString written = range.of(m_text).toString();
        if (index.lines.isEmpty())
            index.indent = std::max<qsizetype>(0, written.indexOf(u'-'));
        const bool isItem = written.trimmed().startsWith(u'-');
        // Entries that share a line cannot be moved apart, so no line is theirs.
        index.lines.append({entry, isItem ? range : Range{range.end, range.end},
                            isItem ? QString(written).remove(bullets).trimmed() : QString()});
    }

    /// Gives the last entry the lines before this one too.
    void extendTo(int line)
    {
        index.lines.last().lines.end = std::max(index.lines.last().lines.end, m_lines.value(line).start);
    }
    [[nodiscard]] Range line(int number) const { return m_lines.value(number); }

    void addScenes(const YAML::Node &list, int depth)
    {
        for (const auto &item : list) {
            if (--m_itemsLeft < 0)
                throw YAML::Exception(item.Mark(), Tr::tr("The list is too long").toStdString());
            if (item.IsSequence() && depth < deepest)
                addScenes(item, depth + 1);
            else if (item.IsScalar())
                add({index.folder + scalarOf(item) + ".md", {}, depth}, item.Mark().line);
        }
    }

    void addChapters(const YAML::Node &list, int depth)
    {
        for (const auto &item : list) {
            const QString part = scalarOf(childOf(item, "part"));
            const QString file = item.IsScalar()
                                     ? scalarOf(item)
                                     : scalarOf(childOf(item, "href")) + scalarOf(childOf(item, "file"));
            if (!part.isEmpty()) {
                const bool isFile = part.endsWith(u".qmd") || part.endsWith(u".md");
                add({isFile ? QDir::cleanPath(part) : QString(), isFile ? QString() : part, depth},
                    item.Mark().line);
                if (const YAML::Node inner = childOf(item, "chapters"); inner.IsSequence() && depth == 0) {
                    extendTo(inner.Mark().line);
                    addChapters(inner, 1);
                }
            } else if (!file.isEmpty() && file != u"---") {
                add({QDir::cleanPath(file), {}, depth}, item.Mark().line);
            }
        }
    }

    BookIndex index;

private:
    // Aliases can make a list that holds itself, or millions of items from a few lines.
    static constexpr int deepest = 8;
    int m_itemsLeft = 100'000;

    const QString &m_text;
    QList<Range> m_lines;
};

template<typename Read>
Result<BookIndex> readYaml(const QString &yaml, Read read)
{
    try {
        return read(YAML::Load(yaml.toStdString()));
    } catch (const YAML::Exception &error) {
        return brokenAt(std::max(0, error.mark.line), QString::fromStdString(error.msg) + u'.');
    }
}

const QString appendices = "appendices/";

} // namespace

Result<BookIndex> readLongform(const QString &text)
{
    return readYaml(text.left(text.indexOf(u"\n---", 3)), [&](const YAML::Node &root) -> Result<BookIndex> {
        const YAML::Node longform = childOf(root, "longform");
        if (!childOf(longform, "scenes").IsSequence())
            return brokenAt(std::max(0, longform.Mark().line),
                            Tr::tr("There is no list called “%1”.").arg(u"scenes"));
        YamlReader reader(text);
        BookIndex &index = reader.index;
        index.title = scalarOf(childOf(longform, "title"));
        index.draft = scalarOf(childOf(longform, "draftTitle"));
        const QString folder = QDir::cleanPath("./" + scalarOf(childOf(longform, "sceneFolder")));
        index.folder = folder == u"." ? QString() : folder + u'/';
        for (const auto &pattern : childOf(longform, "ignoredFiles"))
            index.ignored.append(scalarOf(pattern));
        reader.addScenes(longform["scenes"], 0);
        return index;
    });
}

QStringList spellLongform(const BookIndex &index, const QList<IndexLine> &lines)
{
    QStringList spelt;
    int above = 0;
    for (const IndexLine &line : lines) {
        // The first of an entry's children opens their list on its own line.
        const int opened = std::max(0, line.entry.depth - above);
        const QString name = line.entry.path.mid(index.folder.size()).chopped(3);
        spelt.append(QString(index.indent + 2 * qsizetype(line.entry.depth - opened), u' ')
                     + QString("- ").repeated(opened + 1)
                     + (line.wording.isEmpty() ? asScalar(name) : line.wording) + u'\n');
        above = line.entry.depth;
    }
    return spelt;
}

Result<BookIndex> readQuarto(const QString &text)
{
    return readYaml(text, [&](const YAML::Node &root) -> Result<BookIndex> {
        const YAML::Node book = childOf(root, "book");
        if (!childOf(book, "chapters").IsSequence())
            return brokenAt(std::max(0, book.Mark().line),
                            Tr::tr("There is no list called “%1”.").arg(u"chapters"));
        YamlReader reader(text);
        reader.index.title = scalarOf(childOf(book, "title"));
        reader.addChapters(book["chapters"], 0);
        for (const auto &field : book) {
            if (scalarOf(field.first) == u"appendices" && field.second.IsSequence()) {
                const Range key = reader.line(field.first.Mark().line);
                reader.index.lines.append({{appendices, Tr::tr("Appendices")}, key, key.of(text).toString()});
                reader.addChapters(field.second, 1);
            }
        }
        return reader.index;
    });
}

QStringList spellQuarto(const BookIndex &index, const QList<IndexLine> &lines)
{
    QStringList spelt;
    bool isInAppendices = false;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const auto &[entry, range, wording, isBare] = lines[i];
        if (entry.path == appendices) {
            isInAppendices = true;
            spelt.append(wording);
            continue;
        }
        const QString indent(index.indent + (entry.depth > 0 && !isInAppendices ? 4 : 0), u' ');
        const QString name = asScalar(entry.isFile() ? entry.path : entry.title);
        const bool wasPart = wording.startsWith(u"part:");
        if (!isInAppendices && i + 1 < lines.size() && lines[i + 1].entry.depth > entry.depth)
            spelt.append(indent + "- " + (wasPart ? wording : "part: " + name) + u'\n' + indent
                         + "  chapters:\n");
        else
            spelt.append(indent + "- "
                         + (!wording.isEmpty() ? wording
                            : entry.isFile()   ? name
                                               : "part: " + name)
                         + u'\n');
    }
    return spelt;
}

} // namespace stet::indexes
