#include "workspace/storedbrief.h"

namespace stet {

StoredBrief::StoredBrief(BookRecord &record) : m_record(record)
{
    connect(&record, &BookRecord::loaded, this, [this] {
        m_brief = Brief::fromJson(m_record.value("brief"));
        emit changed();
    });
}

void StoredBrief::setBrief(const Brief &brief)
{
    if (std::exchange(m_brief, brief) == brief)
        return;
    m_record.reportNextFailure();
    m_record.setValue("brief", brief.toJson());
    emit changed();
}

} // namespace stet
