#pragma once

#include "story/analysis.h"
#include "story/modelcontext.h"

namespace stet {

inline constexpr qsizetype longestChapterSummary = 400;

struct ChapterSummary {
    qsizetype chapter = 0;
    QByteArray key; ///< Of the chapter's text alone, so the summary outlasts a change to any other.
    QString text;   ///< Empty until a model has written it.
    QStringList threads;
};

using ChapterSummaries = QList<ChapterSummary>;

struct Summaries {
    ChapterSummaries chapters;
    QString caveat; ///< Why some have no text.
};

struct ChapterSummaryTask {
    AnalysisPtr analysis;
    ChapterIndexes chapters;
    ModelInfo model;
    qint64 promptTokens = 0;
    qint64 replyTokens = 0;
    QString (*abridge)(const Analysis &, qsizetype chapter, qint64 tokens) = nullptr;
};

/// Gives the stored summaries and, if the context has a client, has up to a dozen more written.
[[nodiscard]] JobPtr<Summaries> summarizeChapters(ModelContext context, ChapterSummaryTask task);

struct PlotThread {
    QString name;
    ChapterIndexes chapters;
};

/// Joins the names that have most of their words in common. The longest thread comes first.
[[nodiscard]] QList<PlotThread> threadsOf(const ChapterSummaries &summaries);

} // namespace stet
