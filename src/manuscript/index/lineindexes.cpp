#include "base/tr.h"
#include "manuscript/index/dialects.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace stet::indexes {

namespace {

QString unescaped(QString text)
{
    static const QRegularExpression escape(R"(\\([[:punct:]]))");
    return text.replace(escape, R"(\1)");
}

/// Nothing for a link to the web, or to a place in the index itself. A link to nowhere is a group.
std::optional<QString> pathOfLink(QString address)
{
    static const QRegularExpression elsewhere("^(#|[A-Za-z][A-Za-z0-9+.-]+:)");
    static const QRegularExpression trimmings(R"(^<|>$|\s+"[^"]*"$)");
    address = address.trimmed().remove(trimmings).remove(trimmings);
    if (address.contains(elsewhere))
        return {};
    if (address.isEmpty())
        return "/";
    return QDir::cleanPath(QUrl::fromPercentEncoding(unescaped(address.section(u'#', 0, 0)).toUtf8()));
}

QString linkTo(const BookEntry &entry)
{
    static const QRegularExpression special(R"([][\\*_`<>])");
    QString title = FileSpan{entry}.name();
    for (qsizetype i = title.lastIndexOf(special); i >= 0; i = title.first(i).lastIndexOf(special))
        title.insert(i, u'\\');
    QString address = entry.isFile() ? entry.path : QString();
    for (const QChar c : QStringView(u"% #()<>\\:"))
        address.replace(c, u'%' + QString::number(c.unicode(), 16).toUpper());
    return u'[' + title + "](" + address + u')';
}

class SummaryReader {
public:
    /// Returns false for a list item that begins like a link and is none.
    bool read(const QString &line, Range range)
    {
        static const QRegularExpression link(
            R"(^(\s*)(?:([-*+])\s+|(\d+[.)])\s+)?(\[(.*)\]\((.*)\)(?:\s*<!--.*)?)\s*$)");
        static const QRegularExpression heading(R"(^(#{1,6}\s+(.*?)(?:\s*<a .*)?)[\s#]*$)");
        static const QRegularExpression halfLink(R"(^\s*[-*+]\s+\[.*\]\([^)]*$)");
        if (const auto part = heading.match(line); part.hasMatch()) {
            if (std::exchange(m_hasBegun, true)) { // The first is the index's own title.
                index.lines.append({{{}, part.captured(2), 0}, range, part.captured(1)});
                m_isInPart = true;
                m_indents.clear();
            }
        } else if (const auto item = link.match(line); item.hasMatch()) {
            m_hasBegun = true;
            addLink(item, range);
        }
        return !line.contains(halfLink);
    }

    BookIndex index{.indent = 2};

private:
    void addLink(const QRegularExpressionMatch &item, Range range)
    {
        const qsizetype indent = item.captured(1).replace(u'\t', "    ").size();
        const bool isBare = item.captured(2).isEmpty() && item.captured(3).isEmpty();
        while (!m_indents.isEmpty() && m_indents.last() >= indent)
            m_indents.removeLast();
        if (m_indents.size() == 1)
            index.indent = indent - m_indents.first();
        if (!item.captured(2).isEmpty())
            index.bullet = item.captured(2).front();
        const int depth = isBare ? 0 : int(m_indents.size()) + int(m_isInPart);
        m_indents.append(indent);
        if (const auto path = pathOfLink(item.captured(6)))
            index.lines.append(
                {{*path, unescaped(item.captured(5)).simplified(), depth}, range, item.captured(4), isBare});
    }

    QList<qsizetype> m_indents;
    bool m_hasBegun = false;
    bool m_isInPart = false;
};

} // namespace

Result<BookIndex> readSummary(const QString &text)
{
    SummaryReader reader;
    const QList<Range> lines = linesOf(text);
    bool isInComment = false;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString line = lines[i].of(text).toString().remove(u'\n');
        if (!isInComment && !reader.read(line, lines[i]))
            return brokenAt(i, Tr::tr("A link is not closed."));
        if (line.contains(u"<!--") || line.contains(u"-->"))
            isInComment = line.lastIndexOf(u"<!--") > line.lastIndexOf(u"-->");
    }
    reader.index.start = text.size();
    return reader.index;
}

QStringList spellSummary(const BookIndex &index, const QList<IndexLine> &lines)
{
    // mdBook allows links without a bullet only before and after all the others.
    const auto isListed = [](const IndexLine &line) { return !line.isBare || line.entry.depth > 0; };
    const auto first = std::ranges::find_if(lines, isListed);
    const auto end = std::find_if(lines.rbegin(), lines.rend(), isListed).base();
    QStringList spelt;
    bool isInPart = false;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const BookEntry &entry = line->entry;
        const bool holdsOthers = line + 1 != lines.end() && (line + 1)->entry.depth > entry.depth;
        const QString link = line->wording.isEmpty() ? linkTo(entry) : line->wording;
        if (entry.path.isEmpty()) {
            isInPart = true;
            spelt.append((line->wording.isEmpty() ? "# " + entry.title : line->wording) + u'\n');
        } else if ((line < first || line >= end) && !holdsOthers) {
            spelt.append((line >= end && first < end ? QString(u'\n') : QString()) + link + u'\n');
        } else {
            spelt.append(QString(std::max(0, entry.depth - int(isInPart)) * index.indent, u' ') + index.bullet
                         + u' ' + link + u'\n');
        }
    }
    return spelt;
}

Result<BookIndex> readLeanpub(const QString &text)
{
    BookIndex index{.start = text.size()};
    for (const Range line : linesOf(text)) {
        const QString path = line.of(text).trimmed().toString();
        if (!path.isEmpty() && !path.startsWith(u'#') && !path.endsWith(u"matter:"))
            index.lines.append({{QDir::cleanPath(path)}, line, path});
    }
    return index;
}

QStringList spellLeanpub(const BookIndex &, const QList<IndexLine> &lines)
{
    QStringList spelt;
    for (const IndexLine &line : lines)
        spelt.append((line.wording.isEmpty() ? line.entry.path : line.wording) + u'\n');
    return spelt;
}

} // namespace stet::indexes
