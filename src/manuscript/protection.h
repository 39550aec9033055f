#pragma once

#include "text/edit.h"

#include <QStringList>

namespace stet {

/// The words that no advisor, check or rewrite may change. The writer's own typing is not bound by it.
struct Protection {
    QStringList terms; ///< Wherever they stand as whole words, in any case and with any kind of apostrophe.
    QList<Range> passages;

    /// The protected stretches of `text` that overlap `range`, whole and in order.
    [[nodiscard]] QList<Range> placesIn(QStringView text, Range range) const;

    /// The first protected words that the edits would change; empty if there are none.
    [[nodiscard]] QString brokenBy(QStringView text, const Edits &edits) const;
};

} // namespace stet
