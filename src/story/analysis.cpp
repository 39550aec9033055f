#include "story/analysis.h"

namespace stet {

const Manuscript &Analysis::manuscript() const
{
    return m_manuscript.get([this] { return Manuscript(m_text, m_syntax, m_name, m_comments); });
}

const ChapterList &Analysis::chapters() const
{
    return m_chapters.get([this] { return ChapterList(manuscript()); });
}

const Cast &Analysis::cast() const
{
    return m_cast.get([this] { return findCast(manuscript(), m_castEdits); });
}

const QList<Pace> &Analysis::paces() const
{
    return m_paces.get([this] { return measurePacing(manuscript()); });
}

} // namespace stet
