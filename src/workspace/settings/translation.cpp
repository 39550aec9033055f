#include "workspace/settings/translation.h"

#include "base/tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace stet {

QStringList interfaceLanguages()
{
    QStringList codes{"en"};
    for (const QFileInfo &file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name))
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

QString firstSpoken(const QStringList &wanted)
{
    const QStringList spoken = interfaceLanguages();
    for (const QString &tag : wanted) {
        if (QString code = tag.section(u'-', 0, 0); spoken.contains(code))
            return code;
    }
    return spoken.first();
}

Translation::Translation(const Home &home)
{
    installEnglishPlurals(); // The last translator to be installed is asked first.
    const QString language =
        firstSpoken(QStringList(Settings(home.settingsFile).get(interfaceLanguageSetting))
                    + QLocale::system().uiLanguages());
    for (const QString &path : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language,
                                ":/translations/stet_" + language}) {
        if (auto *translator = new QTranslator(this); language != u"en" && translator->load(path))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace stet
