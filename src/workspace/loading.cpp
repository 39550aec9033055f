#include "workspace/loading.h"

namespace stet {
namespace {

class LoadingJob final : public Job<OpenDocument *> {
public:
    explicit LoadingJob(OpenDocument &document)
    {
        connect(&document.notePersistence(), &NotePersistence::loaded, this,
                [this, &document] { finish(&document); });
        document.load();
        if (document.notePersistence().isLoaded())
            finish(&document);
    }
};

} // namespace

JobPtr<OpenDocument *> loaded(OpenDocument &document)
{
    return std::make_unique<LoadingJob>(document);
}

} // namespace stet
