#include "formats/markdown/prosereader.h"

#include "formats/markdown/blockreader.h"
#include "formats/markdown/footnotelabels.h"
#include "manuscript/frontmatter.h"
#include "manuscript/linehabits.h"
#include "manuscript/markdown.h"
#include "text/characters.h"
#include "text/cuts.h"

#include <QRegularExpression>
#include <QSet>

namespace stet::rich {
namespace {

/// Disarms the marks that would make a line a heading, a quotation or an item of a list.
void maskLineMarkers(QString &block)
{
    static const QRegularExpression marker(R"(^[ \t]*(?:[>#]|[-+*](?=[ \t]|$)|\d{1,9}\K[.)]|\[(?=.*\]:)))",
                                           QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : marker.globalMatch(QString(block)))
        block[match.capturedEnd() - 1] = u',';
}

qsizetype indentOf(QStringView block)
{
    qsizetype indent = 0;
    for (auto c = block.begin(); c != block.end() && (*c == u' ' || *c == u'\t'); ++c)
        indent += *c == u'\t' ? 4 : 1;
    return indent;
}

bool isFence(QStringView line)
{
    return line.trimmed().startsWith(u"```") || line.trimmed().startsWith(u"~~~");
}

bool continuesTable(const Block &last, const Block &next, QStringView draft)
{
    const QStringView row = next.range.of(draft);
    if (last.range.of(draft).startsWith(u'|') && row.startsWith(u'|'))
        return true;
    if (last.kind == Block::Kind::Code || next.kind == Block::Kind::Code || !row.contains(u'|'))
        return false;
    return last.kind == Block::Kind::Table
           || findTableRule(last.range.united(next.range).of(draft).toString());
}

/// The editor goes by lines, which parts a line from the one after its break, and a table from empty rows. It
/// takes a table with a short rule for prose.
QList<Block> joinedBlocks(const Manuscript &manuscript)
{
    using Kind = Block::Kind;
    QList<Block> blocks;
    for (const Block &block : manuscript.blocks()) {
        if (!blocks.isEmpty() && adjoins(blocks.last(), block)) {
            Block &last = blocks.last();
            const QStringView above = last.range.of(manuscript.text());
            const QStringView below = block.range.of(manuscript.text());
            const bool areRows = continuesTable(last, block, manuscript.text());
            const bool breaksLine =
                last.kind == Kind::Prose && (block.kind == Kind::Prose || block.kind == Kind::SceneBreak)
                && (above.endsWith(u'\\') || above.endsWith(u"  ")) && !below.startsWith(u"[^");
            if (areRows || breaksLine) {
                last = {last.range.united(block.range), areRows ? Kind::Table : Kind::Prose};
                continue;
            }
        }
        blocks.append(block);
    }
    return blocks;
}

class ProseReader {
public:
    explicit ProseReader(const Manuscript &manuscript)
        : m_manuscript(manuscript),
          m_draft(manuscript.text()),
          m_isPlain(manuscript.syntax() == Syntax::PlainText)
    {
    }

    Text read()
    {
        const FrontMatter head = readFrontMatter(m_draft);
        m_text.title = m_manuscript.title();
        m_text.words = m_manuscript.words();
        m_text.author = head.fields.value("author");
        addField(head, "title", Role::Title);
        addField(head, "author", Role::Byline);

        QList<Block> blocks = joinedBlocks(m_manuscript);
        blocks.removeIf([this](const Block &block) { return takeDefinition(block); });
        for (const Block &block : std::as_const(blocks))
            addBlock(block);
        markChapters();
        breakPagesAtEmptyHeadings();
        return std::move(m_text);
    }

private:
    void addField(const FrontMatter &head, const QString &name, Role role)
    {
        const QString value = head.fields.value(name);
        if (value.isEmpty())
            return;
        const qsizetype done = m_text.paragraphs.isEmpty() ? 0 : m_text.paragraphs.last().end + 1;
        const Run run{.text = value, .position = done};
        m_text.paragraphs.append({.runs = {run}, .format = {role}, .end = run.range().end});
    }

    /// Notes what the block defines. Returns whether that is all it does.
    bool takeDefinition(const Block &block)
    {
        const QStringView text = block.range.of(m_draft);
        if (const auto label = matchFootnoteLabel(text); label.hasMatch() && block.kind != Block::Kind::Code)
            m_footnotes.define(label.captured(1), block.range.start);
        if (block.kind != Block::Kind::Metadata)
            return false;
        if (!text.trimmed().startsWith(u'[') || m_isPlain)
            return !readFrontMatter(text).range.isEmpty();
        const QStringView name = text.first(text.indexOf(u']')).trimmed().sliced(1);
        m_links.insert(name.toString().simplified().toCaseFolded(), text.toString());
        return true;
    }

    void addBlock(const Block &block)
    {
        const QStringView text = block.range.of(m_draft);
        const QRegularExpressionMatch label = matchFootnoteLabel(text);
        if (label.hasMatch() || indentOf(text) < 4)
            m_footnote = m_footnotes.at(label.captured(1), block.range.start);
        const Range content{block.range.start + label.capturedLength(), block.range.end};

        Paragraphs found;
        if (block.kind == Block::Kind::SceneBreak)
            found = {{.runs = {{.text = "#", .position = content.start}},
                      .format = {Role::SceneBreak},
                      .end = content.end}};
        else if (block.kind == Block::Kind::Code && (m_footnote.isEmpty() || isFence(text)))
            found = readCode(block.range);
        else
            found = readBlock(prepare(block, content));

        const int listDepth =
            m_isPlain ? 0 : enterLists(indentOf(text) - (m_footnote.isEmpty() ? 0 : 4), found);
        for (Paragraph &paragraph : found) {
            Format &format = paragraph.format;
            if (block.kind == Block::Kind::Heading && format.role != Role::Heading)
                format = {Role::Heading, std::clamp(block.level, 1, 6)};
            format.listDepth = format.cell ? 0 : std::min(format.listDepth + listDepth, deepestIndent);
            format.footnote = m_footnote;
        }
        m_text.paragraphs += found;
    }

    /// Returns how many lists stay open around a block with this indent.
    int enterLists(qsizetype indent, const Paragraphs &found)
    {
        while (!m_itemIndents.isEmpty() && indent < m_itemIndents.last() + 2)
            m_itemIndents.removeLast();
        const int depth = int(m_itemIndents.size());
        if (!found.isEmpty() && found.first().format.listMark != ListMark::None)
            m_itemIndents.append(std::max(indent, qsizetype(0)));
        return depth;
    }

    [[nodiscard]] Paragraphs readCode(Range range) const
    {
        const QStringView block = range.of(m_draft);
        const QStringView margin = marginOf(block);
        const bool isFenced = isFence(block.sliced(margin.size()));
        const QStringView fence = block.sliced(margin.size()).left(3);
        Paragraph code{.format = {Role::Code}};
        code.format.quoteDepth = isFenced ? std::min(int(margin.count(u'>')), deepestIndent) : 0;
        for (QStringView line : block.tokenize(u'\n')) {
            const bool isEdge = line.begin() == block.begin() || line.end() == block.end();
            if (isFenced)
                line = {std::ranges::mismatch(line, margin).in1, line.end()};
            if (isEdge && isFence(line) && (!isFenced || line.trimmed().startsWith(fence)))
                continue;
            if (!code.runs.isEmpty())
                code.append({.text = "\n", .position = code.end});
            if (!isFenced && indentOf(line) >= 4)
                line = line.sliced(line.startsWith(u"    ") ? 4 : 1);
            code.append({.text = line.toString(), .position = line.data() - m_draft.data()});
            code.end = line.end() - m_draft.begin();
        }
        return code.isBlank() ? Paragraphs() : Paragraphs{code};
    }

    MarkdownSource prepare(const Block &block, Range content)
    {
        const QStringView text = content.of(m_draft);
        DialectSpans verbatim = findDialectSpans(text);
        verbatim.removeIf([](const DialectSpan &span) { return span.words != span.range; });
        MarkdownSource source{m_draft, content, maskedForParser(text, verbatim)};
        source.isTable = block.kind == Block::Kind::Table || findTableRule(source.masked);
        const bool isBareHeading = block.kind == Block::Kind::Heading && !source.masked.contains(u'#');
        if (isBareHeading || block.keepsMarker
            || (m_isPlain && block.kind != Block::Kind::Heading && !source.isTable))
            maskLineMarkers(source.masked);
        maskBrackets(source);
        return source;
    }

    /// md4c knows no footnotes, and no link that another block defines.
    void maskBrackets(MarkdownSource &source) const
    {
        static const QRegularExpression bracketed(R"((?<!\\)(?:\\\\)*\K\[(\^?)([^\[\]]{1,200})\])");
        QSet<QString> used;
        for (const QRegularExpressionMatch &match : bracketed.globalMatch(QString(source.masked))) {
            const Range range{match.capturedStart(), match.capturedEnd()};
            if (match.capturedLength(1) == 0) {
                used.insert(match.captured(2).simplified().toCaseFolded());
            } else if (const QString label =
                           m_footnotes.at(match.captured(2), source.range.start + range.start);
                       !label.isEmpty()) {
                overwrite(source.masked, range, u',');
                source.footnoteMarks.append({range.shifted(source.range.start), label});
            }
        }
        for (const QString &name : std::as_const(used)) {
            if (m_links.contains(name))
                source.linkDefinitions += m_links[name] + u'\n';
        }
    }

    /// Each chapter and part starts a page, unless only the title or another such heading is above it.
    void markChapters()
    {
        QSet<qsizetype> starts;
        qsizetype covered = 0;
        for (const OutlineEntry &entry : m_manuscript.outline()) {
            if (entry.range.start >= covered)
                starts.insert(entry.range.start);
            covered = entry.isChapter ? entry.range.end : covered;
        }
        bool followsText = false;
        for (Paragraph &paragraph : m_text.paragraphs) {
            const Role role = paragraph.format.role;
            if (role == Role::Heading) {
                const qsizetype start = paragraph.runs.first().position;
                paragraph.opensChapter = starts.contains(linesAround(m_draft, {start, start}).start);
                paragraph.startsPage = paragraph.opensChapter && followsText;
            }
            followsText = role != Role::Heading && role != Role::Title && role != Role::Byline;
        }
    }

    void breakPagesAtEmptyHeadings()
    {
        bool breaks = false;
        for (Paragraph &paragraph : std::exchange(m_text.paragraphs, {})) {
            const bool isEmpty = paragraph.format.role == Role::Heading && paragraph.isBlank();
            paragraph.startsPage |= std::exchange(breaks, isEmpty) && !m_text.paragraphs.isEmpty();
            if (!isEmpty)
                m_text.paragraphs.append(std::move(paragraph));
        }
    }

    const Manuscript &m_manuscript;
    QStringView m_draft;
    bool m_isPlain;
    Text m_text;
    FootnoteLabels m_footnotes;
    QHash<QString, QString> m_links;
    QString m_footnote; ///< The label of the one that is being read.
    QList<qsizetype> m_itemIndents;
};

} // namespace

Text readProse(const Manuscript &manuscript)
{
    return ProseReader(manuscript).read();
}

} // namespace stet::rich
