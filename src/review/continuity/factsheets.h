#pragma once

#include "llm/catalogue.h"
#include "llm/request.h"
#include "review/continuity/pairs.h"

/// "An orphan" and "dines with his mother" have no word in common, so only a model can pair them. It is shown
/// what one section says of a subject, beside what the rest of the book says, as statements without their
/// passages.
///
/// Its answer is stored under the section's own facts alone. Of any two facts, the one that changed last has
/// then been held against the other, and an edit costs only its own section's sheets.
namespace stet {

struct FactList {
    struct Line {
        QString id; ///< Of the fact, for as long as it is worded the same.
        QString text;
        bool isOwn = false;
    };

    QByteArray key;
    QString subject;
    QList<Line> lines;
};

/// What one request holds.
struct FactSheet {
    Range section;
    QList<FactList> lists;
};

struct Screening {
    QList<FactPair> pairs;   ///< Those that a model has picked.
    QList<FactSheet> sheets; ///< Those that it has yet to see, of the sections that overlap the scope.
};

[[nodiscard]] Screening planScreening(const Story &story, Range scope, const ModelInfo &model,
                                      const QHash<QByteArray, QByteArray> &stored);

inline constexpr qint64 usualScreeningTokens = 40;

[[nodiscard]] ChatRequest screeningRequest(const FactSheet &sheet, const ModelInfo &model);

/// An entry for each of the sheet's lists, as planScreening() reads it.
[[nodiscard]] ResultCache::Entries readSuspects(const QJsonObject &reply, const FactSheet &sheet);

} // namespace stet
