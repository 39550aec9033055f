#include "review/reviewtotals.h"

#include "base/tr.h"

namespace stet {

namespace {

/// An advisor's status over two stretches of the text.
AdvisorStatus combined(AdvisorStatus a, AdvisorStatus b)
{
    if (a == b)
        return a;
    const auto isCovered = [](AdvisorStatus status) {
        return status == AdvisorStatus::Done || status == AdvisorStatus::Fallback;
    };
    return isCovered(a) && isCovered(b) ? AdvisorStatus::Fallback : AdvisorStatus::Unfinished;
}

void putInTextOrder(ReviewResult &result)
{
    std::ranges::stable_sort(result.notes, {}, [](const Note &note) {
        return note.isPlaced() ? note.mark().start : std::numeric_limits<qsizetype>::max();
    });
    QHash<QString, qsizetype> places;
    for (const Note &note : std::as_const(result.notes))
        places.insert(note.id, places.size());
    std::ranges::stable_sort(result.threads, {},
                             [&](const Thread &thread) { return places.value(thread.noteIds.first()); });
}

void recordStatus(ReviewResult &result, const Advisor &advisor, AdvisorStatus status)
{
    result.statuses[advisor.id] = combined(result.statuses.value(advisor.id, status), status);
    result.isComplete = result.isComplete && status == AdvisorStatus::Done;
}

} // namespace

void ReviewTotals::add(const Section &section, const SectionResult &result)
{
    ++m_added;
    m_hasResult = m_hasResult || !result.statuses.isEmpty();
    m_warnings.insert(section.range.start, result.warnings);

    m_sum.threads += result.threads;
    m_sum.withMore += result.withMore;
    m_sum.coverage.underEarlierBrief += result.isUnderEarlierBrief;

    m_sum.isComplete = m_sum.isComplete && result.isComplete;

    bool isRead = true;
    for (const Advisor &advisor : m_plan.advisors) {
        AdvisorStatus status = result.statuses.value(advisor.id, AdvisorStatus::Unfinished);
        if (!m_hasModel && status == AdvisorStatus::Fallback)
            status = AdvisorStatus::Done; // The checks are what was asked for.
        isRead = isRead && (status == AdvisorStatus::Done || !m_hasModel);
        recordStatus(m_sum, advisor, status);
    }
    if (isRead) {
        ++(result.isReused && m_hasModel ? m_sum.coverage.reused : m_sum.coverage.reviewed);
        m_sum.coverage.wordsRead += section.words;
    }
}

ReviewResult ReviewTotals::total(const QList<PlannedSection> &sections, const QList<Note> &notes) const
{
    ReviewResult result = m_sum;
    result.notes = notes;
    for (const Advisor &advisor : m_added < sections.size() ? m_plan.advisors : Advisors())
        recordStatus(result, advisor, AdvisorStatus::Unfinished);

    Coverage &coverage = result.coverage;
    for (const Section &section : sections) {
        ++coverage.sections;
        coverage.words += section.words;
        for (const QString &warning : m_warnings.value(section.range.start))
            result.warnings.append(
                sections.size() == 1
                    ? warning
                    : Tr::tr("Section %1: %2").arg(QString::number(coverage.sections), warning));
    }
    coverage.failed = coverage.sections - coverage.reviewed - coverage.reused;
    putInTextOrder(result);
    return result;
}

} // namespace stet
