#pragma once

#include "base/resultcache.h"

namespace stet::test {

class KeptResults final : public ResultCache {
public:
    [[nodiscard]] JobPtr<Entries> load(const QString &kind) override
    {
        return std::make_unique<ReadyJob<Entries>>(m_kinds.value(kind));
    }

    void save(const QString &kind, const Entries &entries) override
    {
        for (const auto &entry : entries) {
            m_kinds[kind].removeIf([&](const auto &older) { return older.first == entry.first; });
            m_kinds[kind].prepend(entry);
        }
    }

private:
    QHash<QString, Entries> m_kinds;
};

} // namespace stet::test
