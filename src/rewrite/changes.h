#pragma once

#include "text/edit.h"

namespace stet::rewrite {

/// How the writer types, which models do not keep to.
struct Typography {
    bool isHardWrapped = false;
    std::optional<bool> curlsQuotes; ///< Unknown in a text without any.
};

/// Whether most of the text's quotation marks and apostrophes are curly.
[[nodiscard]] std::optional<bool> hasCurlyQuotes(QStringView text);

/// The word edits from `original` to `proposal`, less those that only rewrap a line or restyle a quotation
/// mark, a dash or an ellipsis. New words get the writer's own quotation marks.
[[nodiscard]] Edits findChanges(const QString &original, QString proposal, const Typography &typography);

} // namespace stet::rewrite
