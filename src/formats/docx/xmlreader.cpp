#include "formats/docx/xmlreader.h"

#include "base/tr.h"

#include <QDir>
#include <QUrl>

namespace stet::docx {
namespace {

constexpr qint64 longestTokenMegabytes = 4;

Error tooLongForToken()
{
    return {.message = Tr::tr("It is too large: the limit for one tag or run of text is %1 MB.")
                           .arg(longestTokenMegabytes)};
}

} // namespace

XmlReader::XmlReader(const Package &package, QString part, qint64 mostMegabytes)
    : m_part(std::move(part)), m_device(package.stream(m_part)), m_xml(m_device.get())
{
    if (package.sizeOf(m_part) > mostMegabytes * 1024 * 1024)
        stop({.message = Tr::tr("It is too large: the limit for its part %1 is %2 MB.")
                             .arg(m_part, QString::number(mostMegabytes))});
    nextElementWithin(0);
}

QString XmlReader::attribute(QStringView wanted) const
{
    for (const QXmlStreamAttribute &each : m_xml.attributes()) {
        if (each.name() == wanted)
            return each.value().toString();
    }
    return {};
}

bool XmlReader::isOn() const
{
    const QString state = value();
    return state != u"0" && state != u"false" && state != u"off" && state != u"none";
}

QString XmlReader::text()
{
    QString text;
    for (const int depth = m_depth; advance() && m_depth >= depth;) {
        if (m_xml.isCharacters())
            text += m_xml.text();
        if (text.size() > longestTokenMegabytes * 1024 * 1024)
            stop(tooLongForToken());
    }
    return text;
}

void XmlReader::stop(Error error)
{
    if (!m_error)
        m_error = std::move(error);
}

Result<void> XmlReader::finish()
{
    while (advance()) {
    }
    if (m_error)
        return fail(*m_error);
    char more = 0;
    m_device->allow(1);
    if (m_device->read(&more, 1) < 0)
        return damaged(Tr::tr("It is damaged: its part %1 cannot be unpacked.").arg(m_part));
    if (m_xml.hasError())
        return damaged(Tr::tr("It is damaged: the XML of its part %1 breaks at line %2. %3")
                           .arg(m_part, QString::number(m_xml.lineNumber()), m_xml.errorString()));
    return {};
}

bool XmlReader::advance()
{
    if (m_error || m_xml.atEnd())
        return false;
    m_device->allow(longestTokenMegabytes * 1024 * 1024); // Qt holds a whole tag or text in memory.
    const QXmlStreamReader::TokenType token = m_xml.readNext();
    if (m_device->isSpent())
        stop(tooLongForToken());
    m_depth += int(token == QXmlStreamReader::StartElement) - int(token == QXmlStreamReader::EndElement);
    if (token == QXmlStreamReader::DTD)
        stop({.message = Tr::tr("Its XML has a document type declaration, and Stet expands no entities.")});
    if (m_depth > deepestXml)
        stop({.message = Tr::tr("Its XML is nested too deeply: the limit is %1 levels.").arg(deepestXml)});
    return !m_error && !m_xml.hasError();
}

bool XmlReader::nextElementWithin(int depth)
{
    while (m_depth >= depth && advance()) {
        if (m_xml.isStartElement())
            return true;
    }
    return false;
}

Result<Relationships> readRelationships(const Package &package, const QString &part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QString list = folder + "_rels/" + part.sliced(folder.size()) + ".rels";
    Relationships found;
    if (!package.contains(list))
        return found;
    XmlReader xml(package, list, largestTableMegabytes);
    xml.forEachChild([&] {
        Relationship each{xml.attribute(u"Type").section(u'/', -1), xml.attribute(u"Target"),
                          xml.attribute(u"TargetMode") == u"External"};
        if (!each.isExternal && each.kind != u"hyperlink") {
            const QString path =
                QDir::cleanPath(each.target.startsWith(u'/') ? each.target.sliced(1) : folder + each.target);
            each.target = package.contains(path) ? path : QUrl::fromPercentEncoding(path.toUtf8());
        }
        found.insert(xml.attribute(u"Id"), each);
    });
    return xml.finish().map([&] { return found; });
}

} // namespace stet::docx
