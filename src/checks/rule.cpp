#include "checks/rule.h"

#include "checks/rewording.h"

namespace stet {

Findings findPhrases(const Prose &prose, const PhraseList &list, const QString &reason)
{
    Findings findings;
    for (const PhraseMatch &match : list.findIn(prose)) {
        // A capital inside the sentence makes the words a name or a title, as in "the Free Gift Company".
        const bool isName = std::ranges::any_of(prose.terms(match.phrase), [](const Term &term) {
            return term.isCapitalised && !term.opensSentence && !term.isDisplay && term.key != u"i"
                   && !term.key.startsWith(u"i'");
        });
        if (isName)
            continue;
        QString text = match.explanation.isEmpty() ? reason : translatedData(match.explanation);
        findings.push_back({prose.rangeOf(match.phrase), text.replace("%1", prose.quote(match.phrase)),
                            match.wording ? reword(prose, match.phrase, *match.wording) : Edits()});
    }
    return findings;
}

} // namespace stet
