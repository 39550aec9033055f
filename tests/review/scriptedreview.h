#pragma once

#include "review/reviewrun.h"
#include "support/manualclock.h"
#include "support/servers/modelserver.h"

namespace stet::test {

/// A scripted server, a client of it, and a clock that skips the pauses between retries.
struct ScriptedReview {
    explicit ScriptedReview(Provider provider = Provider::Ollama) : server(provider) {}

    ReviewRun &start(ReviewPlan plan) { return run.emplace(server.client(clock), std::move(plan)); }

    const Result<ReviewResult> &finish()
    {
        return run->finish([this] {
            if (pauses.size() < run->waits.size()) {
                pauses.append(clock.now().msecsTo(run->waits.last().until));
                clock.advance(std::chrono::milliseconds(pauses.last()));
            }
        });
    }

    const Result<ReviewResult> &review(ReviewPlan plan)
    {
        start(std::move(plan));
        return finish();
    }

    /// How each call ended, as in `failed done`.
    [[nodiscard]] QString endings() const
    {
        QStringList names;
        for (const CallRecord &call : run->calls)
            names.append(callStatusNames[call.status]);
        return names.join(u' ');
    }

    ManualClock clock;
    ModelServer server;
    std::optional<ReviewRun> run;
    QList<qint64> pauses; ///< In milliseconds.
};

inline void addProviderRows()
{
    QTest::addColumn<Provider>("provider");
    for (const Provider provider : servedProviders)
        QTest::newRow(qPrintable(providerNames[provider])) << provider;
}

/// Numbered paragraphs of fifty words each.
[[nodiscard]] inline QString longText(int paragraphs)
{
    QString text;
    for (int i = 1; i <= paragraphs; ++i) {
        text += QString("Entry number%1 of the ledger.").arg(i)
                + QString(" The tide went out and took the harbour along.").repeated(5) + "\n\n";
    }
    return text;
}

} // namespace stet::test
