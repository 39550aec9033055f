#pragma once

#include "base/resultcache.h"
#include "store/documents.h"

/// The rows behind ResultCache. A kind that goes unused for a year is deleted, and so are the oldest entries
/// of one that has more than 50,000.
namespace stet::results {

[[nodiscard]] ResultCache::Entries load(Database &database, DocumentId document, const QString &kind);
void save(Database &database, DocumentId document, const QString &kind, const ResultCache::Entries &entries);
void copy(Database &database, DocumentId from, DocumentId to);

} // namespace stet::results
