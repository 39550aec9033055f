#pragma once

#include "checks/rule.h"

namespace stet::test {

/// For a review whose notes are all to be the model's.
[[nodiscard]] inline CheckOptions noChecks()
{
    static const CheckOptions usual; // Whose dictionaries are loaded once.
    CheckOptions options = usual;
    std::ranges::transform(builtinRules(), std::back_inserter(options.disabledRules), &Rule::id);
    return options;
}

} // namespace stet::test
