#include "formats/htmlwriter.h"

#include "base/resource.h"
#include "formats/rich/structure.h"

#include <QMap>

#include <QXmlStreamWriter>
#include <array>

namespace stet::rich {
namespace {

class HtmlWriter {
public:
    HtmlWriter(const Text &text, QXmlStreamWriter &xml) : m_text(text), m_xml(xml) {}

    void write()
    {
        static const QStringList layouts{"manuscript", "screenplay", "report"};
        open("article", {{"class", layouts[int(m_text.layout)]}});
        const Paragraphs paragraphs = withEndnotes(m_text.paragraphs);
        for (std::span<const Paragraph> rest = spanOf(paragraphs); !rest.empty();) {
            nest(rest.front());
            if (rest.front().format.cell) {
                writeTable(takeTable(rest));
            } else {
                writeParagraph(rest.front());
                rest = rest.subspan(1);
            }
        }
        nest({});
        closeBlock();
    }

private:
    /// Closes and opens quotations, lists and items until the paragraph's own are open.
    void nest(const Paragraph &paragraph)
    {
        if (std::exchange(m_quoteDepth, paragraph.format.quoteDepth) != paragraph.format.quoteDepth)
            m_lists = {};
        const QList<ListCounter::Item> &items = m_lists.advance(paragraph);
        QStringList wanted(m_quoteDepth, "blockquote");
        for (const ListCounter::Item &item : items)
            wanted << (item.mark == ListMark::Bullet ? QString("ul") : QString("ol")) << "li";

        qsizetype kept =
            std::ranges::mismatch(std::as_const(m_open), std::as_const(wanted)).in1 - m_open.cbegin();
        if (paragraph.format.listMark != ListMark::None)
            kept = std::min(kept, wanted.size() - (items.last().isFirst ? 2 : 1));
        for (qsizetype i = kept; i < m_open.size(); ++i)
            closeBlock();
        for (const QString &tag : wanted.sliced(kept))
            open(tag, {{"start", tag == u"ol" ? QString::number(items.last().number) : QString()}});
        m_open = wanted;
    }

    void writeTable(const Table &table)
    {
        open("table");
        for (const QList<Paragraphs> &row : table) {
            open("tr");
            for (const Paragraphs &cell : row) {
                open(&row == &table.first() ? QString("th") : QString("td"));
                for (const Paragraph &paragraph : cell)
                    writeRuns(paragraph);
                m_xml.writeEndElement();
            }
            closeBlock();
        }
        closeBlock();
    }

    void writeParagraph(const Paragraph &paragraph)
    {
        static const QStringList classes{
            "",       "",          "title",         "byline",   "contact",    "",       "", "scene-heading",
            "action", "character", "parenthetical", "dialogue", "transition", "centred"};
        static const QMap<Role, QString> tags{
            {Role::Title, "h1"}, {Role::SceneHeading, "h2"}, {Role::Code, "pre"}};
        const Format &format = paragraph.format;
        if (format.role == Role::SceneBreak) {
            m_xml.writeEmptyElement("hr");
            return;
        }
        const QString tag =
            format.role == Role::Heading ? "h" + QString::number(format.level) : tags.value(format.role, "p");
        const QString names =
            QString(classes[int(format.role)] + (paragraph.startsPage ? QString(" new-page") : QString()))
                .trimmed();
        const bool opensNote = !format.footnote.isEmpty() && format.listMark != ListMark::None;
        open(tag, {{"class", names},
                   {"data-number", paragraph.sceneNumber},
                   {"id", opensNote ? "note-" + format.footnote : QString()},
                   {"dir", paragraph.plainText().isRightToLeft() ? QString("rtl") : QString()}});
        writeRuns(paragraph);
        closeBlock();
    }

    /// Attributes without a value are left out.
    void open(const QString &tag, const QList<std::pair<QString, QString>> &attributes = {})
    {
        m_xml.writeStartElement(tag);
        for (const auto &[name, value] : attributes) {
            if (!value.isEmpty())
                m_xml.writeAttribute(name, value);
        }
        m_xml.writeCharacters({}); // HTML takes `<p/>` for an opening tag.
    }

    void closeBlock()
    {
        m_xml.writeEndElement();
        m_xml.writeCharacters("\n");
    }

    void writeRuns(const Paragraph &paragraph)
    {
        static const std::array<std::pair<Look, QString>, 8> tags{{{Look::Bold, "strong"},
                                                                   {Look::Italic, "em"},
                                                                   {Look::Struck, "del"},
                                                                   {Look::Underlined, "u"},
                                                                   {Look::Raised, "sup"},
                                                                   {Look::Lowered, "sub"},
                                                                   {Look::SmallCaps, "span"},
                                                                   {Look::Code, "code"}}};
        for (qsizetype i = 0; i < paragraph.runs.size();) {
            const Run &run = paragraph.runs[i];
            int depth = run.link.isEmpty() ? 0 : 1;
            if (depth > 0)
                open("a", {{"href", run.link}});
            for (const auto &[look, tag] : tags) {
                if (run.looks.testFlag(look)) {
                    open(tag, {{"class", look == Look::SmallCaps ? QString("smallcaps") : QString()}});
                    ++depth;
                }
            }
            for (; i < paragraph.runs.size() && paragraph.runs[i].looks == run.looks
                   && paragraph.runs[i].link == run.link;
                 ++i)
                writeContent(paragraph.runs[i]);
            while (depth-- > 0)
                m_xml.writeEndElement();
        }
    }

    void writeContent(const Run &run)
    {
        if (run.kind == Run::Kind::FootnoteMark) {
            open("sup");
            open("a", {{"href", "#note-" + run.target}});
            m_xml.writeCharacters(run.target);
            m_xml.writeEndElement();
            m_xml.writeEndElement();
        } else if (run.kind == Run::Kind::Image) {
            const Image image = m_text.images.value(run.target);
            m_xml.writeEmptyElement("img");
            m_xml.writeAttribute("alt", run.description);
            m_xml.writeAttribute("src", QString::fromLatin1("data:image/" + image.format + ";base64,"
                                                            + image.bytes.toBase64()));
        } else {
            for (const QStringView line : QStringView(run.text).tokenize(u'\n')) {
                if (line.data() != run.text.data())
                    m_xml.writeEmptyElement("br");
                m_xml.writeCharacters(line.toString());
            }
        }
    }

    const Text &m_text;
    QXmlStreamWriter &m_xml;
    QStringList m_open;
    ListCounter m_lists;
    int m_quoteDepth = 0;
};

} // namespace

QString writeHtml(const QList<Text> &texts)
{
    QString body;
    QXmlStreamWriter xml(&body);
    for (const Text &text : texts)
        HtmlWriter(text, xml).write();
    return fillTemplate(resourceText("export/page.html"), {{"title", texts.value(0).title.toHtmlEscaped()},
                                                           {"style", resourceText("export/page.css")},
                                                           {"body", body}})
           + u'\n';
}

} // namespace stet::rich
