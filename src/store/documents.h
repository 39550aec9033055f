#pragma once

#include "store/database.h"

#include <QHash>

namespace stet {
using DocumentId = qint64;
}

/// The row that everything stored about a document hangs from, and its small named values.
namespace stet::documents {

/// A stored document, and the hash of the text that was last seen in its file.
struct Whereabouts {
    DocumentId id = 0;
    QString path; ///< Empty if it has been released.
    QByteArray hash;
};

[[nodiscard]] std::optional<Whereabouts> at(Database &database, const QString &path);
/// From the newest.
[[nodiscard]] QList<Whereabouts> withText(Database &database, const QByteArray &hash);
/// Parts a document from a path that another file has taken. It can still be found by its text.
void release(Database &database, DocumentId id);

/// The document at `path`; else one with this text whose file has gone from its old place; else a new
/// one. An empty path always gives a new one.
DocumentId identify(Database &database, const QString &path, QStringView text);

/// Records the text now on the disk, by which the document is known after a move.
void setSavedText(Database &database, DocumentId id, QStringView text);

/// The document after Save As: the new file starts with a copy of the notes, history and properties. The
/// old file, if there is one, keeps its own. The notes of a file that was written over are shelved with
/// `overwritten`, its last text.
DocumentId saveAs(Database &database, DocumentId id, const QString &path, QStringView overwritten = {});

/// Deletes the document with all that refers to it.
void remove(Database &database, DocumentId id);

[[nodiscard]] QHash<QString, QString> properties(Database &database, DocumentId id);
void setProperty(Database &database, DocumentId id, const QString &key, const QString &value);

} // namespace stet::documents
