#pragma once

#include "formats/zip/package.h"

namespace stet::projects {

enum class Program { Scrivener, NovelWriter };

/// The files of another program's project, which is a folder or a zip archive of one. It is only ever read.
class ProjectFiles {
public:
    /// `path` is the folder, the archive or the project's index file.
    [[nodiscard]] static Result<ProjectFiles> open(const QString &path);

    [[nodiscard]] Program program() const { return m_program; }
    [[nodiscard]] const QString &index() const { return m_index; }

    /// Empty for an archive.
    [[nodiscard]] QString folder() const { return m_archive ? QString() : m_root; }

    /// Names count from the index's folder. One of a folder ends in a slash.
    [[nodiscard]] bool contains(const QString &name) const;

    /// Fails for a file that lies outside the project, also by way of a link.
    [[nodiscard]] Result<QByteArray> read(const QString &name,
                                          qsizetype megabytes = docx::largestPackageMegabytes) const;

private:
    std::optional<docx::Package> m_archive;
    QString m_root; ///< With a slash at its end, unless it is empty.
    QString m_index;
    Program m_program = Program::Scrivener;
};

/// By its name, or for a folder by the index that it holds.
[[nodiscard]] bool isProject(const QString &path);

} // namespace stet::projects
