#pragma once

#include "llm/sendpreview.h"
#include "story/modelcontext.h"
#include "story/story.h"

#include <list>

namespace stet {

/// Which sections of a story to have read, and by what model.
struct StoryTask {
    StoryPtr story;
    QList<qsizetype> sections;
    ModelInfo model;

    /// Whether to show the prompts, or only to count them among the requests that follow.
    enum class Listing { Shown, Counted };
    void estimate(SendPreview &preview, Listing listing = Listing::Shown) const;
};

struct StoryOutcome {
    StoryPtr story;
    int read = 0;
    int failed = 0;               ///< With those never reached.
    std::optional<Error> trouble; ///< Why the last of them failed.
    bool isStopped = false;       ///< The trouble would befall any other request too.

    /// Empty if every section was read.
    [[nodiscard]] QString caveat() const;
};

/// Reads sections in order, and stores each as it is done. It never fails: the outcome says what went wrong.
class StoryJob final : public Job<StoryOutcome> {
    Q_OBJECT

public:
    StoryJob(ModelContext context, StoryTask task);
    ~StoryJob() override;

signals:
    /// As each section is begun, counted from 1.
    void progressed(int section, int sections);
    void retrying(const stet::RetryWait &wait);

private:
    class Reader;

    void proceed();
    void take(qsizetype index, const Result<SectionReading> &reading);

    ModelContext m_work;
    StoryTask m_task;
    StorySections m_sections;
    StoryOutcome m_outcome;
    int m_begun = 0;
    int m_failuresInARow = 0;
    qsizetype m_atOnce = 1;
    std::list<std::unique_ptr<Reader>> m_readers;
    JobPtr<StoryPtr> m_making;
};

} // namespace stet
