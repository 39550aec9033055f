#pragma once

#include "document/bookrecord.h"
#include "manuscript/brief.h"
#include "manuscript/note.h"

namespace stet {

/// A document's brief. It is empty until the document's record has loaded.
class StoredBrief final : public QObject {
    Q_OBJECT

public:
    explicit StoredBrief(BookRecord &record);

    [[nodiscard]] const Brief &brief() const { return m_brief; }
    void setBrief(const Brief &brief);

    /// Whether a model gave the note under another brief than this.
    [[nodiscard]] bool isNewerThan(const Note &note) const
    {
        return !note.brief.isEmpty() && note.brief != m_key;
    }

signals:
    void changed();

private:
    BookRecord &m_record;
    Brief m_brief;
    QString m_key = m_brief.key();
};

} // namespace stet
