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
