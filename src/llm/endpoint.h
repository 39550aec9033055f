#pragma once

#include "llm/callqueue.h"
#include "llm/providers/adapter.h"

namespace stet {

/// What a client's jobs share. Nothing outside this module sees it.
struct Endpoint {
    Endpoint(Clock &time, ModelChoice chosen, Access granted, std::shared_ptr<CallQueue> shared,
             std::function<void(const CallRecord &)> recorder);

    /// Reads a failing status, with the body and the headers that came with it.
    [[nodiscard]] Fault faultOf(const HttpReply &reply) const;

    /// These word a failure for the writer, and keep the key out of it.
    [[nodiscard]] Error explain(Fault fault) const;
    [[nodiscard]] Error explain(const HttpReply &reply) const;
    [[nodiscard]] Error explain(const Error &networkError) const;

    /// A request whose answer is one JSON object.
    [[nodiscard]] JobPtr<QJsonObject> fetch(const HttpRequest &request);

    void learn(const Abilities &found);

    /// Passes on what has not been said before.
    void concede(const QStringList &concessions);

    Clock &clock;
    const ModelChoice choice;
    const Access access;
    const std::function<void(const CallRecord &)> record;
    std::function<void(const QString &requestId)> discard;
    std::function<void(const Abilities &)> remember;
    std::function<void(const QString &concession)> announce;
    const std::unique_ptr<Adapter> adapter;
    Transport transport;
    const std::shared_ptr<CallQueue> queue;

    Abilities abilities;
    std::optional<Description> description;
    QStringList conceded;
};

} // namespace stet
