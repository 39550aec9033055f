#pragma once

#include "store/documents.h"

#include <QJsonObject>

/// The conversations about a document. Exchanges are only ever added, so two copies of Stet keep each
/// other's.
namespace stet::conversations {

/// The store does not look inside the JSON.
struct Stored {
    QString id;
    QJsonObject summary;
    QList<QJsonObject> exchanges;
};

/// Begins the conversation if it is new, and replaces its summary.
void append(Database &database, DocumentId document, const Stored &addition);

/// The one that was last added to comes last.
[[nodiscard]] QList<Stored> load(Database &database, DocumentId document);

void remove(Database &database, DocumentId document, const QString &id);
void copy(Database &database, DocumentId from, DocumentId to);

} // namespace stet::conversations
