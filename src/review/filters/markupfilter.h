#pragma once

#include "manuscript/sealedtext.h"
#include "review/filters/notefilter.h"
#include "story/analysis.h"

#include <optional>

namespace stet {

/// Drops a note that lies in code, math or markup, and holds back an edit that would alter any.
class MarkupFilter final : public NoteFilter {
public:
    explicit MarkupFilter(AnalysisPtr analysis) : m_analysis(std::move(analysis)) {}

    [[nodiscard]] Outcome judge(const Note &note) const override
    {
        if (!note.isPlaced())
            return Outcome::Pass;
        if (!m_sealed) // By now the text has been parsed, on another thread.
            m_sealed.emplace(m_analysis->manuscript());
        if (m_sealed->encloses(note.mark()))
            return Outcome::Drop;
        if (!m_sealed->isBrokenBy(note.editsInText()))
            return Outcome::Pass;
        return note.source == Source::Builtin ? Outcome::Drop : Outcome::Hold;
    }

private:
    AnalysisPtr m_analysis;
    mutable std::optional<SealedText> m_sealed;
};

} // namespace stet
