#include "checks/rules/rules.h"

namespace stet {

const QList<Rule> &builtinRules()
{
    static const QList<Rule> rules{
        doubledWordsRule(), confusedWordsRule(), spacingRule(),       capitalsRule(),
        hyphensRule(),      spellingRule(),      articlesRule(),      agreementRule(),
        punctuationRule(),  commasRule(),        unpairedMarksRule(), consistencyRule(),
        wordinessRule(),    redundancyRule(),    intensifiersRule(),  clichesRule(),
        hedgesRule(),       filterWordsRule(),   namedFeelingsRule(), unsupportedClaimsRule(),
        echoesRule(),       openingsRule(),      longSentencesRule(), abbreviationsRule(),
    };
    return rules;
}

} // namespace stet
