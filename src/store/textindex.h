#pragma once

#include "base/searchindex.h"
#include "base/serialworker.h"
#include "store/database.h"

namespace stet {

/// SQLite's FTS5, in memory and on a thread of its own. It ranks by BM25, whatever the case, the accents or
/// the English endings.
class TextIndex final : public SearchIndex {
public:
    ~TextIndex() override;

    [[nodiscard]] JobPtr<QList<qsizetype>> find(const QStringList &passages, const QString &query) override;

private:
    void fill(const QStringList &passages);

    // Used only on the worker's thread.
    std::unique_ptr<Database> m_database;
    QStringList m_passages;

    SerialWorker m_worker;
};

} // namespace stet
