#include "formats/rtf/rtfgroup.h"

namespace stet::rtf {

std::optional<Destination> destinationOf(QByteArrayView word)
{
    using enum Destination;
    static const QHash<QByteArrayView, Destination> destinations{
        {"fonttbl", Fonts},       {"stylesheet", Styles},
        {"revtbl", Editors},      {"footnote", Footnote},
        {"annotation", Comment},  {"header", Header},
        {"headerl", Header},      {"headerr", Header},
        {"headerf", Header},      {"footer", Header},
        {"footerl", Header},      {"footerr", Header},
        {"footerf", Header},      {"shptxt", TextBox},
        {"fldinst", Instruction}, {"listtext", ListLabel},
        {"pntext", ListLabel},    {"atnauthor", CommentAuthor},
        {"atnref", CommentId},    {"atrfstart", CommentStart},
        {"atrfend", CommentEnd},  {"pict", Picture},
        {"shppict", Prose},       {"shpinst", Prose},
        {"object", Object},       {"do", Object},
        {"NeXTGraphic", Object},  {"mmath", Prose},
        {"colortbl", Ignored},    {"info", Ignored},
        {"nonshppict", Ignored},  {"shprslt", Ignored},
        {"sn", Ignored},          {"nonesttables", Ignored},
        {"listtable", Ignored},   {"xe", Ignored},
        {"tc", Ignored},          {"ftnsep", Ignored},
        {"ftnsepc", Ignored},     {"aftnsep", Ignored},
        {"aftnsepc", Ignored},    {"pn", Ignored},
        {"filetbl", Ignored},     {"mmathPict", Ignored}};
    const auto found = destinations.constFind(word);
    return found == destinations.cend() ? std::nullopt : std::optional(*found);
}

void CharacterFormat::read(const Token &control)
{
    using rich::Look;
    static const QHash<QByteArrayView, rich::Looks> switches{
        {"b", Look::Bold},         {"i", Look::Italic},        {"strike", Look::Struck},
        {"striked", Look::Struck}, {"ul", Look::Underlined},   {"uldb", Look::Underlined},
        {"ulw", Look::Underlined}, {"ulth", Look::Underlined}, {"uld", Look::Underlined},
        {"super", Look::Raised},   {"sub", Look::Lowered},     {"scaps", Look::SmallCaps}};
    static const QHash<QByteArrayView, rich::Looks> endings{{"ulnone", Look::Underlined},
                                                            {"nosupersub", Look::Raised | Look::Lowered}};
    static const QHash<QByteArrayView, bool CharacterFormat::*> states{
        {"v", &CharacterFormat::isHidden},
        {"highlight", &CharacterFormat::isHighlighted},
        {"revised", &CharacterFormat::isInserted},
        {"deleted", &CharacterFormat::isDeleted}};
    const QByteArrayView word = control.bytes;
    if (const rich::Looks look = switches.value(word))
        looks = control.isOn() ? looks | look : looks & ~look;
    else if (const auto state = states.value(word))
        this->*state = control.isOn();
    else if (word == "plain")
        *this = {};
    else if (word == "f")
        font = control.number;
    else if (word == "revauth" || word == "revauthdel")
        (word == "revauth" ? inserter : deleter) = control.number.value_or(0);
    else
        looks &= ~endings.value(word);
}

bool ParagraphFormat::read(const Token &control)
{
    const QByteArrayView word = control.bytes;
    const int number = control.number.value_or(0);
    if (word == "pard")
        *this = {};
    else if (word == "qc" || word == "ql" || word == "qr" || word == "qj")
        properties.isCentred = word == "qc";
    else if (word == "li" || word == "fi")
        (word == "li" ? leftIndent : firstIndent) = number;
    else if (word == "outlinelevel")
        properties.outlineLevel = std::clamp(number, 0, 9);
    else if (word == "ls")
        isListed = number > 0;
    else if (word == "ilvl")
        properties.listLevel = std::clamp(number, 0, rich::deepestIndent - 1);
    else if (word == "intbl")
        isInTable = true;
    else
        return false;
    properties.indent = leftIndent + std::min(firstIndent, 0);
    return true;
}

} // namespace stet::rtf
