#include "llm/replyjob.h"
#include "review/reviewrun.h"
#include "support/livemodel.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>

#include <cstdio>

using namespace stet;
using namespace stet::test;

namespace {

constexpr std::chrono::hours patience(1);

/// Has the server load the model and forget its last prompt, so that neither way gains from the other.
void warmUp(ModelClient &client)
{
    const ChatRequest request{.prompt = {.instructions = newId(), .task = {{"task", "Hello"}}},
                              .outputTokens = 1};
    std::ignore = await(*client.converse(request, await(*client.describe()).value()), patience);
}

/// Until the first stretch is answered, or the batch gives its first card or ends without one.
double secondsToFirstAnswer(const std::shared_ptr<ModelClient> &client, const QString &text, bool copyEdits)
{
    warmUp(*client);
    ReviewPlan plan = planFor(text, {theProofreader});
    plan.copyEdits = copyEdits;
    QElapsedTimer timer;
    timer.start();
    const ReviewRun run(client, plan);
    if (!waitUntil([&] { return !run.calls.isEmpty() || !run.cards.isEmpty(); }, patience))
        qFatal("The model never answered");
    return double(timer.elapsed()) / 1000;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    SystemClock clock;
    const auto client = liveClient(clock);
    QFile chapter(QCoreApplication::arguments().value(1));
    if (!client || !chapter.open(QIODevice::ReadOnly))
        qFatal("Usage: bench_proofreading CHAPTER, with STET_LIVE_URL and STET_LIVE_MODEL");
    const QString text = QString::fromUtf8(chapter.readAll());

    const double stretch = secondsToFirstAnswer(client, text, true);
    const double card = secondsToFirstAnswer(client, text, false);
    std::printf(
        "On %lld words: first stretch after %.1f s, the batch's first card after %.1f s, ratio %.3f\n",
        qint64(Manuscript(text).words()), stretch, card, stretch / card);
}
