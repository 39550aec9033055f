#pragma once

#include "formats/projects/importedbook.h"
#include "formats/projects/projectfiles.h"
#include "formats/rich/rawtext.h"

#include <QSet>

namespace stet::projects {

/// A document or a folder of a project's binder.
struct BinderEntry {
    QString title;
    QString path;             ///< From BookBuilder::reserve(). Empty for a folder without text.
    std::optional<int> depth; ///< In the manuscript. None for what is not part of it.
    rich::RawText text;
    QMap<QString, QString> fields; ///< For its front matter.

    /// Keeps a status that is not one of Stet's three as `stage`.
    void setStatus(const QString &name);
};

/// Lays a binder out as a folder.
class BookBuilder {
public:
    BookBuilder(ProjectFiles files, AuthorNames names) : m_files(std::move(files)), m_names(std::move(names))
    {
    }

    /// A new entry, with a path of its own. `folders` are titles.
    [[nodiscard]] BinderEntry reserve(const QStringList &folders, const QString &name);

    /// In the binder's order. Fails once the book is past a limit.
    [[nodiscard]] Result<void> add(BinderEntry entry);
    [[nodiscard]] Result<void> attach(const QStringList &folders, const QString &name, const QString &source);

    [[nodiscard]] Result<ImportedBook> finish();

    /// Under which a remark without an author is the writer's own.
    [[nodiscard]] QString writerName() const { return m_names.nameOf(theWriter); }

    QString title;
    QMap<QString, QString> details; ///< Of the whole book: `author`, `lang`.
    Losses losses;

private:
    [[nodiscard]] QString newPath(const QStringList &folders, const QString &name, const QString &suffix);
    [[nodiscard]] Result<void> checkLimits() const;

    ProjectFiles m_files;
    AuthorNames m_names;
    QList<BinderEntry> m_entries;
    QList<ImportedBook::Attachment> m_attachments;
    QSet<QString> m_taken{"summary.md", "readme.md", "license.md", "manuscript.md"}; ///< In lower case.
    QHash<QString, int> m_numbers; ///< The last that was put after each name.
    qsizetype m_characters = 0;
    qsizetype m_runs = 0;
    qsizetype m_imageBytes = 0;
};

/// A name that every file system allows, and that needs no escapes in a link.
[[nodiscard]] QString slugFor(const QString &title);

} // namespace stet::projects
