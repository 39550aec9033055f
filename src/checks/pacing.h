#pragma once

#include "manuscript/manuscript.h"

namespace stet {

/// How long a chapter is, and how much of it is talk.
struct Pace {
    qsizetype words = 0;
    qsizetype dialogueWords = 0;

    [[nodiscard]] int dialoguePercent() const
    {
        return words == 0 ? 0 : qRound(100.0 * double(dialogueWords) / double(words));
    }

    friend bool operator==(const Pace &, const Pace &) = default;
};

/// One for each of the manuscript's chapters. Safe to call from any thread.
[[nodiscard]] QList<Pace> measurePacing(const Manuscript &manuscript);

} // namespace stet
