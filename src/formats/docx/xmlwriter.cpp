#include "formats/docx/xmlwriter.h"

namespace stet::docx {

QString fitForXml(QString text)
{
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
    for (QChar &c : text) {
        if ((c < u' ' && c != u'\t' && c != u'\n') || c >= u'\uFFFE')
            c = c.isSpace() ? QChar(u' ') : QChar(QChar::ReplacementCharacter);
    }
    return text;
}

void XmlWriter::open(const QString &name, Attributes attributes)
{
    m_xml.writeStartElement(name);
    for (const auto &[key, content] : attributes)
        m_xml.writeAttribute(key, fitForXml(content));
}

void XmlWriter::close(int elements)
{
    while (elements-- > 0)
        m_xml.writeEndElement();
}

void XmlWriter::empty(const QString &name, Attributes attributes)
{
    open(name, attributes);
    close();
}

void XmlWriter::text(const QString &name, const QString &text)
{
    open(name, {{"xml:space", "preserve"}});
    m_xml.writeCharacters(fitForXml(text));
    close();
}

} // namespace stet::docx
