#pragma once

#include "base/tr.h"
#include "checks/checks.h"
#include "checks/phrases.h"

#include <functional>

namespace stet {

/// What a rule has to say about some words.
struct Finding {
    Range range;
    QString reason;
    Edits edits; ///< Counted from the start of the text. None for a comment.
};

using Findings = std::vector<Finding>;

/// What a rule is given.
struct Draft {
    const Prose &prose;
    Range scope;      ///< Findings outside it are dropped, so a rule need heed it only to save work.
    QString language; ///< As chosen or detected; may be empty.
    const CheckOptions &options;
};

/// One built-in check. Each has an entry in `rules.cpp` and, if it needs code, a file beside that.
struct Rule {
    enum class Kind {
        Error, ///< Wrong whoever says it.
        Usage, ///< Wrong in the writer's own voice, but a character may speak so.
        Style, ///< A matter of taste, and never raised about someone else's words.
    };
    enum class Languages { English, All };

    QString id; ///< Stored in notes and settings, so it never changes.
    QString name;
    QString summary;
    QStringList advisors; ///< Those that it suits, the best first.
    Kind kind = Kind::Style;
    Languages languages = Languages::English;
    /// Fails if it lacks something, such as a dictionary.
    std::function<Result<Findings>(const Draft &)> check;
};

/// Errors before matters of style. Where one advisor's edits would clash, the earlier rule speaks.
[[nodiscard]] const QList<Rule> &builtinRules();

/// A finding for each match of a list, with `reason` unless the list has its own explanation.
/// In either, `%1` stands for the words that were found.
[[nodiscard]] Findings findPhrases(const Prose &prose, const PhraseList &list, const QString &reason = {});

} // namespace stet
