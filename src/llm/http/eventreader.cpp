#include "llm/http/eventreader.h"

#include <utility>

namespace stet {

QByteArrayList EventReader::feed(QByteArrayView bytes)
{
    QByteArrayList events;
    for (qsizetype end = bytes.indexOf('\n'); end >= 0; end = bytes.indexOf('\n')) {
        m_line.append(bytes.first(end));
        bytes = bytes.sliced(end + 1);
        if (takeLine() && !m_event.isEmpty())
            events.append(std::exchange(m_event, {}));
    }
    m_line.append(bytes);
    return events;
}

QByteArray EventReader::finish()
{
    takeLine();
    return std::exchange(m_event, {});
}

bool EventReader::takeLine()
{
    const QByteArray line = std::exchange(m_line, {}).trimmed();
    if (m_framing == Framing::Lines) {
        m_event = line;
        return true;
    }
    if (constexpr QByteArrayView field = "data:"; line.startsWith(field)) {
        if (!m_event.isEmpty())
            m_event.append('\n');
        m_event.append(line.sliced(field.size()).trimmed());
    }
    return line.isEmpty();
}

} // namespace stet
