#pragma once

#include "llm/sendpreview.h"
#include "workspace/settings/settings.h"

namespace stet {

/// Where the writer has agreed that their text may go.
class Consent {
public:
    explicit Consent(Settings &settings) : m_settings(settings) {}

    /// Before text first leaves this computer for a place, and before any unusually large run.
    [[nodiscard]] bool isNeeded(const ModelChoice &choice, const SendPreview &preview) const;

    /// Covers later runs of usual size to the same place.
    void give(const ModelChoice &choice, const SendPreview &preview);

private:
    Settings &m_settings;
};

/// Where the text would go, how much of it, and at what estimated cost.
[[nodiscard]] QString describeSending(const ModelChoice &choice, const SendPreview &preview);

} // namespace stet
