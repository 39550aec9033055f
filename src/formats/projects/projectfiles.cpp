#include "formats/projects/projectfiles.h"

#include "base/tr.h"
#include "files/filebytes.h"

#include <QDir>

namespace stet::projects {
namespace {

bool isIndex(const QString &path)
{
    const QString name = path.section(u'/', -1).toLower();
    return !name.startsWith("._") && (name.endsWith(".scrivx") || name == u"nwproject.nwx");
}

/// Stale copies lie deeper, and those that a sync client makes have longer names.
QString indexAmong(QStringList paths)
{
    paths.removeIf(std::not_fn(isIndex));
    if (paths.isEmpty())
        return {};
    return std::ranges::min(std::as_const(paths), {},
                            [](const QString &path) { return std::pair(path.count(u'/'), path.size()); });
}

QString indexIn(const QString &folder)
{
    return indexAmong(QDir(folder).entryList({"*.scrivx", "*.nwx"}, QDir::Files));
}

} // namespace

Result<ProjectFiles> ProjectFiles::open(const QString &path)
{
    ProjectFiles files;
    const QFileInfo info(path);
    if (info.isDir()) {
        files.m_root = info.canonicalFilePath() + u'/';
        files.m_index = indexIn(path);
    } else if (isIndex(info.fileName()) && info.exists()) {
        files.m_root = info.dir().canonicalPath() + u'/';
        files.m_index = info.fileName();
    } else {
        const auto bytes = readFileBytes(path, docx::largestPackageMegabytes);
        if (!bytes)
            return fail(bytes.error());
        const auto archive = docx::Package::open(*bytes);
        if (!archive && bytes->startsWith("PK"))
            return fail(cannotOpen(path, {.message = archive.error().message,
                                          .remedy = Tr::tr("Unpack it, and import the folder.")}));
        if (archive) {
            const QString index = indexAmong(archive->names());
            files.m_archive = *archive;
            files.m_root = index.first(index.lastIndexOf(u'/') + 1);
            files.m_index = index.sliced(files.m_root.size());
        }
    }
    if (files.m_index.isEmpty())
        return fail(cannotOpen(path, {.message = Tr::tr("It holds no Scrivener or novelWriter project.")}));
    files.m_program =
        files.m_index.endsWith(".nwx", Qt::CaseInsensitive) ? Program::NovelWriter : Program::Scrivener;
    return files;
}

bool ProjectFiles::contains(const QString &name) const
{
    const QString path = m_root + name;
    if (!name.endsWith(u'/'))
        return m_archive ? m_archive->contains(path) : QFileInfo::exists(path);
    if (!m_archive)
        return QFileInfo(path).isDir() && !QDir(path).isEmpty();
    return std::ranges::any_of(m_archive->names(), [&](const QString &each) {
        return each.size() > path.size() && each.startsWith(path);
    });
}

Result<QByteArray> ProjectFiles::read(const QString &name, qsizetype megabytes) const
{
    const QString path = m_root + name;
    if (!m_archive) {
        if (const QFileInfo file(path); file.exists() && !file.canonicalFilePath().startsWith(m_root))
            return fail(cannotOpen(path, {.message = Tr::tr("It lies outside the project.")}));
        return readFileBytes(path, megabytes);
    }
    if (m_archive->sizeOf(path) > megabytes * 1024 * 1024)
        return fail(
            cannotOpen(name, {.message = Tr::tr("It is too large: the limit is %1 MB.").arg(megabytes)}));
    if (std::optional<QByteArray> bytes = m_archive->read(path))
        return *bytes;
    return fail(cannotOpen(name, {.message = Tr::tr("It is missing or damaged.")}));
}

bool isProject(const QString &path)
{
    const QFileInfo info(QDir::cleanPath(path));
    if (info.suffix().compare(u"scriv", Qt::CaseInsensitive) == 0)
        return true;
    return info.isDir() ? !indexIn(path).isEmpty()
                        : isIndex(info.fileName()) || info.suffix().compare(u"zip", Qt::CaseInsensitive) == 0;
}

} // namespace stet::projects
