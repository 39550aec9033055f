#include "formats/projects/xmltree.h"

#include "base/tr.h"
#include "files/filebytes.h"
#include "formats/docx/xmlreader.h"

namespace stet::projects {
namespace {

Result<XmlElement> parseXml(const QByteArray &bytes)
{
    constexpr qsizetype mostElements = 500'000;
    QXmlStreamReader xml(bytes);
    std::vector<XmlElement> open(1);
    for (qsizetype elements = 0; !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement()) {
            open.push_back({xml.name().toString(), xml.attributes()});
            if (std::ssize(open) > docx::deepestXml)
                return fail(
                    ErrorCode::BadInput,
                    Tr::tr("Its XML is nested too deeply: the limit is %1 levels.").arg(docx::deepestXml));
            if (++elements > mostElements)
                return fail(ErrorCode::BadInput,
                            Tr::tr("It is too large: the limit is %L1 XML elements.").arg(mostElements));
        } else if (xml.isEndElement()) {
            open[open.size() - 2].children.push_back(std::move(open.back()));
            open.pop_back();
        } else if (xml.isCharacters()) {
            open.back().text += xml.text();
        } else if (xml.isDTD()) {
            xml.raiseError();
        }
    }
    if (xml.hasError() || open.front().children.empty())
        return fail(ErrorCode::BadInput, Tr::tr("It is damaged at line %1.").arg(xml.lineNumber()));
    return std::move(open.front().children.front());
}

} // namespace

const XmlElement &XmlElement::operator[](QStringView child) const
{
    static const XmlElement none;
    const auto found =
        std::ranges::find_if(children, [&](const XmlElement &each) { return each.name == child; });
    return found == children.end() ? none : *found;
}

Result<XmlElement> readXml(const ProjectFiles &files, const QString &name)
{
    return files.read(name, docx::largestTableMegabytes).and_then([&](const QByteArray &bytes) {
        return parseXml(bytes).map_error([&](const Error &cause) { return cannotOpen(name, cause); });
    });
}

} // namespace stet::projects
