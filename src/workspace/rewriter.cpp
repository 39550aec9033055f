#include "workspace/rewriter.h"

#include "workspace/rewritesettings.h"
#include "workspace/rewritewording.h"

namespace stet {

Rewriter::Rewriter(Workspace &workspace, Book &book, Range selection)
    : m_workspace(workspace),
      m_book(book),
      m_selection(selection),
      m_trail(std::make_unique<EditTrail>(book.document()))
{
}

rewrite::Plan Rewriter::planFor(const QString &instruction) const
{
    const Speculation speculation = speculationNames.parse(m_workspace.settings().get(speculationSetting))
                                        .value_or(Speculation::Automatic);
    const bool servesOneAtATime = m_workspace.models().provider() == Provider::Ollama;
    return {.text = m_book.document().text(),
            .syntax = m_book.structure().syntax(),
            .selection = range(),
            .instruction = instruction,
            .brief = m_book.briefing().brief(),
            .protection = m_book.protection(),
            .panel = m_workspace.panel(),
            .checks = m_book.proofing().options(),
            .speculates = speculation == Speculation::Always
                          || (speculation == Speculation::Automatic && !servesOneAtATime)};
}

void Rewriter::start(const ClientPtr &client, const rewrite::Plan &plan)
{
    cancel();
    m_selection = plan.selection;
    m_trail = std::make_unique<EditTrail>(m_book.document());
    m_workspace.activity().beginRun(plan.runId, m_book.record());
    m_job = std::make_unique<rewrite::RewriteJob>(client, plan);
    connect(m_job.get(), &rewrite::RewriteJob::stageEntered, this, &Rewriter::stageEntered);
    connect(m_job.get(), &rewrite::RewriteJob::retrying, this, &Rewriter::retrying);
    m_job->onFinished(this, [this](Result<rewrite::Outcome> outcome) {
        m_job.reset();
        m_outcome = std::move(*outcome);
        emit finished();
    });
}

void Rewriter::cancel()
{
    m_job.reset();
    m_outcome.reset();
}

Result<void> Rewriter::check(const Edits &changes) const
{
    Q_ASSERT(m_outcome && m_outcome->proposal);
    const rewrite::Proposal &proposal = *m_outcome->proposal;
    const QString &text = m_book.document().text();
    if (range().of(text) != proposal.original)
        return fail(ErrorCode::Stale,
                    tr("You have changed these words since. Undo brings the rewrite back."));
    // The writer may have protected more, or less, since it was proposed.
    if (const QString words = rewrite::findBreach(m_book.protection(), text, range(), changes);
        !words.isEmpty())
        return fail(ErrorCode::Forbidden, wording::whyHeld(words));
    return {};
}

Result<Range> Rewriter::accept(const Edits &changes)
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
