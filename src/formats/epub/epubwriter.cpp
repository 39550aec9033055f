#include "formats/epub/epubwriter.h"

#include "base/resource.h"
#include "formats/docx/xmlwriter.h"
#include "formats/zip/package.h"

#include <QRegularExpression>
#include <QUuid>
#include <QXmlStreamWriter>

namespace stet::epub {
namespace {

QString uniqueNameOf(const Publication &book, QString identifier)
{
    static const QRegularExpression isbn(R"(^(?:(?:urn:)?isbn:?\s*)?((?:97[89][- ]?)?(?:\d[- ]?){9}[\dX])$)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QUuid booksOfStet(u"5b0f6f0e-3d0c-4a55-9b1e-6c7d1c9a2f41");
    if (const QRegularExpressionMatch match = isbn.match(identifier); match.hasMatch())
        return "urn:isbn:" + match.captured(1).remove(u'-').remove(u' ').toUpper();
    const QUuid uuid = identifier.isEmpty()
                           ? QUuid::createUuidV5(booksOfStet, QString(book.title + u'\n' + book.author))
                           : QUuid::fromString(identifier.remove("urn:uuid:"));
    return uuid.isNull() ? identifier : "urn:uuid:" + uuid.toString(QUuid::WithoutBraces);
}

class PackageWriter {
public:
    explicit PackageWriter(const Publication &book) : m_book(book) { m_xml.setAutoFormatting(true); }

    QByteArray write(const QString &identifier, const QDateTime &time)
    {
        m_xml.writeStartDocument();
        open("package", {{"xmlns", "http://www.idpf.org/2007/opf"},
                         {"version", "3.0"},
                         {"unique-identifier", "identifier"},
                         {"xml:lang", m_book.language}});
        open("metadata", {{"xmlns:dc", "http://purl.org/dc/elements/1.1/"}});
        element("dc:identifier", {{"id", "identifier"}}, uniqueNameOf(m_book, identifier));
        element("dc:title", {}, m_book.title);
        element("dc:language", {}, m_book.language);
        if (!m_book.author.isEmpty()) {
            element("dc:creator", {{"id", "author"}}, m_book.author);
            element("meta", {{"refines", "#author"}, {"property", "role"}, {"scheme", "marc:relators"}},
                    "aut");
        }
        state("dcterms:modified", time.toUTC().toString(Qt::ISODate));
        writeAccessibility();
        for (const Item &item : m_book.items) {
            if (item.properties == u"cover-image") // As readers of EPUB 2 look for it.
                element("meta", {{"name", "cover"}, {"content", item.name}});
        }
        m_xml.writeEndElement();
        writeItems();
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    void writeAccessibility()
    {
        const bool mayFlash = std::ranges::count(m_book.items, QString("image/gif"), &Item::mediaType) > 0;
        state("schema:accessMode", "textual");
        if (m_book.hasPictures) {
            state("schema:accessMode", "visual");
            state("schema:accessModeSufficient", "textual,visual");
        }
        if (m_book.describesPictures)
            state("schema:accessModeSufficient", "textual");
        if (m_book.hasPictures && m_book.describesPictures)
            state("schema:accessibilityFeature", "alternativeText");
        for (const char *feature :
             {"displayTransformability", "readingOrder", "structuralNavigation", "tableOfContents"})
            state("schema:accessibilityFeature", QString::fromLatin1(feature));
        state("schema:accessibilityHazard", mayFlash ? QString("unknown") : QString("none"));
        element(
            "meta", {{"property", "schema:accessibilitySummary"}, {"xml:lang", "en"}},
            m_book.describesPictures
                ? QString("The text reflows and has a table of contents. All of it can be read aloud.")
                : QString(
                      "The text reflows and has a table of contents. Some pictures have no description."));
    }

    void writeItems()
    {
        open("manifest", {});
        for (const Item &item : m_book.items)
            element("item", {{"id", item.name},
                             {"href", item.name},
                             {"media-type", item.mediaType},
                             {"properties", item.properties}});
        m_xml.writeEndElement();
        open("spine", {{"page-progression-direction", m_book.isRightToLeft ? QString("rtl") : QString()}});
        for (const Item &item : m_book.items) {
            if (item.isPage())
                element("itemref", {{"idref", item.name}});
        }
        m_xml.writeEndElement();
    }

    void open(const QString &name, docx::XmlWriter::Attributes attributes)
    {
        m_xml.writeStartElement(name);
        for (const auto &[key, value] : attributes) {
            if (!value.isEmpty())
                m_xml.writeAttribute(key, value);
        }
    }

    void element(const QString &name, docx::XmlWriter::Attributes attributes, const QString &text = {})
    {
        open(name, attributes);
        if (!text.isEmpty())
            m_xml.writeCharacters(docx::fitForXml(text));
        m_xml.writeEndElement();
    }

    void state(const QString &property, const QString &value)
    {
        element("meta", {{"property", property}}, value);
    }

    const Publication &m_book;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

} // namespace

Result<QByteArray> write(const Publication &book, const QString &identifier, const QDateTime &time)
{
    QList<docx::Part> parts{{.name = "mimetype", .bytes = "application/epub+zip", .isCompressed = false},
                            {"META-INF/container.xml", resourceBytes("epub/container.xml")},
                            {"EPUB/package.opf", PackageWriter(book).write(identifier, time)}};
    for (const Item &item : book.items)
        parts.append({"EPUB/" + item.name, item.bytes, !item.mediaType.startsWith(u"image/")});
    return docx::pack(parts);
}

} // namespace stet::epub
