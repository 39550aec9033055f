#pragma once

#include "base/result.h"

#include <QIODevice>
#include <QMap>
#include <QStringList>

#include <limits>
#include <memory>

struct zip;
struct zip_file;

namespace stet::docx {

inline constexpr qsizetype largestPackageMegabytes = 256;

/// Unpacks a part as it is read, and never past the size that the archive declares for it.
class PartStream final : public QIODevice {
public:
    /// Takes over `file`. Without one, every read fails.
    PartStream(zip_file *file, qint64 size);

    /// Reading fails once it has taken more than this from now on.
    void allow(qint64 bytes) { m_allowance = bytes; }
    [[nodiscard]] bool isSpent() const { return m_allowance < 0; }
    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    qint64 readData(char *data, qint64 most) override;
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    std::unique_ptr<zip_file, int (*)(zip_file *)> m_file;
    qint64 m_left;
    qint64 m_allowance = std::numeric_limits<qint64>::max();
};

/// The zip archive that a Word file is.
class Package {
public:
    /// Fails, naming what the bytes are instead, or the limit that they pass.
    [[nodiscard]] static Result<Package> open(const QByteArray &bytes);

    [[nodiscard]] bool contains(const QString &part) const { return m_entries.contains(part.toLower()); }

    [[nodiscard]] const QStringList &names() const { return m_names; }

    /// Unpacked, as the archive declares it.
    [[nodiscard]] qint64 sizeOf(const QString &part) const { return m_entries.value(part.toLower()).size; }

    /// A part that is missing or damaged gives an error on reading.
    [[nodiscard]] std::unique_ptr<PartStream> stream(const QString &part) const;

    /// None if the part is missing or damaged.
    [[nodiscard]] std::optional<QByteArray> read(const QString &part) const;

private:
    struct Entry {
        quint64 index = 0;
        qint64 size = 0;
    };

    QByteArray m_bytes;
    std::shared_ptr<zip> m_archive;
    QStringList m_names;
    QMap<QString, Entry> m_entries; ///< By their names in lower case.
};

struct Part {
    QString name;
    QByteArray bytes;
    bool isCompressed = true;
};

[[nodiscard]] Result<QByteArray> pack(const QList<Part> &parts);

/// `message` with the remedy for every kind of damage.
[[nodiscard]] tl::unexpected<Error> damaged(const QString &message);

} // namespace stet::docx
