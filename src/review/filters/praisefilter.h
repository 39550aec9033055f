#pragma once

#include "review/filters/notefilter.h"

namespace stet {

/// Drops a model's comment that finds no fault. It knows only English, and passes whatever it is unsure of.
class PraiseFilter final : public NoteFilter {
public:
    [[nodiscard]] Outcome judge(const Note &note) const override;
};

} // namespace stet
