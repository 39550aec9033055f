#pragma once

#include "review/reviewjob.h"
#include "support/await.h"
#include "support/nochecks.h"

namespace stet::test {

/// With the built-in checks off.
[[nodiscard]] inline ReviewPlan planFor(const QString &text, const QStringList &advisors)
{
    return {.analysis = std::make_shared<Analysis>(text),
            .scope = wholeOf(text),
            .advisors = choosePanel(builtinAdvisors(), advisors).value(),
            .checks = noChecks()};
}

[[nodiscard]] inline ReviewPlan withChecks(ReviewPlan plan)
{
    plan.checks.disabledRules.clear();
    return plan;
}

/// A review under way, with the cards that a window would be showing.
struct ReviewRun final : ReviewObserver {
    ReviewRun(const std::shared_ptr<ModelClient> &client, ReviewPlan plan)
    {
        if (client) {
            QObject::connect(client.get(), &ModelClient::callRecorded, &context,
                             [this](const CallRecord &record) { calls.append(record); });
        }
        job = std::make_unique<ReviewJob>(client, std::move(plan), *this);
        job->onFinished(&context, [this](Result<ReviewResult> delivered) { result = std::move(delivered); });
    }

    /// `meanwhile` runs on every turn of the event loop.
    const Result<ReviewResult> &finish(
        const std::function<void()> &meanwhile = [] {},
        std::chrono::seconds deadline = std::chrono::seconds(60))
    {
        const auto isOver = [&] {
            meanwhile();
            return result.has_value();
        };
        if (!waitUntil(isOver, deadline))
            qFatal("A review never finished");
        return *result;
    }

    void noteFound(const Note &note) override
    {
        cards.removeIf([&](const Note &card) { return card.id == note.id; });
        cards.append(note);
    }

    void notesWithdrawn(const QStringList &ids) override
    {
        withdrawn += cards.removeIf([&](const Note &note) { return ids.contains(note.id); });
    }
    void threadFound(const Thread &thread) override { threads.insert(thread.id, thread); }
    void progressed(const ReviewProgress &now) override { progress.append(now); }
    void retrying(const RetryWait &wait) override { waits.append(wait); }

    /// Whether the cards are the result's notes, each once.
    [[nodiscard]] bool cardsMatchResult() const
    {
        return std::ranges::is_permutation(cards, *result ? (*result)->notes : QList<Note>());
    }

    QList<Note> cards;
    qsizetype withdrawn = 0;
    QHash<QString, Thread> threads;
    QList<ReviewProgress> progress;
    QList<RetryWait> waits;
    QList<CallRecord> calls;
    std::optional<Result<ReviewResult>> result;
    QObject context;
    JobPtr<ReviewResult> job;
};

} // namespace stet::test
