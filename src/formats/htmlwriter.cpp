#include "formats/htmlwriter.h"

#include "base/resource.h"
#include "formats/docx/xmlwriter.h"
#include "formats/rich/structure.h"

#include <QMap>
#include <QXmlStreamWriter>

#include <array>

namespace stet::rich {
namespace {

class HtmlWriter {
public:
    HtmlWriter(QXmlStreamWriter &xml, const HtmlTargets &targets) : m_xml(xml), m_targets(targets) {}

    void write(std::span<const Paragraph> rest)
    {
        while (!rest.empty()) {
            nest(rest.front());
            if (rest.front().format.cell) {
                writeTable(takeTable(rest));
            } else {
                writeParagraph(rest.front());
                rest = rest.subspan(1);
            }
        }
        nest({});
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
        QStringList names{classes[int(format.role)]};
        if (paragraph.startsPage)
            names.append("new-page");
        if (paragraph.runs.size() == 1 && paragraph.runs.first().kind == Run::Kind::Image)
            names.append("picture");
        open(tag, {{"class", names.join(u' ').trimmed()},
                   {"data-number", paragraph.sceneNumber},
                   {"id", m_targets.idOf(paragraph)},
                   {"dir", directionOf(paragraph.plainText())}});
        writeRuns(paragraph);
        closeBlock();
    }

    /// None if it is the page's.
    [[nodiscard]] QString directionOf(const QString &words) const
    {
        if (words.isRightToLeft())
            return m_targets.isRightToLeft ? QString() : QString("rtl");
        const bool hasLetters = std::ranges::any_of(words, [](QChar c) { return c.isLetter(); });
        return m_targets.isRightToLeft && hasLetters ? QString("ltr") : QString();
    }

    void open(const QString &tag, const HtmlAttributes &attributes = {})
    {
        openElement(m_xml, tag, attributes);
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
            open("a", m_targets.linkOfMark(run.target));
            m_xml.writeCharacters(run.target);
            m_xml.writeEndElement();
            m_xml.writeEndElement();
        } else if (run.kind == Run::Kind::Image) {
            m_xml.writeEmptyElement("img");
            m_xml.writeAttribute("alt", docx::fitForXml(run.description));
            m_xml.writeAttribute("src", m_targets.sourceOfImage(run.target));
        } else {
            for (const QStringView line : QStringView(run.text).tokenize(u'\n')) {
                if (line.data() != run.text.data())
                    m_xml.writeEmptyElement("br");
                m_xml.writeCharacters(docx::fitForXml(line.toString()));
            }
        }
    }

    QXmlStreamWriter &m_xml;
    const HtmlTargets &m_targets;
    QStringList m_open;
    ListCounter m_lists;
    int m_quoteDepth = 0;
};

HtmlTargets targetsWithinPage(const Text &text)
{
    return {.sourceOfImage =
                [&text](const QString &path) {
                    const Image image = text.images.value(path);
                    return QString::fromLatin1("data:image/" + image.format + ";base64,"
                                               + image.bytes.toBase64());
                },
            .linkOfMark = [](const QString &number) { return HtmlAttributes{{"href", "#note-" + number}}; },
            .idOf =
                [](const Paragraph &paragraph) {
                    const Format &format = paragraph.format;
                    const bool opensNote = !format.footnote.isEmpty() && format.listMark != ListMark::None;
                    return opensNote ? QString("note-" + format.footnote) : QString();
                }};
}

} // namespace

void openElement(QXmlStreamWriter &xml, const QString &tag, const HtmlAttributes &attributes)
{
    xml.writeStartElement(tag);
    for (const auto &[name, value] : attributes) {
        if (!value.isEmpty())
            xml.writeAttribute(name, docx::fitForXml(value));
    }
    xml.writeCharacters({}); // HTML takes `<p/>` for an opening tag.
}

QString classOf(Layout layout)
{
    if (layout == Layout::Screenplay)
        return "screenplay";
    return layout == Layout::Report ? QString("report") : QString("manuscript");
}

void writeParagraphs(QXmlStreamWriter &xml, const Paragraphs &paragraphs, const HtmlTargets &targets)
{
    HtmlWriter(xml, targets).write(spanOf(paragraphs));
}

QString writeHtml(const QList<Text> &texts)
{
    QString body;
    QXmlStreamWriter xml(&body);
    for (const Text &text : texts) {
        openElement(xml, "article", {{"class", classOf(text.layout)}});
        writeParagraphs(xml, withEndnotes(text.paragraphs), targetsWithinPage(text));
        xml.writeEndElement();
        xml.writeCharacters("\n");
    }
    return fillTemplate(resourceText("export/page.html"),
                        {{"title", texts.value(0).title.toHtmlEscaped()},
                         {"language", texts.value(texts.size() - 1).language.toHtmlEscaped()},
                         {"style", resourceText("export/page.css")},
                         {"body", body}})
           + u'\n';
}

} // namespace stet::rich
