#pragma once

#include "base/names.h"

#include <QStringList>

#include <optional>

namespace stet {

/// How far a server holds a model to the JSON that is asked for.
enum class SchemaSupport { Enforced, AnyJson, None };
inline constexpr auto schemaSupportNames = enumNames<SchemaSupport>("enforced", "any-json", "none");

/// What has been found out about one model at one server, from the server's description or from its answers.
/// What is absent is not known yet, and is tried.
struct Abilities {
    std::optional<SchemaSupport> schemas;
    std::optional<bool> hasTools;
    std::optional<bool> thinks; ///< Before it answers, out of the same tokens.
    std::optional<bool> hasLogProbabilities;
    std::optional<qint64> contextTokens;
    QStringList rejectedParameters; ///< Those that a request can do without.

    [[nodiscard]] bool takesSchema() const { return !schemas || schemas == SchemaSupport::Enforced; }
    [[nodiscard]] Abilities updatedBy(const Abilities &newer) const;

    [[nodiscard]] QString pack() const;
    /// Whatever cannot be read is not known.
    [[nodiscard]] static Abilities unpack(const QString &packed);

    friend bool operator==(const Abilities &, const Abilities &) = default;
};

/// Nothing for a number that can be no model's context.
[[nodiscard]] std::optional<qint64> statedContext(qint64 tokens);

} // namespace stet
