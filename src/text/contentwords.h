#pragma once

#include <QSet>
#include <QString>
#include <functional>

namespace stet {

/// The words that carry a text's meaning: in lower case, without accents, English endings or small words. A
/// script without spaces gives each pair of neighbouring characters.
using ContentWords = QSet<QString>;
[[nodiscard]] ContentWords contentWords(QStringView text);

/// The words that both have, as a share of those that either has.
[[nodiscard]] double similarity(const ContentWords &a, const ContentWords &b);

/// The sentences that say the most, in their order, with “…” where others were left out. Those with rare
/// words, names and figures count for more, and those with words of `focus` for much more. `sizeOf` measures
/// a text in any unit; the result is no larger than `limit`, and is the text itself if that fits.
[[nodiscard]] QString keySentences(QStringView text, qint64 limit,
                                   const std::function<qint64(QStringView)> &sizeOf,
                                   const ContentWords &focus = {});

} // namespace stet
