#pragma once

#include "base/result.h"

namespace stet::test {

struct PlantingScore {
    int planted = 0;
    int caught = 0;
    int mended = 0; ///< The replacement offered is the word that was there.
};

/// Mistypes about one word in fifty, capitalised or not, so that neither English dictionary knows it,
/// and counts what the Proofreader finds. A slip is a letter swapped, dropped, doubled, added or changed.
[[nodiscard]] Result<PlantingScore> scorePlantedMisspellings(const QString &text);

} // namespace stet::test
