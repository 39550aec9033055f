#include "document/storedfiles.h"

#include "document/renames.h"

#include <QDir>
#include <QHash>

namespace stet {

StoredFiles::StoredFiles(QString base, QString text)
    : m_base(std::move(base)), m_text(std::move(text)), m_files(findFiles(m_text))
{
    m_files.removeIf([](const FileSpan &file) { return !file.hasText || !file.entry.isFile(); });
}

QString StoredFiles::absolute(const QString &path) const
{
    return QDir::cleanPath(QDir(m_base).filePath(path));
}

void StoredFiles::identify(Database &database) const
{
    for (const FileSpan &file : m_files) {
        releaseRenamed(database, absolute(file.entry.path), textOf(file));
        documents::identify(database, absolute(file.entry.path), file.text.of(m_text));
    }
}

DocumentId StoredFiles::idOf(Database &database, const FileSpan &file) const
{
    const QString path = absolute(file.entry.path);
    const auto known = documents::at(database, path);
    return known ? known->id : documents::identify(database, path, file.text.of(m_text));
}

void StoredFiles::setSaved(Database &database, const StoredFiles &earlier) const
{
    QHash<QString, QStringView> recorded;
    for (const FileSpan &file : earlier.m_files)
        recorded.insert(file.entry.path, file.text.of(earlier.m_text));
    for (const FileSpan &file : m_files) {
        const auto known = recorded.constFind(file.entry.path);
        if (known == recorded.cend() || *known != file.text.of(m_text))
            documents::setSavedText(database, idOf(database, file), file.text.of(m_text));
    }
}

} // namespace stet
