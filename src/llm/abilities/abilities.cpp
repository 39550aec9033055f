#include "llm/abilities/abilities.h"

#include "base/json.h"
#include "llm/json/jsonvalues.h"

namespace stet {

Abilities Abilities::updatedBy(const Abilities &newer) const
{
    const auto latest = [&](auto field) { return newer.*field ? newer.*field : this->*field; };
    QStringList rejected = rejectedParameters + newer.rejectedParameters;
    rejected.removeDuplicates();
    return {latest(&Abilities::schemas),       latest(&Abilities::hasTools),
            latest(&Abilities::thinks),        latest(&Abilities::hasLogProbabilities),
            latest(&Abilities::contextTokens), rejected};
}

QString Abilities::pack() const
{
    const auto orNull = [](const auto &known) { return known ? Json(*known) : Json(); };
    return QString::fromUtf8(toBytes({{"schemas", schemas ? Json(schemaSupportNames[*schemas]) : Json()},
                                      {"tools", orNull(hasTools)},
                                      {"thinks", orNull(thinks)},
                                      {"logprobs", orNull(hasLogProbabilities)},
                                      {"context", orNull(contextTokens)},
                                      {"rejected", rejectedParameters}}));
}

Abilities Abilities::unpack(const QString &packed)
{
    const QJsonValue fields = parseObject(packed.toUtf8()).value_or(QJsonObject());
    const auto flag = [&](QStringView name) {
        return fields[name].isBool() ? std::optional(fields[name].toBool()) : std::nullopt;
    };
    return {.schemas = schemaSupportNames.parse(fields[u"schemas"].toString()),
            .hasTools = flag(u"tools"),
            .thinks = flag(u"thinks"),
            .hasLogProbabilities = flag(u"logprobs"),
            .contextTokens = statedContext(fields[u"context"].toInteger()),
            .rejectedParameters = fields[u"rejected"].toVariant().toStringList()};
}

std::optional<qint64> statedContext(qint64 tokens)
{
    return tokens >= 256 && tokens <= 100'000'000 ? std::optional(tokens) : std::nullopt;
}

} // namespace stet
