#pragma once

#include "llm/json/jsonscanner.h"
#include "llm/tools.h"

#include <QStringList>

namespace stet {

/// A stretch of a prompt, named for the account of what was sent.
struct PromptPart {
    QString name;
    QString text;
};

/// What a model is told, in the order that lets requests about one text share a cache.
struct Prompt {
    QString instructions;     ///< The same for every request.
    QList<PromptPart> shared; ///< The same for every request about one text.
    QList<PromptPart> task;

    [[nodiscard]] QString sharedText() const;
    [[nodiscard]] QString taskText() const;

    /// All of it, as the model reads it.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QList<PartSize> sizes() const;
    [[nodiscard]] qint64 estimatedTokens() const;
};

/// The JSON that a reply must be. Schemas are kept as text, since models write fields in a schema's
/// order and QJsonObject would sort them.
struct ReplyFormat {
    QByteArray schema;      ///< Sent to hosted and compatible servers, and checked here.
    QByteArray tightSchema; ///< Sent to Ollama, whose cache survives a change of schema.

    QStringList optional; ///< Fields, at any depth, that are not checked, since a reply can do without them.
    QStringList watched;  ///< Paths to report as they stream; see JsonScanner.

    /// A compatible server may run a model that never stops, and may reject a schema with bounds. So its
    /// reply is ended here, with ErrorCode::CutOff, once it passes these.
    JsonLimits limits;
};

enum class Priority {
    Background,
    Foreground, ///< The writer is waiting for it.
};

struct ChatRequest {
    QString runId;
    QString purpose; ///< One word for the call record, such as `review`.
    Prompt prompt;
    ReplyFormat format; ///< Without a schema, the reply is plain text.

    /// Not together with a schema. From round to round only `rounds` may change, and only by growing, since
    /// a model's thoughts are signed with all that came before them.
    QList<ToolSpec> tools;
    QList<ToolRound> rounds;

    qint64 outputTokens = 1024; ///< The most that the reply may take.
    bool isCached = false;      ///< Writing to a cache costs extra, so set this only if it will be read.
    /// The reply is to be a near copy of the prompt. So it is written without chance and without a penalty
    /// for repeating, and comes with its `choices` where the server gives them.
    bool copiesText = false;
    Priority priority = Priority::Foreground;
    std::optional<Truncation> truncation; ///< For the call record.

    /// Those of the prompt, with the tools and their rounds.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QList<PartSize> sizes() const;
};

struct EmbedRequest {
    /// Some models are to be told which side of a search a text is on.
    enum class Role { Plain, Query, Passage };

    QString runId;
    QStringList texts;
    Priority priority = Priority::Background;
    Role role = Role::Plain;
};

/// A vector for each text.
using Embeddings = QList<QList<float>>;

/// Errs on the high side for every script, with or without spaces between its words.
[[nodiscard]] qint64 estimateTokens(QStringView text);

} // namespace stet
