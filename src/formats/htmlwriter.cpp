#include "formats/htmlwriter.h"

#include "base/resource.h"
#include "formats/rich/structure.h"

#include <QMap>

#include <array>

namespace stet::rich {
namespace {

class HtmlWriter {
public:
    explicit HtmlWriter(const Text &text) : m_text(text) {}

    QString write()
    {
        static const QStringList layouts{"manuscript", "screenplay", "report"};
        m_html = "<article class=\"" + layouts[int(m_text.layout)] + "\">\n";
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
        return m_html + "</article>\n";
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
        while (m_open.size() > kept)
            m_html += "</" + m_open.takeLast() + ">\n";
        for (const QString &tag : wanted.sliced(kept))
            m_html +=
                tag == u"ol" ? QString("<ol start=\"%1\">").arg(items.last().number) : u'<' + tag + u'>';
        m_open = wanted;
    }

    void writeTable(const Table &table)
    {
        m_html += "<table>\n";
        for (const QList<Paragraphs> &row : table) {
            const QString tag = &row == &table.first() ? QString("th") : QString("td");
            m_html += "<tr>";
            for (const Paragraphs &cell : row) {
                m_html += u'<' + tag + u'>';
                for (const Paragraph &paragraph : cell)
                    writeRuns(paragraph);
                m_html += "</" + tag + u'>';
            }
            m_html += "</tr>\n";
        }
        m_html += "</table>\n";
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
            m_html += "<hr>\n";
            return;
        }
        const QString tag =
            format.role == Role::Heading ? "h" + QString::number(format.level) : tags.value(format.role, "p");
        const QString names =
            QString(classes[int(format.role)] + (paragraph.startsPage ? QString(" new-page") : QString()))
                .trimmed();
        m_html += u'<' + tag + attribute("class", names) + attribute("data-number", paragraph.sceneNumber);
        if (!format.footnote.isEmpty() && format.listMark != ListMark::None)
            m_html += attribute("id", "note-" + format.footnote);
        m_html += paragraph.plainText().isRightToLeft() ? QString(" dir=\"rtl\">") : QString(">");
        writeRuns(paragraph);
        m_html += "</" + tag + ">\n";
    }

    static QString attribute(const QString &name, const QString &value)
    {
        return value.isEmpty() ? QString() : u' ' + name + "=\"" + value.toHtmlEscaped() + u'"';
    }

    void writeRuns(const Paragraph &paragraph)
    {
        static const std::array<std::pair<Look, QString>, 8> tags{
            {{Look::Code, "code"},
             {Look::SmallCaps, "span class=\"smallcaps\""},
             {Look::Lowered, "sub"},
             {Look::Raised, "sup"},
             {Look::Underlined, "u"},
             {Look::Struck, "del"},
             {Look::Italic, "em"},
             {Look::Bold, "strong"}}};
        for (qsizetype i = 0; i < paragraph.runs.size();) {
            const Run &run = paragraph.runs[i];
            QString html;
            for (; i < paragraph.runs.size() && paragraph.runs[i].looks == run.looks
                   && paragraph.runs[i].link == run.link;
                 ++i)
                html += contentOf(paragraph.runs[i]);
            for (const auto &[look, tag] : tags) {
                if (run.looks.testFlag(look))
                    html = u'<' + tag + u'>' + html + "</" + tag.section(u' ', 0, 0) + u'>';
            }
            m_html += run.link.isEmpty() ? html : "<a" + attribute("href", run.link) + u'>' + html + "</a>";
        }
    }

    [[nodiscard]] QString contentOf(const Run &run) const
    {
        if (run.kind == Run::Kind::FootnoteMark)
            return QString("<sup><a href=\"#note-%1\">%1</a></sup>").arg(run.target);
        if (run.kind != Run::Kind::Image)
            return run.text.toHtmlEscaped().replace(u'\n', "<br>");
        const Image image = m_text.images.value(run.target);
        return "<img alt=\"" + run.description.toHtmlEscaped() + "\" src=\"data:image/"
               + QString::fromLatin1(image.format + ";base64," + image.bytes.toBase64()) + "\">";
    }

    const Text &m_text;
    QString m_html;
    QStringList m_open;
    ListCounter m_lists;
    int m_quoteDepth = 0;
};

} // namespace

QString writeHtml(const QList<Text> &texts)
{
    QString body;
    for (const Text &text : texts)
        body += HtmlWriter(text).write();
    return fillTemplate(resourceText("export/page.html"), {{"title", texts.value(0).title.toHtmlEscaped()},
                                                           {"style", resourceText("export/page.css")},
                                                           {"body", body}})
           + u'\n';
}

} // namespace stet::rich
