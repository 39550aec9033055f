#include "document/edittrail.h"

#include "manuscript/relocation.h"

namespace stet {

EditTrail::EditTrail(const Document &document) : m_document(document), m_version(document.version())
{
    connect(&document, &Document::edited, this, [this, &document](const Edits &edits) {
        // An edit that is undone is forgotten, since mapping there and back would lose what it deleted.
        if (!m_steps.empty() && m_steps.back().before == document.version())
            m_steps.pop_back();
        else
            m_steps.push_back(
                {m_version, RangeMapper(edits), isKeystroke(edits) ? QList<Range>() : rangesAfter(edits)});
        m_version = document.version();
    });
}

Range EditTrail::map(Range range) const
{
    for (const Step &step : m_steps)
        range = step.mapper.map(range);
    return range;
}

QList<Note> EditTrail::map(QList<Note> notes) const
{
    QList<Range> fresh;
    for (const Step &step : m_steps) {
        for (Range &range : fresh)
            range = step.mapper.map(range);
        fresh += step.fresh;
    }
    NoteFinder finder(m_document.text(), fresh);
    for (Note &note : notes) {
        note.range = map(note.range);
        finder.follow(note, false);
    }
    return notes;
}

} // namespace stet
