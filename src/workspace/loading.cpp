#include "workspace/loading.h"

namespace stet {
namespace {

class LoadingJob final : public Job<Book *> {
public:
    explicit LoadingJob(Book &book)
    {
        connect(&book.notePersistence(), &NotePersistence::loaded, this, [this, &book] { finish(&book); });
        book.load();
        if (book.notePersistence().isLoaded())
            finish(&book);
    }
};

} // namespace

JobPtr<Book *> loaded(Book &book)
{
    return std::make_unique<LoadingJob>(book);
}

} // namespace stet
