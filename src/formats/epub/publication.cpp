#include "formats/epub/publication.h"

#include "base/resource.h"
#include "formats/book/bookphrase.h"
#include "formats/docx/xmlwriter.h"
#include "formats/epub/bookfiles.h"
#include "formats/htmlwriter.h"

#include <QSet>
#include <QXmlStreamWriter>

namespace stet::epub {
namespace {

using rich::openElement;

struct ContentsEntry {
    QString words;
    QString link;
    int level = 1;
};

/// By its own letters, since the language may be unknown or written in either of two scripts.
bool readsRightToLeft(const rich::Text &text)
{
    qsizetype balance = 0;
    for (const rich::Paragraph &paragraph : text.paragraphs) {
        const QString words = paragraph.plainText();
        balance += words.isRightToLeft() ? words.size() : -words.size();
    }
    return balance > 0;
}

bool isHeadline(const rich::Paragraph &paragraph)
{
    const rich::Format &format = paragraph.format;
    return (format.role == rich::Role::Heading || format.role == rich::Role::SceneHeading)
           && format.footnote.isEmpty();
}

QString anchorOf(const rich::Paragraph &paragraph)
{
    return isHeadline(paragraph) ? QString("at-%1").arg(paragraph.end) : QString();
}

void writeLink(QXmlStreamWriter &xml, const QString &words, const rich::HtmlAttributes &attributes)
{
    openElement(xml, "a", attributes);
    xml.writeCharacters(docx::fitForXml(words));
    xml.writeEndElement();
}

/// Takes the entries that are deeper than `outer` off the front.
void writeEntries(QXmlStreamWriter &xml, std::span<const ContentsEntry> &entries, int outer)
{
    openElement(xml, "ol");
    while (!entries.empty() && entries.front().level > outer) {
        const ContentsEntry &entry = entries.front();
        entries = entries.subspan(1);
        openElement(xml, "li");
        writeLink(xml, entry.words, {{"href", entry.link}});
        if (!entries.empty() && entries.front().level > entry.level)
            writeEntries(xml, entries, entry.level);
        xml.writeEndElement();
        xml.writeCharacters("\n");
    }
    xml.writeEndElement();
}

class PublicationComposer {
public:
    PublicationComposer(const rich::Text &book, Losses &losses)
        : m_book{book.title, book.author, book.language.isEmpty() ? QString("und") : book.language,
                 readsRightToLeft(book)},
          m_losses(losses)
    {
    }

    void addCover(const rich::Image &cover)
    {
        const QString picture = addPicture("cover", cover, "cover-image");
        const QString words = phrase(BookPhrase::Cover);
        m_landmarks.insert("cover", {words, "cover.xhtml"});
        m_pages.append(page("cover.xhtml", words, "cover", [&](QXmlStreamWriter &xml) {
            openElement(xml, "div", {{"class", "cover"}});
            xml.writeEmptyElement("img");
            xml.writeAttribute("role", "doc-cover");
            xml.writeAttribute("alt", docx::fitForXml(words + ": " + m_book.title));
            xml.writeAttribute("src", picture);
            xml.writeEndElement();
        }));
        m_placeOfContents = m_pages.size();
    }

    void addText(const rich::Text &text)
    {
        const QList<BookFile> files = splitIntoFiles(text);
        m_fileOfFootnote.clear();
        m_marked.clear();
        for (qsizetype i = 0; i < files.size(); ++i) {
            for (const int number : files[i].footnotes.keys())
                m_fileOfFootnote.insert(number, nameOfFile(m_files + i));
        }
        for (const BookFile &file : files)
            addFile(file, text);
    }

    Publication finish()
    {
        m_pages.insert(m_placeOfContents, contentsPage());
        m_book.items = m_pages + m_pictures;
        m_book.items.append({"style.css", "text/css", resourceBytes("epub/style.css")});
        return m_book;
    }

private:
    [[nodiscard]] QString phrase(BookPhrase wanted) const { return phraseIn(m_book.language, wanted); }

    static QString nameOfFile(qsizetype index)
    {
        return QString("text-%1.xhtml").arg(index + 1, 3, 10, QChar(u'0'));
    }

    [[nodiscard]] Item page(const QString &name, const QString &title, const QString &matter,
                            const std::function<void(QXmlStreamWriter &)> &write) const
    {
        QString body;
        QXmlStreamWriter xml(&body);
        write(xml);
        const QString filled =
            fillTemplate(resourceText("epub/page.xhtml"),
                         {{"language", m_book.language},
                          {"direction", m_book.isRightToLeft ? QString("rtl") : QString("ltr")},
                          {"title", docx::fitForXml(title).toHtmlEscaped()},
                          {"matter", matter},
                          {"body", body}});
        return {name, "application/xhtml+xml", filled.toUtf8()};
    }

    QString addPicture(const QString &stem, const rich::Image &image, const QString &properties = {})
    {
        const QString format = QString::fromLatin1(image.format);
        return m_pictures.emplaceBack(Item{stem + u'.' + format, "image/" + format, image.bytes, properties})
            .name;
    }

    void addFile(const BookFile &file, const rich::Text &text)
    {
        static const QStringList types{"titlepage", "", "part", "chapter", ""};
        static const QStringList roles{"", "", "doc-part", "doc-chapter", ""};
        const QString name = nameOfFile(m_files++);
        const bool isTitlePage = file.kind == BookFile::Kind::TitlePage;
        listInContents(file, text, name);
        notePictures(file.body);
        const rich::HtmlTargets targets = targetsIn(name, text);
        const rich::Paragraph first = file.body.value(0);
        const QString heading = first.opensChapter ? first.plainText().simplified() : QString();
        m_pages.append(
            page(name, heading.isEmpty() ? text.title : heading,
                 isTitlePage ? QString("frontmatter") : QString("bodymatter"), [&](QXmlStreamWriter &xml) {
                     const QString &type = types[int(file.kind)];
                     openElement(xml, "section",
                                 {{"class", QString(rich::classOf(text.layout) + u' ' + type).trimmed()},
                                  {"epub:type", type},
                                  {"role", roles[int(file.kind)]}});
                     rich::writeParagraphs(xml, file.body, targets);
                     for (const auto &[number, footnote] : file.footnotes.asKeyValueRange())
                         writeFootnote(xml, number, footnote, targets);
                     xml.writeEndElement();
                 }));
        if (isTitlePage && m_placeOfContents == m_pages.size() - 1)
            ++m_placeOfContents;
    }

    void writeFootnote(QXmlStreamWriter &xml, int number, rich::Paragraphs paragraphs,
                       const rich::HtmlTargets &targets)
    {
        notePictures(paragraphs);
        if (paragraphs.isEmpty() || paragraphs.first().format.role != rich::Role::Body
            || paragraphs.first().format.cell)
            paragraphs.prepend({});
        const rich::Run backlink{.text = QString::number(number), .link = QString("#mark-%1").arg(number)};
        paragraphs.first().runs = QList<rich::Run>{backlink, {.text = " "}} + paragraphs.first().runs;
        openElement(
            xml, "aside",
            {{"id", QString("note-%1").arg(number)}, {"epub:type", "footnote"}, {"role", "doc-footnote"}});
        rich::writeParagraphs(xml, paragraphs, targets);
        xml.writeEndElement();
    }

    rich::HtmlTargets targetsIn(const QString &file, const rich::Text &text)
    {
        const auto sourceOfImage = [this, &text](const QString &path) {
            QString &name = m_pictureNames[path];
            if (name.isEmpty())
                name = addPicture(QString("picture-%1").arg(m_pictureNames.size()), text.images.value(path));
            return name;
        };
        const auto linkOfMark = [this, file](const QString &number) {
            const QString home = m_fileOfFootnote.value(number.toInt());
            const bool isFirst = home == file && !m_marked.contains(number);
            if (isFirst)
                m_marked.insert(number);
            return rich::HtmlAttributes{{"href", (home == file ? QString() : home) + "#note-" + number},
                                        {"id", isFirst ? QString("mark-" + number) : QString()},
                                        {"epub:type", "noteref"},
                                        {"role", "doc-noteref"}};
        };
        return {sourceOfImage, linkOfMark, anchorOf, m_book.isRightToLeft};
    }

    void notePictures(const rich::Paragraphs &paragraphs)
    {
        for (const rich::Paragraph &paragraph : paragraphs) {
            for (const rich::Run &run : paragraph.runs) {
                m_book.hasPictures |= run.kind == rich::Run::Kind::Image;
                if (run.kind == rich::Run::Kind::Image && run.description.trimmed().isEmpty()) {
                    m_book.describesPictures = false;
                    m_losses.add(Loss::NoDescription, run.target);
                }
            }
        }
    }

    /// Parts and chapters, the headings next below a chapter's, and a screenplay's scenes.
    void listInContents(const BookFile &file, const rich::Text &text, const QString &name)
    {
        if (file.kind == BookFile::Kind::TitlePage) {
            m_landmarks.insert("titlepage", {phrase(BookPhrase::TitlePage), name});
            return;
        }
        if (!m_landmarks.contains("bodymatter"))
            m_landmarks.insert("bodymatter", {m_book.title, name});
        if (text.layout == rich::Layout::Report) {
            m_contents.append({text.title, name});
            return;
        }
        for (const rich::Paragraph &paragraph : file.body) {
            const int level = std::max(paragraph.format.level, 1);
            if (paragraph.opensChapter)
                m_levelOfChapter = level;
            if (!isHeadline(paragraph) || level > m_levelOfChapter + 1)
                continue;
            if (const QString words = paragraph.plainText().simplified(); !words.isEmpty())
                m_contents.append({words,
                                   paragraph.opensChapter ? name : QString(name + u'#' + anchorOf(paragraph)),
                                   level});
        }
    }

    Item contentsPage()
    {
        const QString title = phrase(BookPhrase::Contents);
        if (m_contents.isEmpty())
            m_contents.append(m_landmarks.value("bodymatter", m_landmarks.value("titlepage")));
        m_landmarks.insert("toc", {title, "contents.xhtml#toc"});
        Item item = page("contents.xhtml", title, "frontmatter", [&](QXmlStreamWriter &xml) {
            openElement(xml, "nav", {{"id", "toc"}, {"epub:type", "toc"}, {"role", "doc-toc"}});
            xml.writeTextElement("h1", title);
            std::span<const ContentsEntry> entries(m_contents.constData(), size_t(m_contents.size()));
            writeEntries(xml, entries, 0);
            xml.writeEndElement();

            openElement(xml, "nav",
                        {{"class", "landmarks"}, {"epub:type", "landmarks"}, {"hidden", "hidden"}});
            openElement(xml, "ol");
            for (const auto &[type, landmark] : m_landmarks.asKeyValueRange()) {
                openElement(xml, "li");
                writeLink(xml, landmark.words, {{"epub:type", type}, {"href", landmark.link}});
                xml.writeEndElement();
            }
            xml.writeEndElement();
            xml.writeEndElement();
        });
        item.properties = "nav";
        return item;
    }

    Publication m_book;
    Losses &m_losses;
    QList<Item> m_pages;
    QList<Item> m_pictures;
    QHash<QString, QString> m_pictureNames; ///< By their paths in the text.
    qsizetype m_files = 0;
    qsizetype m_placeOfContents = 0; ///< Among the pages.
    QList<ContentsEntry> m_contents;
    QMap<QString, ContentsEntry> m_landmarks; ///< By their types.
    int m_levelOfChapter = 1;
    QHash<int, QString> m_fileOfFootnote;
    QSet<QString> m_marked; ///< The footnotes that have a mark to lead back to.
};

} // namespace

Publication compose(const QList<rich::Text> &texts, const std::optional<rich::Image> &cover, Losses &losses)
{
    PublicationComposer composer(texts.last(), losses);
    if (cover)
        composer.addCover(*cover);
    for (const rich::Text &text : texts)
        composer.addText(text);
    return composer.finish();
}

} // namespace stet::epub
