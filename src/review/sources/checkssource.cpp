#include "base/backgroundjob.h"
#include "review/sources/notesource.h"

namespace stet {
namespace {

/// The built-in checks, for the advisors whom no earlier source has served.
class ChecksSource final : public NoteSource {
public:
    JobPtr<void> read(const ReviewContext &context, PlannedSection &section, SectionResult &result) override
    {
        QStringList ids = advisorIds(context.plan.advisors);
        ids.removeIf([&](const QString &id) { return result.statuses.contains(id); });
        if (ids.isEmpty())
            return ready<void>();
        const QList<Note> given = context.notes.notes(section.range);
        for (const QString &id : std::as_const(ids)) {
            const bool hasSpoken = std::ranges::count(given, id, &Note::author) > 0;
            result.statuses[id] = hasChecks(id) ? AdvisorStatus::Fallback
                                  : hasSpoken   ? AdvisorStatus::Unfinished
                                                : AdvisorStatus::NeedsModel;
        }
        context.enterStage(ReviewProgress::Stage::Checking);
        return mapped<CheckReport, void>(
            check(context.plan, ids), [&, this, ids](const Result<CheckReport> &report) {
                if (!m_reports.contains(ids))
                    result.warnings += report->warnings;
                m_reports.insert(ids, *report);
                for (const Note &note : report->notes) {
                    if (section.range == context.plan.scope || section.range.contains(note.mark().start))
                        context.notes.offer(note);
                }
                return Result<void>();
            });
    }

private:
    [[nodiscard]] JobPtr<CheckReport> check(const ReviewPlan &plan, const QStringList &ids) const
    {
        if (m_reports.contains(ids))
            return ready<CheckReport>(m_reports[ids]);
        return inBackground<CheckReport>(
            [=] { return checkManuscript(plan.analysis->manuscript(), plan.scope, ids, plan.checks); });
    }

    /// The checks read the whole manuscript whatever their scope, so they run once for all sections.
    QHash<QStringList, CheckReport> m_reports;
};

} // namespace

std::unique_ptr<NoteSource> makeChecksSource()
{
    return std::make_unique<ChecksSource>();
}

} // namespace stet
