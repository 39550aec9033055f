#include "cli/command.h"

namespace stet::cli {
namespace {

class LoadingJob final : public Job<OpenDocument *> {
public:
    explicit LoadingJob(OpenDocument &document)
    {
        connect(&document.keeper(), &NoteKeeper::loaded, this, [this, &document] { finish(&document); });
        document.load();
        if (document.keeper().isLoaded())
            finish(&document);
    }
};

} // namespace

JobPtr<OpenDocument *> loaded(OpenDocument &document)
{
    return std::make_unique<LoadingJob>(document);
}

JobPtr<ExitCode> ended(Result<ExitCode> result)
{
    return std::make_unique<ReadyJob<ExitCode>>(std::move(result));
}

} // namespace stet::cli
