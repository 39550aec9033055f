#include "store/databasefile.h"

#include "base/resource.h"
#include "base/tr.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace stet {
namespace {

Result<void> migrate(Database &database)
{
    return database.transact([&] {
        for (int version = database.value("PRAGMA user_version").toInt() + 1;
             version <= databaseFormatVersion(); ++version) {
            for (const QString &statement :
                 resourceText(QString("migrations/%1.sql").arg(version)).split(";\n"))
                database.exec(statement);
            database.exec(QString("PRAGMA user_version = %1").arg(version));
        }
    });
}

OpenedDatabase inMemory(const QString &cause)
{
    auto database = std::make_unique<Database>(":memory:");
    std::ignore = migrate(*database); // If SQLite itself is missing, each use reports it.
    const QString remedy =
        Tr::tr("You can edit and save, but new notes, history and crash recovery last only until you quit.");
    return {std::move(database), Error{ErrorCode::Storage, cause, remedy}};
}

/// SQLite gives its side files the permissions of the main one.
bool createPrivately(const QString &path)
{
    constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner;
    return QFile::exists(path) || QFile(path).open(QIODevice::WriteOnly, ownerOnly);
}

enum class Condition { Usable, Damaged, Newer };

Condition inspect(const QString &path, const std::atomic<bool> *isClosing)
{
    Database database(path, Database::Access::ReadOnly, isClosing);
    if (database.value("PRAGMA user_version").toInt() > databaseFormatVersion())
        return Condition::Newer;
    const QVariant verdict = database.value("PRAGMA quick_check(1)");
    return database.isDamaged() || (verdict.isValid() && verdict.toString() != u"ok") ? Condition::Damaged
                                                                                      : Condition::Usable;
}

/// Returns the file's new path, or nothing if it could not be moved.
QString moveAside(const QString &path)
{
    QString aside = path + ".damaged-" + QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz");
    if (!QFile::rename(path, aside))
        return {};
    QFile::rename(path + "-wal", aside + "-wal");
    QFile::remove(path + "-shm");
    return aside;
}

} // namespace

int databaseFormatVersion()
{
    static const int version = int(QDir(":/migrations").count());
    return version;
}

QString databasePath(const QString &folder)
{
    return QDir(folder).filePath("stet.sqlite");
}

OpenedDatabase openDatabase(const QString &folder, const std::atomic<bool> *isClosing)
{
    const QString path = databasePath(folder);
    const QString shownPath = QDir::toNativeSeparators(path);
    if (!QFileInfo::exists(folder) && QDir().mkpath(folder))
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

    // Two copies that start together must not both create the file, or both set it aside.
    QLockFile opening(path + ".opening");
    if (!opening.lock() || !createPrivately(path))
        return inMemory(Tr::tr("Stet cannot write its database, %1.").arg(shownPath));

    OpenedDatabase opened;
    const Condition condition = inspect(path, isClosing);
    if (condition == Condition::Newer)
        return inMemory(
            Tr::tr("The database %1 was written by a newer Stet, and is left untouched.").arg(shownPath));
    if (condition == Condition::Damaged) {
        const QString aside = moveAside(path);
        if (aside.isEmpty() || !createPrivately(path))
            return inMemory(Tr::tr("The database %1 is damaged, and could not be set aside.").arg(shownPath));
        opened.problem =
            Error{ErrorCode::Storage,
                  Tr::tr("Stet’s database of notes and history was damaged, so a new one was started."),
                  Tr::tr("Your manuscripts are not affected. The old database is kept as %1.")
                      .arg(QDir::toNativeSeparators(aside))};
    }

    opened.database = std::make_unique<Database>(path, Database::Access::ReadWrite, isClosing);
    opened.database->exec("PRAGMA journal_mode = WAL");
    opened.database->exec("PRAGMA synchronous = FULL");
    opened.database->exec("PRAGMA cache_size = -256"); // Kilobytes. Little is read twice.
    if (const auto migrated = migrate(*opened.database); !migrated)
        return inMemory(migrated.error().message);
    return opened;
}

} // namespace stet
