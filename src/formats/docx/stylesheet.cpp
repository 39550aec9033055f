#include "formats/docx/stylesheet.h"

#include <QRegularExpression>

namespace stet::docx {
namespace {

using rich::Look;
using rich::Role;

/// Lengths are twentieths of a point, but the strict standard also allows a unit.
int twips(const QString &length)
{
    static const QHash<QString, double> units{{"pt", 20}, {"in", 1440}, {"cm", 567}, {"mm", 56.7}};
    const double unit = units.value(length.right(2));
    const double value = unit > 0 ? length.chopped(2).toDouble() * unit : length.toDouble();
    return std::abs(value) < 1e6 ? int(value) : 0;
}

void applyName(NamedStyle &style, QString name)
{
    static const QRegularExpression heading("^heading([1-9]?)$");
    static const QHash<QString, Role> roles{
        {"title", Role::Title},           {"subtitle", Role::Body},   {"tocheading", Role::Body},
        {"scenebreak", Role::SceneBreak}, {"sourcecode", Role::Code}, {"htmlpreformatted", Role::Code},
        {"preformattedtext", Role::Code}, {"codeblock", Role::Code}};
    static const QStringList quotations{"quote",      "intensequote",   "blocktext",
                                        "blockquote", "blockquotation", "quotations"};
    static const QStringList codes{"verbatimchar", "htmlcode", "sourcetext"};
    name = name.toLower().remove(u' ');
    if (const QRegularExpressionMatch match = heading.match(name); match.hasMatch()) {
        style.role = Role::Heading;
        style.paragraph.outlineLevel = std::max(match.captured(1).toInt(), 1) - 1;
    } else if (roles.contains(name)) {
        style.role = roles[name];
    }
    style.isQuotation |= quotations.contains(name);
    style.continuesList |= name.startsWith(u"listcontinue");
    if (codes.contains(name))
        style.looks |= Look::Code;
}

} // namespace

void RunProperties::read(const XmlReader &xml)
{
    static const QHash<QStringView, Look> switches{
        {u"b", Look::Bold},         {u"i", Look::Italic},     {u"strike", Look::Struck},
        {u"dstrike", Look::Struck}, {u"u", Look::Underlined}, {u"smallCaps", Look::SmallCaps}};
    if (const auto look = switches.constFind(xml.name()); look != switches.cend()) {
        (xml.isOn() ? on : off) |= *look;
        off &= ~on;
    } else if (xml.is(u"vertAlign")) {
        (xml.value() == u"superscript" ? on : off) |= Look::Raised;
        (xml.value() == u"subscript" ? on : off) |= Look::Lowered;
    } else if (xml.is(u"rStyle")) {
        style = xml.value();
    } else if (xml.is(u"rFonts")) {
        font = xml.attribute(xml.attribute(u"ascii").isEmpty() ? u"hAnsi" : u"ascii");
    } else if (xml.is(u"vanish")) {
        isHidden = xml.isOn();
    } else if (xml.is(u"highlight") || xml.is(u"color")) {
        isColoured |= !QStringList{"none", "white", "auto", "000000"}.contains(xml.value());
    }
}

void ParagraphProperties::read(XmlReader &xml)
{
    if (xml.is(u"pStyle")) {
        style = xml.value();
    } else if (xml.is(u"outlineLvl")) {
        outlineLevel = std::clamp(xml.value().toInt(), 0, 9);
    } else if (xml.is(u"jc")) {
        isCentred = xml.value() == u"center";
    } else if (xml.is(u"ind")) {
        if (const QString left = xml.attribute(u"left") + xml.attribute(u"start"); !left.isEmpty())
            indent = twips(xml.attribute(u"left").isEmpty() ? left : xml.attribute(u"left"))
                     - twips(xml.attribute(u"hanging"));
    } else if (xml.is(u"numPr")) {
        xml.forEachChild([&] {
            if (xml.is(u"numId"))
                list = xml.value();
            else if (xml.is(u"ilvl"))
                listLevel = std::clamp(xml.value().toInt(), 0, rich::deepestIndent - 1);
        });
    }
}

void ParagraphProperties::inherit(const ParagraphProperties &base)
{
    const auto fill = [](auto &own, const auto &inherited) {
        if (!own)
            own = inherited;
    };
    fill(outlineLevel, base.outlineLevel);
    fill(list, base.list);
    fill(listLevel, base.listLevel);
    fill(indent, base.indent);
    fill(isCentred, base.isCentred);
}

void StyleSheet::read(XmlReader &xml)
{
    xml.forEachChild([&] {
        if (!xml.is(u"style"))
            return;
        Definition &style = m_definitions[xml.attribute(u"styleId")];
        xml.forEachChild([&] {
            if (xml.is(u"name"))
                style.name = xml.value();
            else if (xml.is(u"basedOn"))
                style.base = xml.value();
            else if (xml.is(u"pPr"))
                xml.forEachChild([&] { style.paragraph.read(xml); });
            else if (xml.is(u"rPr"))
                xml.forEachChild([&] { style.run.read(xml); });
        });
    });
}

NamedStyle StyleSheet::find(const QString &id)
{
    if (!id.isEmpty() && !m_definitions.contains(id))
        return resolve(id, 0);
    const auto known = m_resolved.constFind(id);
    return known != m_resolved.cend() ? *known : m_resolved[id] = resolve(id, 0);
}

NamedStyle StyleSheet::resolve(const QString &id, int depth) const
{
    constexpr int longestAncestry = 20; // Styles can be based on each other in a ring.
    const Definition definition = m_definitions.value(id, {.name = id});
    NamedStyle style = definition.base.isEmpty() || depth == longestAncestry
                           ? NamedStyle()
                           : resolve(definition.base, depth + 1);
    const ParagraphProperties base = std::exchange(style.paragraph, definition.paragraph);
    style.paragraph.inherit(base);
    style.looks = definition.run.over(style.looks);
    if (definition.run.isHidden)
        style.isHidden = definition.run.isHidden;
    if (!definition.run.font.isEmpty())
        style.font = definition.run.font;
    applyName(style, definition.name);
    return style;
}

} // namespace stet::docx
