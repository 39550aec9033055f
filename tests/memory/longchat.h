#pragma once

#include "memory/recall.h"
#include "support/await.h"
#include "support/jsonanswer.h"
#include "support/plantedfacts.h"

namespace stet::test {

/// A conversation of 100 turns of about 300 tokens, held to 4,000, with ten facts that the writer tells once.
struct LongChat {
    LongChat(Talk talk, memory::SummarizerSetup setup)
    {
        using namespace memory;
        const QObject listener;
        if (setup.client) {
            QObject::connect(setup.client.get(), &ModelClient::callRecorded, &listener,
                             [this](const CallRecord &call) {
                                 ++summaryCalls;
                                 sent += estimateTokens(call.prompt) + estimateTokens(call.reply);
                             });
        }
        const auto summarizer = makeSummarizer(std::move(setup));
        const auto facts = talk.plant(100);
        Turns turns;
        Summary summary;
        for (int i = 0; i < 100; ++i) {
            const Remark question{Speaker::Writer, talk.say(100, facts.value(i).sentence)};
            const Budget budget{.tokens = 4000, .reserved = estimateTokens(transcribe({{{question}}}))};
            const auto recalled =
                await(*recall(turns, summary, budget, *summarizer), std::chrono::minutes(30));
            failures += !recalled || recalled->summary.caveat != summary.caveat;
            summary = recalled ? recalled->summary : summary;
            turns.append({{question}});
            const QString prompt = present(summary) + "\n\n" + transcribe(turns.sliced(summary.turns));
            largest = std::max(largest, estimateTokens(prompt));
            sent += estimateTokens(prompt);
            unabridged += estimateTokens(transcribe(turns));
            factsKept = Talk::countIn(prompt, facts);
            factsRecent = Talk::countIn(transcribe(turns.sliced(summary.turns)), facts);
            turns.last().remarks.append({Speaker::Assistant, talk.say(195)});
        }
    }

    [[nodiscard]] double saving() const { return 1 - double(sent) / double(unabridged); }

    qint64 largest = 0;
    qint64 sent = 0; ///< With the summarizer's own prompts and replies.
    qint64 unabridged = 0;
    int summaryCalls = 0;
    int failures = 0;
    qsizetype factsKept = 0;   ///< In the last prompt.
    qsizetype factsRecent = 0; ///< Of those, in the turns that it has whole.
};

/// As long a summary as is allowed, which is the dearest.
[[nodiscard]] inline Answer longestSummary(const Chat &)
{
    return jsonAnswer({{"summary", Talk(1).say(500)}});
}

} // namespace stet::test
