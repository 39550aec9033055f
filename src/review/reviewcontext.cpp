#include "review/reviewcontext.h"

namespace stet {

std::unique_ptr<ChatJob> ReviewContext::send(ChatRequest request, ReviewProgress::Stage stage) const
{
    std::unique_ptr<ChatJob> chat = client->chat(std::move(request), sectionPlan.model);
    QObject::connect(chat.get(), &ChatJob::sent, chat.get(), [this, stage] { enterStage(stage); });
    QObject::connect(chat.get(), &ChatJob::retrying, chat.get(),
                     [this](const RetryWait &wait) { observer.retrying(wait); });
    return chat;
}

JobPtr<StoryOutcome> ReviewContext::readStory(const StoryTask &task) const
{
    auto job = std::make_unique<StoryJob>(ModelContext{client, plan.cache, plan.runId}, task);
    QObject::connect(job.get(), &StoryJob::progressed, job.get(), [this](int section, int sections) {
        observer.progressed({ReviewProgress::Stage::ReadingStory, section, sections});
    });
    QObject::connect(job.get(), &StoryJob::retrying, job.get(),
                     [this](const RetryWait &wait) { observer.retrying(wait); });
    return job;
}

void ReviewContext::store(StoredSection &section) const
{
    QSet<QString> ids;
    for (const QList<Note> &own : std::as_const(section.notes)) {
        for (const Note &note : own)
            ids.insert(note.id);
    }
    section.threads.removeIf([&](const Thread &thread) {
        return !ids.contains(QSet<QString>(thread.noteIds.cbegin(), thread.noteIds.cend()));
    });
    if (plan.cache)
        plan.cache->save(sectionPlan.cacheKind, {{section.key, section.pack()}});
}

} // namespace stet
