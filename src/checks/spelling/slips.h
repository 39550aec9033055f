#pragma once

#include <QStringList>

namespace stet {

/// Whether one letter added, dropped or changed, or two neighbours swapped, turns `a` into `b`.
[[nodiscard]] bool isOneSlipApart(QStringView a, QStringView b);

/// What `word` may have been before the commonest slips: letters swapped, doubled or left single.
[[nodiscard]] QStringList undoCommonSlips(QStringView word);

/// What an English word in lower case may have been before any one slip, the commonest slips first.
[[nodiscard]] QStringList undoAnySlip(QStringView word);

} // namespace stet
