#include "workspace/controllers/rewritecontroller.h"

#include "workspace/controllers/rewritewording.h"
#include "workspace/workspace.h"

namespace stet {

void RewriteController::select(Range selection)
{
    cancel();
    m_selection = selection;
    m_trail = std::make_unique<EditTrail>(m_book.document());
}

void RewriteController::deselect()
{
    cancel();
    m_trail.reset();
}

rewrite::Plan RewriteController::planFor(const QString &instruction) const
{
    const Speculation speculation = speculationNames.parse(m_workspace.settings().get(speculationSetting))
                                        .value_or(Speculation::Automatic);
    const bool servesOneAtATime = m_workspace.models().provider() == Provider::Ollama;
    return {.text = m_book.text(),
            .syntax = m_book.analysis().syntax(),
            .withheld =
                findWithheld(m_book.text(), m_book.analysis().syntax(), m_book.checkSettings().comments()),
            .selection = range(),
            .instruction = instruction,
            .brief = m_book.storedBrief().brief(),
            .protection = m_book.protection(),
            .panel = m_workspace.panel(),
            .checks = m_book.checkSettings().options(),
            .speculates = speculation == Speculation::Always
                          || (speculation == Speculation::Automatic && !servesOneAtATime),
            .wantsOthers = true};
}

void RewriteController::start(const ClientPtr &client, const rewrite::Plan &plan)
{
    select(plan.selection);
    m_workspace.activity().beginRun(plan.runId, m_book.record());
    m_job = std::make_unique<rewrite::RewriteJob>(client, plan);
    connect(m_job.get(), &rewrite::RewriteJob::stageEntered, this, &RewriteController::stageEntered);
    connect(m_job.get(), &rewrite::RewriteJob::retrying, this, &RewriteController::retrying);
    m_job->onFinished(this, [this](Result<rewrite::Outcome> outcome) {
        m_job.reset();
        m_outcome = std::move(*outcome);
        emit finished();
    });
}

void RewriteController::cancel()
{
    m_job.reset();
    m_outcome.reset();
}

Result<void> RewriteController::check(const Edits &changes) const
{
    Q_ASSERT(m_outcome && m_outcome->proposal);
    const rewrite::Proposal &proposal = *m_outcome->proposal;
    const QString &text = m_book.text();
    if (range().of(text) != proposal.original)
        return fail(ErrorCode::Stale,
                    tr("You have changed these words since. Undo brings the rewrite back."));
    // The writer may have protected more, or less, since it was proposed.
    if (const QString words = rewrite::findBreach(m_book.protection(), text, range(), changes);
        !words.isEmpty())
        return fail(ErrorCode::Forbidden, wording::whyHeld(words));
    return {};
}

Result<Range> RewriteController::accept(const Edits &changes)
{
    return check(changes).map([&] {
        const Range before = range();
        const qsizetype length = applyEdits(m_outcome->proposal->original, changes).size();
        const Edits edits = shiftEdits(changes, before.start);
        m_book.document().change(tr("Rewrite"), edits);
        return Range{before.start, before.start + length};
    });
}

} // namespace stet
