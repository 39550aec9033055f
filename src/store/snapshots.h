#pragma once

#include "base/names.h"
#include "store/documents.h"

#include <QDateTime>

namespace stet {

/// A version of a document's text in its history.
struct Snapshot {
    enum class Kind {
        Automatic,
        Named,
        BeforeBulkEdit,
        BeforeRestore,
        BeforeReload,
        Mine,   ///< The writer's side of a conflict with another program.
        Theirs, ///< That program's side.
    };

    qint64 id = 0;
    QDateTime taken;
    Kind kind = Kind::Automatic;
    QString name;
    qsizetype words = 0;
    bool isPart = false; ///< It is of one file, and was taken with a snapshot of its whole book.
    QString file;        ///< In a book's history, the path of the one file that it is of. This is not stored.
};

inline constexpr auto snapshotKindNames = enumNames<Snapshot::Kind>(
    "automatic", "named", "before-bulk-edit", "before-restore", "before-reload", "mine", "theirs");

} // namespace stet

namespace stet::snapshots {

/// An automatic snapshot, or a part, is left out if the text is blank, or is that of the latest one.
void add(Database &database, DocumentId document, const Snapshot &snapshot, QStringView text);

/// The newest first.
[[nodiscard]] QList<Snapshot> list(Database &database, DocumentId document);
[[nodiscard]] QString loadText(Database &database, qint64 snapshot);

/// Keeps every named snapshot, both sides of every conflict and of every large cut, and everything from the
/// last day. Of the rest it keeps the last of each hour for a week, of each day for 90 days, and of each week
/// for good.
void thin(Database &database, const QList<DocumentId> &documents, const QDateTime &now);
/// Gives a file that has been renamed its history.
void transfer(Database &database, DocumentId from, DocumentId to);

} // namespace stet::snapshots
