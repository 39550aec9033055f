#pragma once

#include <QTemporaryDir>

namespace stet::test {

/// A temporary folder for a test's files.
class Scratch {
public:
    [[nodiscard]] QString path(const QString &name = {}) const { return m_folder.filePath(name); }

    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const;
    [[nodiscard]] QByteArray read(const QString &name) const;

private:
    QTemporaryDir m_folder;
};

} // namespace stet::test
