#include "formats/docx/numbering.h"

namespace stet::docx {
namespace {

constexpr int largestStart = 99'999;

int levelOf(const XmlReader &xml)
{
    return std::clamp(xml.attribute(u"ilvl").toInt(), 0, rich::deepestIndent - 1);
}

QString romanNumeral(int number)
{
    static constexpr std::array<std::pair<int, QStringView>, 13> signs{{{1000, u"M"},
                                                                        {900, u"CM"},
                                                                        {500, u"D"},
                                                                        {400, u"CD"},
                                                                        {100, u"C"},
                                                                        {90, u"XC"},
                                                                        {50, u"L"},
                                                                        {40, u"XL"},
                                                                        {10, u"X"},
                                                                        {9, u"IX"},
                                                                        {5, u"V"},
                                                                        {4, u"IV"},
                                                                        {1, u"I"}}};
    QString numeral;
    for (const auto &[value, sign] : signs) {
        for (; number >= value; number -= value)
            numeral += sign;
    }
    return numeral;
}

/// Formats other than these, such as numbers in words, get digits.
QString numeralFor(int number, const QString &format)
{
    QString numeral = QString::number(number);
    if (format.endsWith(u"Roman") && number > 0 && number < 4000)
        numeral = romanNumeral(number);
    else if (format.endsWith(u"Letter") && number > 0 && number < 260)
        numeral = QString((number - 1) / 26 + 1, QChar(u'A' + (number - 1) % 26));
    return format.startsWith(u"lower") ? numeral.toLower() : numeral;
}

} // namespace

void Numbering::read(XmlReader &xml)
{
    xml.forEachChild([&] {
        if (xml.is(u"num"))
            return readList(xml);
        if (!xml.is(u"abstractNum"))
            return;
        const QString id = xml.attribute(u"abstractNumId");
        xml.forEachChild([&] {
            const int level = levelOf(xml);
            if (xml.is(u"lvl"))
                m_definitions[id][level] = readLevel(xml);
            else if (xml.is(u"styleLink"))
                m_styleOwners.insert(xml.value(), id);
            else if (xml.is(u"numStyleLink"))
                m_styleUsers.insert(id, xml.value());
        });
    });
}

Numbering::Label Numbering::next(const QString &list, int level, bool counts)
{
    if (!m_lists.contains(list))
        return {};
    List &instance = m_lists[list];
    Levels levels = m_definitions.value(
        m_styleOwners.value(m_styleUsers.value(instance.definition), instance.definition));
    for (const auto &[index, replacement] : instance.levels.asKeyValueRange())
        levels[index] = replacement;
    const Level &own = levels[level];

    Counters counters = m_counters.value(instance.definition);
    counters[level] = instance.restarts.value(level, counters[level].value_or(own.start - 1) + 1);
    std::fill(counters.begin() + level + 1, counters.end(), std::nullopt);
    if (counts) {
        instance.restarts.remove(level);
        m_counters.insert(instance.definition, counters);
    }

    if (own.format == u"bullet")
        return {own.pattern.trimmed().isEmpty() && own.pattern.contains(u' ') ? rich::ListMark::None
                                                                              : rich::ListMark::Bullet};

    auto &[serial, due] = m_due[level];
    serial += int(*counters[level] != due);
    due = *counters[level] + int(counts);

    Label label{.mark = own.format == u"none" ? rich::ListMark::None : rich::ListMark::Number,
                .number = *counters[level],
                .list = serial,
                .text = own.pattern,
                .isDecimal = own.format.isEmpty() || own.format.startsWith(u"decimal"),
                .hasWords = std::ranges::any_of(own.pattern, [](QChar c) { return c.isLetter(); })};
    for (int i = 0; i < rich::deepestIndent; ++i) {
        const QString numeral = numeralFor(counters[i].value_or(levels[i].start), levels[i].format);
        label.text.replace(u'%' + QString::number(i + 1), levels[i].format == u"none" ? QString() : numeral);
    }
    return label;
}

Numbering::Level Numbering::readLevel(XmlReader &xml)
{
    constexpr qsizetype longestPattern = 100;
    Level level;
    xml.forEachDescendant([&] {
        if (xml.is(u"numFmt"))
            level.format = xml.value();
        else if (xml.is(u"lvlText"))
            level.pattern = xml.value().left(longestPattern);
        else if (xml.is(u"start"))
            level.start = std::clamp(xml.value().toInt(), 0, largestStart);
    });
    return level;
}

void Numbering::readList(XmlReader &xml)
{
    List &list = m_lists[xml.attribute(u"numId")];
    int level = 0;
    xml.forEachDescendant([&] {
        if (xml.is(u"abstractNumId"))
            list.definition = xml.value();
        else if (xml.is(u"lvlOverride"))
            level = levelOf(xml);
        else if (xml.is(u"startOverride"))
            list.restarts.insert(level, std::clamp(xml.value().toInt(), 0, largestStart));
        else if (xml.is(u"lvl"))
            list.levels.insert(level, readLevel(xml));
    });
}

} // namespace stet::docx
