#include "formats/markdown/markdownwriter.h"

#include "formats/markdown/inlinewriter.h"
#include "formats/rich/structure.h"
#include "manuscript/markdown.h"

namespace stet::rich {
namespace {

QString markerOf(const ListCounter::Item &item)
{
    // Only another sign after the number parts two lists that meet.
    return item.mark == ListMark::Bullet ? QString("- ")
                                         : QString::number(item.number) + (item.isAlternate ? ") " : ". ");
}

Paragraph asInlineCode(Paragraph paragraph)
{
    paragraph.format.role = Role::Body;
    for (Run &run : paragraph.runs)
        run.looks |= Look::Code;
    return paragraph;
}

class BlockWriter {
public:
    MarkdownText write(std::span<const Paragraph> rest)
    {
        while (!rest.empty()) {
            const Paragraph &paragraph = rest.front();
            begin(paragraph);
            if (paragraph.format.cell) {
                writeTable(takeTable(rest));
            } else if (outgrowsCodeBlock(paragraph)) {
                writeParagraph(asInlineCode(paragraph));
                rest = rest.subspan(1);
            } else if (paragraph.format.role == Role::Code) {
                const auto end = std::ranges::find_if(rest, [&](const Paragraph &other) {
                    return other.format != paragraph.format || outgrowsCodeBlock(other);
                });
                writeCode({rest.begin(), end});
                rest = {end, rest.end()};
            } else {
                writeParagraph(paragraph);
                rest = rest.subspan(1);
            }
            m_previous = &paragraph.format;
        }
        return std::move(m_out);
    }

private:
    /// Writes the blank line and the markers that come before a block, and works out its indent.
    void begin(const Paragraph &paragraph)
    {
        const Format &format = paragraph.format;
        const bool opensFootnote =
            !format.footnote.isEmpty() && (!m_previous || m_previous->footnote != format.footnote);
        if (m_previous && (opensFootnote || m_previous->quoteDepth != format.quoteDepth))
            m_lists = {};
        const QList<ListCounter::Item> &items = m_lists.advance(paragraph);
        const bool isItem = format.listMark != ListMark::None;

        const QString margin(format.footnote.isEmpty() ? 0 : 4, u' ');
        const bool followsItem = m_previous && isItem && m_previous->listMark != ListMark::None;
        if (m_previous && (!followsItem || !followsClosely(items))) {
            const int shared = opensFootnote ? 0 : std::min(format.quoteDepth, m_previous->quoteDepth);
            m_out.addMarkup(QString(shared > 0 ? margin + quotationMarks(shared).trimmed() : QString())
                            + u'\n');
        }

        QString inner = quotationMarks(format.quoteDepth);
        for (const ListCounter::Item &item : items)
            inner += QString(markerOf(item).size(), u' ');
        m_indent = margin + inner;
        if (isItem)
            inner = inner.chopped(markerOf(items.last()).size()) + markerOf(items.last());
        m_out.addMarkup(QString(opensFootnote ? "[^" + format.footnote + "]: " : margin) + inner);
    }

    /// A list can begin with no blank line above it only within another, and from 1.
    static bool followsClosely(const QList<ListCounter::Item> &items)
    {
        const ListCounter::Item &item = items.last();
        return !item.isFirst || (items.size() > 1 && (item.mark == ListMark::Bullet || item.number == 1));
    }

    static QString quotationMarks(int depth) { return QString("> ").repeated(depth); }

    void writeParagraph(const Paragraph &paragraph)
    {
        const Role role = paragraph.format.role;
        if (role == Role::Title || role == Role::Heading || role == Role::SceneHeading)
            m_out.addMarkup(
                QString(role == Role::SceneHeading ? 2 : std::max(paragraph.format.level, 1), u'#') + u' ');
        if (!paragraph.sceneNumber.isEmpty())
            m_out.addMarkup(QString(escapeMarkdown(paragraph.sceneNumber) + u' '));
        if (role == Role::SceneBreak)
            m_out.addMarkup(u"* * *");
        else
            writeInlines(m_out, paragraph, m_indent);
        m_out.add(u"\n", paragraph.end);
    }

    void writeCode(std::span<const Paragraph> lines)
    {
        QString fence = "```";
        for (const Paragraph &line : lines) {
            for (const QString text = line.plainText(); text.contains(fence);)
                fence += fence;
        }
        m_out.addMarkup(QString(fence + u'\n'));
        for (const Paragraph &line : lines) {
            m_out.addMarkup(m_indent);
            for (const Run &run : line.runs) {
                for (qsizetype i = 0; i < run.text.size(); ++i) {
                    m_out.add(QStringView(run.text).sliced(i, 1), run.position + i);
                    m_out.addMarkup(run.text[i] == u'\n' ? m_indent : QString());
                }
            }
            m_out.add(u"\n", line.end);
        }
        m_out.addMarkup(QString(m_indent + fence + u'\n'));
    }

    /// Markdown has no table without a header, so the first row is always that.
    void writeTable(const Table &table)
    {
        for (const QList<Paragraphs> &row : table) {
            m_out.addMarkup(u"|");
            for (const Paragraphs &cell : row) {
                m_out.addMarkup(cell.isEmpty() ? u" |" : u" ");
                for (const Paragraph &paragraph : cell) {
                    writeInlines(m_out, paragraph, {});
                    m_out.add(&paragraph == &cell.last() ? u" |" : u" <br>", paragraph.end);
                }
            }
            m_out.addMarkup(u"\n");
            if (&row == &table.first())
                m_out.addMarkup(QString("|" + QString(" --- |").repeated(row.size()) + u'\n'));
        }
    }

    MarkdownText m_out;
    ListCounter m_lists;
    const Format *m_previous = nullptr;
    QString m_indent; ///< For the further lines of the current block.
};

} // namespace

bool outgrowsCodeBlock(const Paragraph &paragraph)
{
    return paragraph.format.role == Role::Code && !paragraph.format.cell
           && std::ranges::any_of(paragraph.runs, [](const Run &run) {
                  return run.kind != Run::Kind::Text || !run.link.isEmpty();
              });
}

MarkdownText writeMarkdown(const Paragraphs &paragraphs)
{
    return BlockWriter().write(spanOf(paragraphs));
}

} // namespace stet::rich
