#pragma once

#include "base/result.h"
#include "text/edit.h"

namespace stet {

struct SearchQuery {
    QString pattern;
    QString replacement; ///< With a regular expression, `\1` or `$1` is a group, and `\n` a line break.
    bool matchesCase = false;
    bool wholeWords = false;
    bool isRegularExpression = false;
};

/// Every match, each with the text that would replace it. In a plain search a straight quotation mark also
/// finds a curly one, and a space also finds a no-break space or a line wrap.
[[nodiscard]] Result<Edits> search(const QString &text, const SearchQuery &query);

/// The copy of `words` that starts nearest to `position`, for a link into a text that has since been edited.
[[nodiscard]] std::optional<Range> findNearest(QStringView text, QStringView words, qsizetype position);

} // namespace stet
