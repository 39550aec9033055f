#pragma once

#include "base/resultcache.h"
#include "workspace/documentrecord.h"

namespace stet {

/// One document's results, in the store.
class StoredResults final : public ResultCache {
public:
    explicit StoredResults(DocumentRecord &record) : m_record(record) {}

    [[nodiscard]] JobPtr<Entries> load(const QString &kind) override;
    void save(const QString &kind, const Entries &entries) override;

private:
    DocumentRecord &m_record;
};

} // namespace stet
