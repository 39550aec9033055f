#include "checks/spelling/dictionaryshelf.h"

#include "base/tr.h"
#include "checks/language.h"
#include "checks/spelling/dictionaryfolders.h"

#include <QDir>
#include <QLocale>

namespace stet {
namespace {

QString likeliestLanguage(const QString &language, const QStringList &installed)
{
    QStringList candidates{language};
    if (baseLanguage(language) == language)
        candidates << QLocale::system().name() << QLocale(language).name() << installed;
    const auto found = std::ranges::find_if(std::as_const(candidates), [&](const QString &candidate) {
        return baseLanguage(candidate) == baseLanguage(language) && installed.contains(candidate);
    });
    return found == candidates.cend() ? QString() : *found;
}

} // namespace

QStringList DictionaryShelf::languages() const
{
    return pathsByLanguage().keys();
}

Result<std::shared_ptr<const Dictionary>> DictionaryShelf::open(const QString &language) const
{
    const QMap<QString, QString> paths = pathsByLanguage();
    const QString path = paths.value(likeliestLanguage(language, paths.keys()));
    if (path.isEmpty()) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("Spelling is not checked, because no dictionary for %1 is installed.")
                        .arg(languageName(language)),
                    Tr::tr("Install its Hunspell dictionary, or choose another language."));
    }
    const QMutexLocker lock(&m_mutex);
    if (auto loaded = m_loaded.value(path))
        return loaded;
    return Dictionary::open(path).map([&](const auto &dictionary) { return m_loaded[path] = dictionary; });
}

QMap<QString, QString> DictionaryShelf::pathsByLanguage() const
{
    QMap<QString, QString> paths;
    for (const QDir folder : m_folders ? *m_folders : dictionaryFolders({"hunspell", "myspell"})) {
        // Patterns for hyphenation are `.dic` files too, but have no `.aff`.
        for (const QFileInfo &file : folder.entryInfoList({"*.aff"}, QDir::Files)) {
            const QString name = file.completeBaseName();
            if (const QString language = languageCode(name);
                !paths.contains(language) && folder.exists(name + ".dic"))
                paths.insert(language, folder.filePath(name));
        }
    }
    return paths;
}

} // namespace stet
