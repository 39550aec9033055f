#include "review/sources/checkssource.h"

#include "base/backgroundjob.h"

namespace stet {

JobPtr<QStringList> startChecks(const ReviewContext &context)
{
    JobPtr<CheckReport> checking = inBackground<CheckReport>([plan = context.plan] {
        return checkManuscript(plan.analysis->manuscript(), plan.scope, advisorIds(plan.advisors),
                               plan.checks);
    });
    return mapped<CheckReport, QStringList>(std::move(checking),
                                            [&context](const Result<CheckReport> &report) {
                                                for (Note note : report->notes)
                                                    context.notes.offer(note);
                                                return report->warnings;
                                            });
}

} // namespace stet
