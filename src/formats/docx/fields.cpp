#include "formats/docx/fields.h"

#include <QRegularExpression>

namespace stet::docx {

void Fields::read(XmlReader &xml)
{
    constexpr qsizetype longestInstruction = 4096;
    const QString step = xml.is(u"fldChar") ? xml.attribute(u"fldCharType") : QString();
    if (step == u"begin" && m_open.size() < deepestXml)
        m_open.append({.link = link()});
    if (m_open.isEmpty())
        return;
    Field &field = m_open.last();
    if (step == u"separate")
        field.link = linkIn(std::exchange(field.instruction, {}), field.link);
    else if (step == u"end")
        m_open.removeLast();
    else if (xml.is(u"instrText") || xml.is(u"delInstrText"))
        field.instruction += xml.text().left(longestInstruction - field.instruction.size());
}

QString Fields::linkIn(const QString &instruction, const QString &otherwise)
{
    static const QRegularExpression hyperlink(
        R"re(^\s*HYPERLINK\s+(?:"([^"]*)"|([^\s\\]+))?(?:\s*\\l\s+"([^"]*)")?)re");
    const QRegularExpressionMatch match = hyperlink.match(instruction);
    return match.hasMatch() ? linkTo(match.captured(1) + match.captured(2), match.captured(3)) : otherwise;
}

QString Fields::linkTo(const QString &address, const QString &anchor)
{
    if (!address.isEmpty())
        return anchor.isEmpty() ? address : address + u'#' + anchor;
    m_losses.add(Loss::InnerLink);
    return {};
}

} // namespace stet::docx
