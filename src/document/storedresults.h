#pragma once

#include "base/resultcache.h"
#include "document/bookrecord.h"

namespace stet {

/// One document's results, in the store.
class StoredResults final : public ResultCache {
public:
    explicit StoredResults(BookRecord &record) : m_record(record) {}

    [[nodiscard]] JobPtr<Entries> load(const QString &kind) override;
    void save(const QString &kind, const Entries &entries) override;

private:
    BookRecord &m_record;
};

} // namespace stet
