#pragma once

#include "manuscript/brief.h"
#include "workspace/documentrecord.h"

namespace stet {

/// A document's brief. It is empty until the document's record has loaded.
class Briefing final : public QObject {
    Q_OBJECT

public:
    explicit Briefing(DocumentRecord &record);

    [[nodiscard]] const Brief &brief() const { return m_brief; }
    void setBrief(const Brief &brief);

signals:
    void changed();

private:
    DocumentRecord &m_record;
    Brief m_brief;
};

} // namespace stet
