#pragma once

#include "workspace/analysis/liveanalysis.h"

#include <QTextLayout>

namespace stet {

struct Colours;

/// Sets the lines of a screenplay as a page has them. Each paragraph is read as it is now, so that a cue and
/// its dialogue take their places while they are typed.
class ScriptStyle {
public:
    ScriptStyle(const Document &document, const LiveAnalysis &analysis)
        : m_document(document), m_analysis(analysis)
    {
    }

    [[nodiscard]] QList<QTextLayout::FormatRange> formatsFor(Range line, const Colours &colours);

    /// For when the text or its structure has changed.
    void forget() { m_read.reset(); }

private:
    void readAround(Range line);

    const Document &m_document;
    const LiveAnalysis &m_analysis;
    std::optional<Range> m_read;
    QList<Block> m_blocks; ///< Those of `m_read`.
};

} // namespace stet
