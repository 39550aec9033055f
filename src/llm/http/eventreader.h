#pragma once

#include <QByteArrayList>

namespace stet {

enum class Framing {
    Lines,           ///< Each line is an event.
    ServerSentEvents ///< An event is the `data:` lines before a blank one.
};

/// Cuts a stream into events, as bytes, since a packet may end inside a character.
class EventReader {
public:
    explicit EventReader(Framing framing) : m_framing(framing) {}

    [[nodiscard]] QByteArrayList feed(QByteArrayView bytes);

    /// What the stream left unterminated. It may be whole, or cut anywhere.
    [[nodiscard]] QByteArray finish();

    [[nodiscard]] qsizetype pendingBytes() const { return m_line.size() + m_event.size(); }

private:
    /// Returns whether the line ends an event.
    bool takeLine();

    Framing m_framing;
    QByteArray m_line;
    QByteArray m_event;
};

} // namespace stet
