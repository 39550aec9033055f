#include "checks/rules/rules.h"

namespace stet {

const QList<Rule> &builtinRules()
{
    static const QList<Rule> rules{
        doubledWordsRule(), articlesRule(),      confusedWordsRule(),     wordinessRule(),
        redundancyRule(),   intensifiersRule(),  clichesRule(),           hedgesRule(),
        filterWordsRule(),  namedFeelingsRule(), unsupportedClaimsRule(),
    };
    return rules;
}

} // namespace stet
