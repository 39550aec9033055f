#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/json.h"
#include "cli/modelwork.h"
#include "manuscript/markdown.h"
#include "text/codepoints.h"
#include "workspace/controllers/rewritecontroller.h"
#include "workspace/controllers/rewritewording.h"

namespace stet::cli {
namespace {

/// All that the writer should know before using the result, but for a failure.
QStringList rewriteWarnings(const rewrite::Outcome &outcome)
{
    QStringList warnings = outcome.warnings;
    if (const auto &proposal = outcome.proposal) {
        if (!proposal->heldBy.isEmpty())
            warnings.append(wording::whyHeld(proposal->heldBy));
        for (const rewrite::Drift &drift : proposal->drifts)
            warnings.append(drift.text());
    }
    return warnings;
}

Json deliberationAsJson(const rewrite::Deliberation &deliberation)
{
    Json json{{"critic", orNull(deliberation.faults)},
              {"reader", {}},
              {"perspectives", Json::array()},
              {"hindsight", {}}};
    if (const auto &reading = deliberation.readerView)
        json["reader"] = {{"takeaway", reading->takeaway}, {"misreadings", reading->misreadings}};
    for (const auto &[advisor, text] : deliberation.views)
        json["perspectives"].push_back({{"advisor", advisor}, {"view", text}});
    if (const auto &hindsight = deliberation.hindsight)
        json["hindsight"] = {{"revised", hindsight->ordersRevision},
                             {"reason", hindsight->reason},
                             {"orders", hindsight->orders}};
    return json;
}

Json driftsAsJson(const rewrite::Proposal &proposal)
{
    Json drifts = Json::array();
    for (const auto &[kind, before, after] : proposal.drifts)
        drifts.push_back(
            {{"kind", detailKindNames[kind]}, {"before", orNull(before)}, {"after", orNull(after)}});
    return drifts;
}

Json otherVersionsAsJson(const rewrite::Outcome &outcome)
{
    Json versions = Json::array();
    for (const rewrite::Proposal &other : outcome.others) {
        if (other.heldBy.isEmpty())
            versions.push_back({{"replacement", other.text()},
                                {"added", other.additionsAmong(other.changes)},
                                {"guard", driftsAsJson(other)}});
    }
    return versions;
}

QString rewriteAsJson(const rewrite::Plan &plan, const rewrite::Outcome &outcome)
{
    const CodePoints codePoints(plan.text);
    const Range range = codePoints.fromUnits(plan.selection);
    const rewrite::Estimate estimate = outcome.estimate.value_or(rewrite::Estimate());
    const rewrite::Proposal proposal = outcome.proposal.value_or(rewrite::Proposal());
    Json changes = Json::array();
    for (const Edit &edit : outcome.replacement() ? proposal.changes : Edits()) {
        const Range place = codePoints.fromUnits(edit.range.shifted(plan.selection.start));
        changes.push_back(
            {{"range_start", place.start}, {"range_end", place.end}, {"replacement", edit.text}});
    }
    QStringList warnings = rewriteWarnings(outcome);
    if (outcome.failure)
        warnings.append(outcome.failure->message);
    return toText(
        {{"run_id", plan.runId},
         {"route", outcome.estimate ? Json(rewrite::routeNames[estimate.route]) : Json()},
         {"reason", orNull(estimate.reason)},
         {"alternative", orNull(estimate.alternative)},
         {"constraints", estimate.constraints},
         {"range_start", range.start},
         {"range_end", range.end},
         {"replacement", orNull(outcome.replacement())},
         {"changes", changes},
         {"held_by", orNull(proposal.heldBy)},
         {"added", proposal.additionsAmong(proposal.changes)},
         {"guard", driftsAsJson(proposal)},
         {"other_versions", otherVersionsAsJson(outcome)},
         {"deliberation", outcome.deliberation ? deliberationAsJson(*outcome.deliberation) : Json()},
         {"error", outcome.failure ? Json(outcome.failure->fullText()) : Json()},
         {"warnings", warnings}});
}

/// The route with its reason, and the findings if there are any.
QStringList rewriteAccount(const rewrite::Outcome &outcome)
{
    QStringList lines;
    if (const auto &estimate = outcome.estimate; estimate && !outcome.failure) {
        lines.append(Tr::tr("%1. %2").arg(wording::routeTitle(estimate->route), estimate->reason).trimmed());
        if (!estimate->alternative.isEmpty())
            lines.append(Tr::tr("Instead: %1").arg(estimate->alternative));
    }
    if (const auto &proposal = outcome.proposal) {
        for (const QString &addition : proposal->additionsAmong(proposal->changes))
            lines.append(Tr::tr("Added: “%1”").arg(addition));
    }
    for (const rewrite::Proposal &other : outcome.others) {
        if (other.heldBy.isEmpty())
            lines.append(Tr::tr("Or: %1").arg(other.text().simplified()));
    }
    for (const auto &[speaker, remarks] :
         wording::findings(outcome.deliberation.value_or(rewrite::Deliberation())))
        lines.append(Tr::tr("%1: %2").arg(speaker, remarks.join(u' ')));
    return lines;
}

void printRewrite(const Invocation &call, const rewrite::Plan &plan, const rewrite::Outcome &outcome)
{
    const auto replacement = outcome.replacement();
    const QStringList account = rewriteAccount(outcome);
    if (call.format == Format::Json) {
        call.console.print(rewriteAsJson(plan, outcome));
    } else if (call.format == Format::Markdown && !outcome.failure) {
        call.console.print("# " + Tr::tr("Rewrite") + u'\n');
        if (replacement)
            call.console.print("> " + replacement->trimmed().replace(u'\n', QString("\n> ")) + u'\n');
        for (const QString &line : account + rewriteWarnings(outcome))
            call.console.print("- " + escapeMarkdown(line));
    } else {
        // Standard output holds the new words alone, so that a script can use them as they are.
        for (const QString &line : account)
            call.console.tell(line);
        if (replacement)
            call.console.print(*replacement);
    }
    for (const QString &warning : rewriteWarnings(outcome))
        call.console.warn(warning);
}

class RewriteRun final : public Job<ExitCode> {
public:
    RewriteRun(const Invocation &call, Book &book, const ClientPtr &client, Range selection)
        : m_call(call), m_controller(book.rewriteController())
    {
        m_controller.select(selection);
        m_plan = m_controller.planFor(call.parser.value("instruction"));
        if (const Result<void> usable = m_plan.check(); !usable) {
            finish(fail(usable.error()));
            return;
        }
        m_plan.speculates = m_plan.speculates && !call.parser.isSet("no-speculation");
        m_plan.wantsOthers = call.parser.isSet("other-versions");
        connect(&m_controller, &RewriteController::stageEntered, this,
                [this](rewrite::Stage stage) { m_call.console.tell(wording::progress(stage) + u'…'); });
        connect(&m_controller, &RewriteController::retrying, this,
                [this](const RetryWait &wait) { modelwork::tellRetry(m_call, wait); });
        connect(&m_controller, &RewriteController::finished, this, &RewriteRun::conclude);
        if (!client || !client->permission() || m_plan.isWhollyProtected()) {
            m_controller.start(client, m_plan); // It sends nothing, and says why.
            return;
        }
        m_preview = rewrite::previewRewrite(client, m_plan);
        m_preview->onFinished(this, [this, client](const Result<SendPreview> &preview) {
            if (preview)
                modelwork::announce(m_call, client->choice(), *preview);
            m_controller.start(client, m_plan);
        });
    }

private:
    void conclude()
    {
        const rewrite::Outcome &outcome = *m_controller.outcome();
        printRewrite(m_call, m_plan, outcome);
        if (outcome.failure)
            finish(fail(*outcome.failure));
        else
            finish(outcome.replacement() && outcome.warnings.isEmpty() ? ExitCode::Done : ExitCode::Partial);
    }

    const Invocation &m_call;
    RewriteController &m_controller;
    rewrite::Plan m_plan;
    JobPtr<SendPreview> m_preview;
};

JobPtr<ExitCode> proposeRewrite(const Invocation &call)
{
    if (!call.parser.isSet("range") || !call.parser.isSet("instruction")) {
        return ended(fail(ErrorCode::BadInput, Tr::tr("A rewrite needs both --range and --instruction."),
                          Tr::tr("See stet rewrite --help.")));
    }
    const auto book = call.workspace.open(call.arguments.first());
    const auto selection = book.and_then([&](Book *opened) {
        return modelwork::parseRange(call.parser.value("range"), opened->document().text());
    });
    if (!selection)
        return ended(fail(selection.error()));
    return chain<ClientPtr, ExitCode>(
        modelwork::prepare(call, **book), [&call, book, selection](const ClientPtr &client) {
            return std::make_unique<RewriteRun>(call, **book, client, *selection);
        });
}

} // namespace

Command rewriteCommand()
{
    return {.name = "rewrite",
            .summary = Tr::tr("Propose a rewrite of a passage, checked against the original."),
            .arguments = {"FILE"},
            .options = {{"range", Tr::tr("The passage, in code points."), "START:END"},
                        {"instruction", Tr::tr("What to do, such as “Tighten”."), "TEXT"},
                        {"other-versions", Tr::tr("Ask for up to two more versions in the same call.")},
                        {"no-speculation", Tr::tr("Do not draft until the risk has been estimated.")}},
            .run = proposeRewrite};
}

} // namespace stet::cli
