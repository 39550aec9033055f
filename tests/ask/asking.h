#pragma once

#include "ask/askjob.h"
#include "store/textindex.h"
#include "support/await.h"
#include "support/keptresults.h"
#include "support/manualclock.h"
#include "support/saltscript.h"
#include "support/servers/modelserver.h"

namespace stet::test {

/// A conversation about a screenplay, with a scripted model or with none.
struct Asking {
    explicit Asking(std::optional<Provider> provider = {}) : server(provider.value_or(Provider::Ollama))
    {
        inquiry.services = {&index, &cache, provider ? server.client(clock) : nullptr};
    }

    Result<ask::Exchange> ask(const QString &question)
    {
        inquiry.question = question;
        inquiry.analysis = std::make_shared<Analysis>(text, syntax);
        ask::AskJob job(inquiry);
        QObject::connect(&job, &ask::AskJob::progressed, &job,
                         [this](const QString &line) { progress.append(line); });
        QObject::connect(&job, &ask::AskJob::answerGrew, &job,
                         [this](const QString &draft) { drafts.append(draft); });
        return await(job).map([this](const ask::Outcome &outcome) {
            inquiry.conversation.summary = outcome.summary;
            return inquiry.conversation.exchanges.emplace_back(outcome.exchange);
        });
    }

    /// The model's replies: these rounds of calls, the end of its gathering, and its answer.
    void script(const QList<QList<ScriptedCall>> &rounds, const QString &answer = "So it is.")
    {
        for (const QList<ScriptedCall> &calls : rounds)
            server.enqueue({.calls = calls});
        server.enqueue({.text = "DONE"});
        server.enqueue({.text = answer});
    }

    [[nodiscard]] QString lastPrompt() const { return server.chats().last().prompt; }

    ManualClock clock;
    ModelServer server;
    TextIndex index;
    KeptResults cache;
    QString text = saltScript();
    Syntax syntax = Syntax::Fountain;
    ask::Inquiry inquiry{.analysis = std::make_shared<Analysis>(text, syntax)};
    QStringList progress;
    QStringList drafts;
};

/// Counted from 1, in the order in which they were sent.
[[nodiscard]] inline QList<qsizetype> scenesIn(const ask::Exchange &exchange)
{
    QList<qsizetype> numbers;
    for (const ask::Extract &extract : exchange.evidence.extracts) {
        if (extract.chapter >= 0)
            numbers.append(extract.chapter + 1);
    }
    return numbers;
}

} // namespace stet::test
