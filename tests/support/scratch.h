#pragma once

#include <QMap>
#include <QTemporaryDir>

namespace stet::test {

/// Bytes, by their paths in a folder.
using Files = QMap<QString, QByteArray>;

/// A temporary folder for a test's files.
class Scratch {
public:
    [[nodiscard]] QString path(const QString &name = {}) const { return m_folder.filePath(name); }

    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const;
    QString writeAll(const QString &folder, const Files &files) const;
    [[nodiscard]] QByteArray read(const QString &name) const;
    /// Hidden files too.
    [[nodiscard]] Files readAll(const QString &folder) const;

private:
    QTemporaryDir m_folder;
};

} // namespace stet::test
