#include "formats/rtf/rtftables.h"

#include "files/encodings.h"
#include "formats/rich/symbolfonts.h"

namespace stet::rtf {
namespace {

constexpr int macRoman = 10000;

int codePageOfCharset(int charset)
{
    static const QHash<int, int> pages{{77, macRoman}, {78, 932},   {79, 949},   {80, 936},   {81, 950},
                                       {89, 10007},    {128, 932},  {129, 949},  {134, 936},  {136, 950},
                                       {161, 1253},    {162, 1254}, {163, 1258}, {177, 1255}, {178, 1256},
                                       {186, 1257},    {204, 1251}, {222, 874},  {238, 1250}};
    return pages.value(charset);
}

QByteArray encodingOfCodePage(int page)
{
    static const QHash<int, QByteArray> names{
        {437, "IBM437"}, {850, "IBM850"},         {932, "Shift_JIS"},        {936, "GB18030"},
        {950, "Big5"},   {macRoman, "macintosh"}, {10007, "x-mac-cyrillic"}, {65001, "UTF-8"}};
    return names.value(page, "windows-" + QByteArray::number(page));
}

} // namespace

bool Tables::readSetting(const Token &control)
{
    static const QHash<QByteArrayView, int> characterSets{{"mac", macRoman}, {"pc", 437}, {"pca", 850}};
    if (control.bytes == "deff")
        m_defaultFont = control.number.value_or(0);
    else if (control.bytes == "ansicpg" && control.number > 0)
        m_codePage = control.number.value_or(0);
    else if (characterSets.contains(control.bytes))
        m_codePage = characterSets[control.bytes];
    else
        return false;
    return true;
}

void Tables::readControl(Table table, const Token &control)
{
    if (control.bytes == (table == Table::Fonts ? "f" : "s"))
        m_entry = {control.number.value_or(0)};
    else if (control.bytes == "fcharset")
        m_entry.codePage = codePageOfCharset(control.number.value_or(0));
}

void Tables::readText(Table table, const QString &text)
{
    constexpr qsizetype longestName = 255;
    constexpr qsizetype mostEntries = 65'536;
    for (const QChar c : text) {
        if (c != u';') {
            if (m_entry.name.size() < longestName)
                m_entry.name += c;
            continue;
        }
        Entry entry = std::exchange(m_entry, {});
        entry.name = entry.name.trimmed();
        if (m_fonts.size() + m_styles.size() + m_editors.size() > mostEntries)
            return;
        if (table == Table::Fonts)
            m_fonts.insert(entry.number, entry);
        else if (table == Table::Editors)
            m_editors.insert(int(m_editors.size()), entry.name);
        else if (!m_styles.contains(entry.number))
            m_styles.insert(entry.number, entry.name);
    }
}

QString Tables::decode(const QByteArray &bytes, std::optional<int> font, Losses &losses) const
{
    const Entry entry = m_fonts.value(font.value_or(m_defaultFont));
    if (rich::isSymbolFont(entry.name))
        return rich::fromSymbolFont(QString::fromLatin1(bytes), entry.name, losses);
    if (std::ranges::all_of(bytes, [](char c) { return uchar(c) < 0x80; }))
        return QString::fromLatin1(bytes);
    const QByteArray encoding = encodingOfCodePage(entry.codePage > 0 ? entry.codePage : m_codePage);
    if (QString text = decodeBytes(bytes, encoding); !text.isEmpty())
        return text;
    losses.add(Loss::Encoding, QString::fromLatin1(encoding));
    return QString::fromLatin1(bytes);
}

} // namespace stet::rtf
