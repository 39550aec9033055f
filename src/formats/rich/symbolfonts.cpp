#include "formats/rich/symbolfonts.h"

#include "base/resource.h"

namespace stet::rich {
namespace {

using SignTable = QHash<int, char32_t>;

QString fontKey(const QString &font)
{
    return font.toLower().remove(u' ').remove("itc").remove("mt");
}

SignTable signsOf(const QString &font)
{
    static const QHash<QString, SignTable> tables = [] {
        QHash<QString, SignTable> all;
        for (const QString &line : resourceLines("import/symbol-fonts.txt")) {
            const QStringList fields = line.split(u' ');
            for (const QString &pair : fields.sliced(1))
                all[fields.first()].insert(pair.left(2).toInt(nullptr, 16),
                                           pair.sliced(3).toUInt(nullptr, 16));
        }
        return all;
    }();
    return tables.value(fontKey(font));
}

} // namespace

bool isSymbolFont(const QString &font)
{
    const QString key = fontKey(font);
    return key == u"symbol" || key == u"zapfdingbats" || key == u"webdings" || key.startsWith(u"wingdings");
}

QString fromSymbolFont(const QString &text, const QString &font, Losses &losses)
{
    if (font.isEmpty() || !isSymbolFont(font))
        return text;
    constexpr char16_t privatePage = 0xF0;
    const SignTable signs = signsOf(font);
    QString shown;
    for (const QChar c : text) {
        if (c.row() != 0 && c.row() != privatePage) {
            shown += c;
        } else if (c.cell() <= ' ') {
            shown += c.cell() == '\n' || c.cell() == '\t' ? QChar(c.cell()) : QChar(u' ');
        } else if (const char32_t sign = signs.value(c.cell())) {
            shown += QString::fromUcs4(&sign, 1);
        } else {
            shown += QChar(c.cell(), uchar(privatePage));
            losses.add(Loss::Symbol, font);
        }
    }
    return shown;
}

} // namespace stet::rich
