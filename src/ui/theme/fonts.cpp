#include "ui/theme/fonts.h"

#include "base/sharedfolder.h"

#include <QDir>
#include <QFontDatabase>

namespace stet::fonts {
namespace {

QString provide(const QString &family)
{
    if (!QFontDatabase::hasFamily(family)) {
        const QDir folder(sharedFolder() + "/fonts");
        for (const QString &file : folder.entryList({QString(family).remove(u' ') + "-*"}))
            QFontDatabase::addApplicationFont(folder.filePath(file));
    }
    return family;
}

QFont make(const QString &family, int pixels, QFont::StyleHint hint)
{
    QFont font(family);
    font.setPixelSize(pixels);
    font.setStyleHint(hint);
    font.setHintingPreference(QFont::PreferVerticalHinting); // Full hinting spaces these faces unevenly.
    return font;
}

} // namespace

QFont controls(int pixels, QFont::Weight weight)
{
    static const QString family = provide("Inter");
    QFont font = make(family, pixels, QFont::SansSerif);
    font.setWeight(weight);
    return font;
}

QFont prose(int pixels, const QString &family)
{
    static const QString bundled = provide("Charis SIL");
    return make(family.isEmpty() ? bundled : family, pixels, QFont::Serif);
}

QString monospaceFamily()
{
    static const QString family = provide("JetBrains Mono");
    return family;
}

} // namespace stet::fonts
