#pragma once

#include "review/review.h"
#include "workspace/settings.h"

namespace stet {

/// Where the writer has agreed that their text may go.
class Consent {
public:
    explicit Consent(Settings &settings) : m_settings(settings) {}

    /// Before text first leaves this computer for a place, and before any unusually large run.
    [[nodiscard]] bool isNeeded(const ModelChoice &choice, const ReviewPreview &preview) const;

    /// Covers later runs of usual size to the same place.
    void give(const ModelChoice &choice, const ReviewPreview &preview);

private:
    Settings &m_settings;
};

/// Where the text would go, how much of it, and at what estimated cost.
[[nodiscard]] QString describeSending(const ModelChoice &choice, const ReviewPreview &preview);

} // namespace stet
