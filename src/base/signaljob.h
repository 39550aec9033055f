#pragma once

#include "base/job.h"

namespace stet {

/// Finishes when a signal is next emitted.
class SignalJob final : public Job<void> {
public:
    template<typename Sender, typename Signal>
    SignalJob(const Sender *sender, Signal signal)
    {
        connect(sender, signal, this, [this] { finish({}); });
    }
};

} // namespace stet
