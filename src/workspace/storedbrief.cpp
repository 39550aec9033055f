#include "workspace/storedbrief.h"

namespace stet {

StoredBrief::StoredBrief(BookRecord &record) : m_record(record)
{
    connect(&record, &BookRecord::loaded, this, [this] {
        m_brief = Brief::fromJson(m_record.value(properties::brief));
        m_key = m_brief.key();
        emit changed();
    });
}

void StoredBrief::setBrief(const Brief &brief)
{
    if (std::exchange(m_brief, brief) == brief)
        return;
    m_key = brief.key();
    m_record.reportNextFailure();
    m_record.setValue(properties::brief, brief.toJson());
    emit changed();
}

} // namespace stet
