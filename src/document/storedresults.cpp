#include "document/storedresults.h"

#include "store/results.h"

namespace stet {

JobPtr<ResultCache::Entries> StoredResults::load(const QString &kind)
{
    return m_record.run<Entries>(
        [kind](Database &database, DocumentId id) { return results::load(database, id, kind); });
}

void StoredResults::save(const QString &kind, const Entries &entries)
{
    m_record.write(
        [kind, entries](Database &database, DocumentId id) { results::save(database, id, kind, entries); });
}

} // namespace stet
