#pragma once

#include "document/bookrecord.h"
#include "manuscript/brief.h"

namespace stet {

/// A document's brief. It is empty until the document's record has loaded.
class StoredBrief final : public QObject {
    Q_OBJECT

public:
    explicit StoredBrief(BookRecord &record);

    [[nodiscard]] const Brief &brief() const { return m_brief; }
    void setBrief(const Brief &brief);

signals:
    void changed();

private:
    BookRecord &m_record;
    Brief m_brief;
};

} // namespace stet
