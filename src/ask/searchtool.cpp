#include "base/backgroundjob.h"
#include "base/tr.h"
#include "llm/modeltext.h"
#include "story/embeddings.h"

namespace stet::ask {
namespace {

struct Passages {
    QList<Piece> pieces;
    QStringList texts;
};

/// A few lines each, never across chapters. So an edit changes only its own chapter's passages, and their
/// vectors.
Passages cutPassages(const Analysis &analysis, const Arguments &arguments)
{
    constexpr qsizetype usualPassage = 600;
    Passages passages;
    qsizetype length = 0;
    for (const PrintedLine &line : linesIn(analysis, wholeOf(analysis.text()))) {
        const qsizetype chapter = chapterAt(analysis.chapters().entries(), line.range.start);
        if (!arguments.covers(chapter))
            continue;
        if (passages.pieces.isEmpty() || passages.pieces.last().chapter != chapter
            || length >= usualPassage) {
            passages.pieces.append({Piece::Kind::Passage, chapter});
            length = 0;
        }
        passages.pieces.last().lines.append(line);
        length += line.text.size();
    }
    for (const Piece &piece : std::as_const(passages.pieces))
        passages.texts.append(joinLines(piece.lines));
    return passages;
}

/// Reciprocal rank fusion, which needs no common scale for BM25 and cosines.
QList<qsizetype> fuseRankings(std::initializer_list<QList<qsizetype>> rankings)
{
    constexpr qsizetype depth = 50;
    constexpr double damping = 60;
    QHash<qsizetype, double> scores;
    QList<qsizetype> fused;
    for (const QList<qsizetype> &ranking : rankings) {
        for (qsizetype rank = 0; rank < std::min(depth, ranking.size()); ++rank) {
            if (!scores.contains(ranking[rank]))
                fused.append(ranking[rank]);
            scores[ranking[rank]] += 1 / (damping + double(rank + 1));
        }
    }
    std::ranges::stable_sort(fused, std::greater(), [&](qsizetype index) { return scores.value(index); });
    return fused;
}

class SearchJob final : public Job<Finding> {
public:
    SearchJob(ToolContext context, const Arguments &arguments)
        : m_toolContext(std::move(context)), m_query(arguments.subject)
    {
        m_cutting = inBackground<Passages>(
            [analysis = m_toolContext.analysis, arguments] { return cutPassages(*analysis, arguments); });
        m_cutting->onFinished(this, [this](Result<Passages> passages) {
            m_passages = std::move(*passages);
            m_byWords = m_toolContext.services.index->find(m_passages.texts, m_query);
            m_byWords->onFinished(this, [this](const Result<QList<qsizetype>> &found) { addMeaning(found); });
        });
    }

private:
    void addMeaning(const Result<QList<qsizetype>> &byWords)
    {
        if (!byWords || !m_toolContext.services.embedder || !m_toolContext.services.cache) {
            finish(byWords.map([this](const QList<qsizetype> &order) { return findingOf(order, {}); }));
            return;
        }
        m_byMeaning =
            rankByMeaning(m_toolContext.workFor(m_toolContext.services.embedder), m_passages.texts, m_query);
        m_byMeaning->onFinished(this, [this, order = *byWords](const Result<Nearness> &near) {
            QString caveat;
            if (!near)
                caveat = Tr::tr("The search went by words alone. %1").arg(near.error().message);
            else if (near->missing > 0)
                caveat = Tr::tr(
                    "%Ln passage(s) were searched by words alone. The next search indexes more of them.",
                    nullptr, int(near->missing));
            finish(findingOf(fuseRankings({order, near.value_or(Nearness()).order}), caveat));
        });
    }

    [[nodiscard]] Finding findingOf(const QList<qsizetype> &order, const QString &caveat) const
    {
        constexpr qsizetype mostPassages = 8;
        Finding finding{.caveat = caveat};
        for (const qsizetype index : order.mid(0, mostPassages)) {
            Piece piece = m_passages.pieces[index];
            piece.title = piece.chapter < 0 ? Tr::tr("Outside the numbered text")
                                            : m_toolContext.analysis->chapters().titleOf(piece.chapter);
            piece.rank = 3.0 / double(finding.pieces.size() + 3);
            finding.pieces.append(piece);
        }
        if (order.isEmpty())
            finding.pieces.append(
                {.title = Tr::tr("Search"),
                 .facts = Tr::tr("Nothing was found for “%1”.").arg(shortened(m_query, 100))});
        return finding;
    }

    ToolContext m_toolContext;
    QString m_query;
    Passages m_passages;
    JobPtr<Passages> m_cutting;
    JobPtr<QList<qsizetype>> m_byWords;
    JobPtr<Nearness> m_byMeaning;
};

} // namespace

JobPtr<Finding> searchScript(const ToolContext &context, const Arguments &arguments)
{
    return std::make_unique<SearchJob>(context, arguments);
}

} // namespace stet::ask
