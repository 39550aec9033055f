#pragma once

#include "review/review.h"
#include "story/sections.h"

namespace stet {

/// What a model has said about one section, wherever in the text that now stands.
struct StoredSection {
    QByteArray key; ///< From its text, and from how many sections before it have the same.
    qsizetype length = 0;
    QString edges;                       ///< Its first and last words, for finding it cheaply.
    bool wasCut = false;                 ///< It was one of several.
    QMap<QByteArray, QList<Note>> notes; ///< By advisorKey(), with ranges counted from the section's start.
    /// For each advisor who wrote as many notes as it was allowed, how many that has been in all; else 0.
    QHash<QByteArray, qsizetype> allowanceUsed;
    QHash<QByteArray, QString> briefs; ///< For each advisor, the Brief::key() under which it last read.
    QList<Thread> threads;

    /// Whether the advisor has read it, under another brief than this.
    [[nodiscard]] bool predates(const QString &briefKey, const Advisor &advisor) const;

    [[nodiscard]] QByteArray pack() const;
    [[nodiscard]] static std::optional<StoredSection> unpack(const QByteArray &key, const QByteArray &bytes);
};

inline constexpr qsizetype everyNote = std::numeric_limits<qsizetype>::max();

/// The most notes that an advisor gives on so many words at one asking.
[[nodiscard]] qsizetype allowanceOf(const Advisor &advisor, Depth depth, qsizetype words);

/// A section, with whatever is stored for it.
struct PlannedSection : Section {
    StoredSection stored;

    /// How many notes to ask of the advisor, beyond any that are stored: perhaps none, or `everyNote`.
    [[nodiscard]] qsizetype notesWanted(const ReviewPlan &plan, const Advisor &advisor) const;

    /// Those of `panel` of whom any are wanted.
    [[nodiscard]] Advisors lacking(const ReviewPlan &plan, Advisors panel) const;
};

/// Changes with the model and Stet's prompts, and with nothing else.
[[nodiscard]] QString reviewCacheKind(const ModelChoice &model, Comments comments);

[[nodiscard]] QByteArray advisorKey(const Advisor &advisor);

/// Gives sections what an earlier review stored for them.
class SectionPlanner {
public:
    SectionPlanner() = default;

    /// `entries` are the cache's, the newest first.
    explicit SectionPlanner(const ResultCache::Entries &entries);

    /// Like cutSections(), but a section of an earlier review that is unchanged stays a section. So an edit
    /// costs the one section that holds it, or two if that has outgrown its limit.
    [[nodiscard]] QList<PlannedSection> plan(const Manuscript &manuscript, Range scope, qint64 budget) const;

private:
    [[nodiscard]] QList<Range> findEarlierCuts(const Manuscript &manuscript, Range scope) const;

    QHash<QByteArray, StoredSection> m_byKey;
    QHash<QString, QList<QByteArray>> m_cutByOpening;
};

} // namespace stet
