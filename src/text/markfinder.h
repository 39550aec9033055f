#pragma once

#include <QStringView>

namespace stet {

/// Finds a mark from positions that only rise. It reads no text twice, so one full of unclosed marks still
/// takes linear time.
class MarkFinder {
public:
    MarkFinder(QStringView text, QStringView mark) : m_text(text), m_mark(mark) {}

    /// The size of the text if there is none.
    qsizetype from(qsizetype position)
    {
        if (m_found < position) {
            const qsizetype found = m_text.indexOf(m_mark, position);
            m_found = found < 0 ? m_text.size() : found;
        }
        return m_found;
    }

private:
    QStringView m_text;
    QStringView m_mark;
    qsizetype m_found = -1;
};

} // namespace stet
