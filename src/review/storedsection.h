#pragma once

#include "base/resultcache.h"
#include "llm/provider.h"
#include "manuscript/advisor.h"
#include "manuscript/brief.h"
#include "manuscript/note.h"
#include "review/sections.h"

namespace stet {

/// What a model has said about one section, wherever in the text that now stands.
struct StoredSection {
    QByteArray key; ///< From its text, and from how many sections before it have the same.
    qsizetype length = 0;
    QString edges;                       ///< Its first and last words, for finding it cheaply.
    bool wasCut = false;                 ///< It was one of several.
    QMap<QByteArray, QList<Note>> notes; ///< By advisorKey(), with ranges counted from the section's start.
    QList<Thread> threads;

    [[nodiscard]] QByteArray pack() const;
    [[nodiscard]] static std::optional<StoredSection> unpack(const QByteArray &key, const QByteArray &bytes);
};

/// A section, with whatever is stored for it.
struct PlannedSection : Section {
    StoredSection stored;

    /// Those for whom the model has yet to read it.
    [[nodiscard]] Advisors lacking(Advisors panel) const;
};

/// Changes with the model, the brief and Stet's prompts, and with nothing else.
[[nodiscard]] QString reviewCacheKind(const ModelChoice &model, const Brief &brief);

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
