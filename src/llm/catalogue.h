#pragma once

#include "llm/abilities/abilities.h"
#include "llm/callrecord.h"

#include <QJsonObject>

namespace stet {

/// US dollars for a million tokens.
struct Price {
    double input = 0;
    double output = 0;
    std::optional<double> cacheRead;
    std::optional<double> cacheWrite;

    /// A prompt of more tokens than this multiplies the prices of its whole call. 0 if none does.
    qint64 longPrompt = 0;
    double longInputFactor = 1;
    double longOutputFactor = 1;

    [[nodiscard]] bool isFree() const { return input == 0 && output == 0; }

    /// Unknown if the call used a cache whose price is.
    [[nodiscard]] std::optional<double> of(const TokenCounts &tokens) const;
};

/// What Stet must know of a model to call it.
struct ModelInfo {
    qint64 contextTokens = 0; ///< For the prompt and the reply together.
    qint64 outputTokens = 0;
    QString effort;             ///< The reasoning effort to ask for; empty if the model takes none.
    bool hasCacheMarks = false; ///< It caches only where the request says.
    bool hasTools = true;       ///< As far as is known: its server may yet reject them.
    bool isForwarded = false;   ///< The server passes its requests on to another computer.
    std::optional<Price> price;
    QString queryPrefix; ///< For an embedding model, as is the next.
    QString passagePrefix;
    Abilities abilities;
    bool needsThinkingForSchema = false; ///< Or its server ignores the schema.
};

/// A well-known compatible server.
struct Preset {
    QString name;
    QString address;
    QString keyPage; ///< Where a key is made; empty if it needs none.
};

/// A model that Ollama can download.
struct Suggestion {
    QString model;
    double gigabytes = 0;
};

/// Defaults, limits and prices. docs/models.md describes the file.
class Catalogue {
public:
    /// The one that comes with Stet.
    Catalogue();

    /// The built-in catalogue with the file at `path`, if there is one, laid over it.
    [[nodiscard]] static Result<Catalogue> load(const QString &path);

    /// The model to use when none is named; empty where only the server can say.
    [[nodiscard]] QString defaultModel(Provider provider) const;

    /// `memory` is the computer's, in bytes. It decides the context of Ollama's models.
    [[nodiscard]] ModelInfo lookUp(const ModelChoice &choice, qint64 memory) const;

    /// For providers whose lists mix in models for speech, images and the like.
    [[nodiscard]] bool isChatModel(Provider provider, const QString &model) const;

    /// The chat models that fit in `memory`, the best first.
    [[nodiscard]] QList<Suggestion> suggestions(qint64 memory) const;
    [[nodiscard]] Suggestion suggestedEmbeddingModel() const;

    [[nodiscard]] QList<Preset> presets() const;

private:
    [[nodiscard]] QJsonObject sectionOf(Provider provider) const;
    [[nodiscard]] QJsonObject tierFor(qint64 memory) const;

    QJsonObject m_root;
};

/// In bytes; 0 if the system does not say.
[[nodiscard]] qint64 installedMemory();

} // namespace stet
