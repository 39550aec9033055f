#pragma once

#include <QString>

namespace stet {

/// Takes from a streaming reply what models put around their answer: a leading `<think>` block, and
/// a code fence. The result does not depend on where the stream is split.
class ReplyFilter {
public:
    enum class Fence { Removed, Kept };

    explicit ReplyFilter(Fence fence = Fence::Removed) : m_fence(fence) {}

    /// Returns as much of the answer as is certain by now.
    [[nodiscard]] QString feed(QStringView piece);

    /// What was held back only because it might have begun a preamble.
    [[nodiscard]] QString rest() const { return m_state == State::Start ? m_held : QString(); }

    [[nodiscard]] bool hasThought() const { return m_hasThought; }

private:
    enum class State { Start, Thinking, FenceLabel, Fenced, Plain };

    /// Returns false if it needs more text to go on.
    bool passPreamble();
    bool passStart();

    Fence m_fence;
    State m_state = State::Start;
    QString m_held;
    bool m_hasThought = false;
};

} // namespace stet
