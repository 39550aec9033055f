#include "cli/command.h"

namespace stet::cli {

JobPtr<ExitCode> ended(Result<ExitCode> result)
{
    return ready<ExitCode>(std::move(result));
}

} // namespace stet::cli
