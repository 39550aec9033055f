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
        // Italics on one of the words are meant, as in "can *not*".
        const bool isStressed = std::ranges::any_of(prose.terms(match.phrase), [&](const Term &term) {
            return term.isWord() && term.isEmphasised && !prose[match.phrase.start].isEmphasised;
        });
        if (isName || isStressed)
            continue;
        QString text = match.explanation.isEmpty() ? reason : translatedData(match.explanation);
        findings.push_back({prose.rangeOf(match.phrase), text.replace("%1", prose.quote(match.phrase)),
                            match.wording ? reword(prose, match.phrase, *match.wording) : Edits()});
    }
    return findings;
}

} // namespace stet
