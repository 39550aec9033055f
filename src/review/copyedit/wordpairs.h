#pragma once

#include <QString>

namespace stet {

// How two English words are related, whatever book they stand in. All but the last take keys: see keyOf().

/// At most two letters apart, or one in a short word; or related in one of the ways below.
[[nodiscard]] bool lookAlike(const QString &a, const QString &b);

/// As "walk" and "walked", "took" and "taken", or "throwed" and "threw".
[[nodiscard]] bool areFormsOfOneWord(const QString &a, const QString &b);

/// An irregular word with a regular ending, such as "catched".
[[nodiscard]] bool isMadeRegular(const QString &word);

/// As "past" and "passed".
[[nodiscard]] bool areOftenConfused(const QString &a, const QString &b);

/// As "toward" and "towards".
[[nodiscard]] bool areBothRight(const QString &a, const QString &b);

/// As "web site" and "website", or "well known" and "well-known".
[[nodiscard]] bool areJoinedDifferently(const QString &a, const QString &b);

} // namespace stet
