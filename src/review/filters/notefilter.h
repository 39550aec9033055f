#pragma once

#include "manuscript/note.h"

namespace stet {

/// A test that every note of a review must pass, whatever its source.
class NoteFilter {
public:
    enum class Outcome {
        Pass,
        Hold, ///< Its edit is shown as a proposal, which cannot be accepted.
        Drop,
        RuleOut, ///< It is dropped, and the writer is told how many were.
    };

    virtual ~NoteFilter() = default;
    [[nodiscard]] virtual Outcome judge(const Note &note) const = 0;
};

} // namespace stet
