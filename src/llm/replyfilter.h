#pragma once

#include <QString>

namespace stet {

/// Takes from a streaming reply what models put around their answer: a leading `<think>` block, and
/// a code fence. The result does not depend on where the stream is split.
class ReplyFilter {
public:
    /// Returns as much of the answer as is certain by now.
    [[nodiscard]] QString feed(QStringView piece);

private:
    enum class State { Start, Thinking, FenceLabel, Fenced, Plain };

    /// Returns false if it needs more text to go on.
    bool passPreamble();
    bool passStart();

    State m_state = State::Start;
    QString m_held;
};

} // namespace stet
