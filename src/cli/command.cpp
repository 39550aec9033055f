#include "cli/command.h"

namespace stet::cli {

JobPtr<ExitCode> ended(Result<ExitCode> result)
{
    return std::make_unique<ReadyJob<ExitCode>>(std::move(result));
}

} // namespace stet::cli
