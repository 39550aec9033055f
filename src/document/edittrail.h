#pragma once

#include "document/document.h"

namespace stet {

/// The edits made to a document since now, for bringing the results of slow work up to date.
class EditTrail final : public QObject {
public:
    explicit EditTrail(const Document &document);

    [[nodiscard]] bool isEmpty() const { return m_steps.empty(); }
    [[nodiscard]] Range map(Range range) const;
    /// Notes also follow their words where those were moved.
    [[nodiscard]] QList<Note> map(QList<Note> notes) const;

private:
    struct Step {
        Document::Version before;
        RangeMapper mapper;
        QList<Range> fresh; ///< What it put in, unless it was a keystroke.
    };

    const Document &m_document;
    std::vector<Step> m_steps;
    Document::Version m_version;
};

} // namespace stet
