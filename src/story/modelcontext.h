#pragma once

#include "base/resultcache.h"
#include "llm/modelclient.h"

namespace stet {

/// Who does a piece of work on a book, and where its results are kept.
struct ModelContext {
    std::shared_ptr<ModelClient> client;
    ResultCache *cache = nullptr;
    QString runId;
    std::function<void(const QString &progress)> report;
};

/// A database in trouble costs the saving, and not the work. `cache` may be null.
[[nodiscard]] inline JobPtr<ResultCache::Entries> loadOrNothing(ResultCache *cache, const QString &kind)
{
    using Entries = ResultCache::Entries;
    return mapped<Entries, Entries>(cache ? cache->load(kind) : ready<Entries>(),
                                    [](const Result<Entries> &stored) { return stored.value_or(Entries()); });
}

} // namespace stet
