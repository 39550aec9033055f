#pragma once

#include "store/documents.h"
#include "text/edit.h"

/// Recovery journals: for each document being edited, a version of its text and every edit since.
namespace stet::journals {

struct Base {
    QString id;
    DocumentId document = 0;
    QString text;
    QByteArray format; ///< How the text is to be written to a file. The store does not look inside.
};

struct Contents {
    Base base;
    QString path;         ///< Empty for an untitled document.
    QByteArray savedHash; ///< Of the text that was last on the disk.
    Edits steps;          ///< Each counts in the text as the one before left it.
};

/// Starts a journal, or starts it again from a later version.
void begin(Database &database, const Base &base, const QString &owner);
void append(Database &database, const QString &id, const Edits &steps);
void setSavedHash(Database &database, const QString &id, const QByteArray &hash);
void remove(Database &database, const QString &id);

/// Passes to `heir` every journal whose owner is no longer running, and returns their ids.
QStringList inherit(Database &database, const QString &heir,
                    const std::function<bool(const QString &)> &isRunning);

[[nodiscard]] Contents load(Database &database, const QString &id);

} // namespace stet::journals
