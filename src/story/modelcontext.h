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

} // namespace stet
