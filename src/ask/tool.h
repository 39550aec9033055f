#pragma once

#include "ask/piece.h"

#include "base/searchindex.h"

#include "manuscript/note.h"
#include "story/modelcontext.h"

namespace stet::ask {

/// What a tool may read or write. Nothing writes the text.
enum class Resource {
    Text = 0x1,
    Notes = 0x2,
    Summaries = 0x4, ///< Stet's own store of them, and of the next.
    Vectors = 0x8,
};
Q_DECLARE_FLAGS(Resources, Resource)
Q_DECLARE_OPERATORS_FOR_FLAGS(Resources)

/// What lies beyond the manuscript. All of it belongs to the main thread, and all but the index may be null.
struct Services {
    SearchIndex *index = nullptr;
    ResultCache *cache = nullptr;
    std::shared_ptr<ModelClient> client;
    std::shared_ptr<ModelClient> embedder;
};

/// What a tool works with.
struct ToolContext {
    AnalysisPtr analysis;
    QList<Note> notes; ///< The open ones, with their authors by name.
    Services services;
    QString runId;
    ModelInfo model;
    qint64 promptTokens = 0; ///< The most that a request may take, by estimateTokens().
    std::function<void(const QString &progress)> report;

    [[nodiscard]] ModelContext workFor(std::shared_ptr<ModelClient> client) const
    {
        return {std::move(client), services.cache, runId, report};
    }
};

/// A call's arguments, checked and with its chapters looked up.
struct Arguments {
    ChapterIndexes chapters; ///< Empty if none were given.
    QString subject;         ///< The name, the query or the quote.
    QString comment;

    [[nodiscard]] bool covers(qsizetype chapter) const
    {
        return chapters.isEmpty() || chapters.contains(chapter);
    }
};

struct Finding {
    QList<Piece> pieces;
    std::optional<Note> note; ///< To be left on the text.
    QString caveat;           ///< What fell short, for the writer.
};

struct Tool {
    QString name;
    Resources reads;
    Resources writes;
    JobPtr<Finding> (*run)(const ToolContext &, const Arguments &);
    QString (*describe)(const ChapterList &, const Arguments &); ///< As progress: "Reading scene 5".

    [[nodiscard]] bool conflictsWith(const Tool &other) const
    {
        return writes.testAnyFlags(other.reads | other.writes) || reads.testAnyFlags(other.writes);
    }
};

[[nodiscard]] const QList<ToolSpec> &toolSpecs();

/// A call that can be run. The errors are worded for the model that made it.
struct BoundCall {
    const Tool *tool = nullptr;
    Arguments arguments;
};
[[nodiscard]] Result<BoundCall> bindCall(const ToolCall &call, const ChapterList &chapters);

/// The most chapters that one call reads line by line.
inline constexpr qsizetype mostChaptersRead = 8;

// The tools that need only the manuscript and its notes. They run on any thread.
[[nodiscard]] Result<Finding> getScene(const Analysis &analysis, const Arguments &arguments);
[[nodiscard]] Result<Finding> getSceneContext(const Analysis &analysis, const Arguments &arguments);
[[nodiscard]] Result<Finding> getCharacterScenes(const Analysis &analysis, const Arguments &arguments);
[[nodiscard]] Result<Finding> analyzePacing(const Analysis &analysis, const Arguments &arguments);
[[nodiscard]] Result<Finding> listNotes(const Analysis &analysis, const QList<Note> &notes,
                                        const Arguments &arguments);
[[nodiscard]] Result<Finding> addNote(const Analysis &analysis, const QList<Note> &notes,
                                      const Arguments &arguments);

// Those that use the services.
[[nodiscard]] JobPtr<Finding> searchScript(const ToolContext &context, const Arguments &arguments);
[[nodiscard]] JobPtr<Finding> getPlotThreads(const ToolContext &context, const Arguments &arguments);

} // namespace stet::ask
