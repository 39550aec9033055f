#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/checkflags.h"
#include "cli/modelwork.h"
#include "cli/reviewreport.h"
#include "cli/transfer.h"
#include "workspace/controllers/reviewwording.h"

namespace stet::cli {
namespace {

Result<Advisors> panelFromOptions(const Invocation &call)
{
    if (call.parser.isSet("advisors") && call.parser.isSet("panel"))
        return fail(ErrorCode::BadInput, Tr::tr("Give --advisors or --panel, not both."));
    if (call.parser.isSet("panel"))
        return call.workspace.library().findPanel(call.parser.value("panel"));
    if (call.parser.isSet("advisors"))
        return choosePanel(
            call.workspace.advisors(),
            call.parser.values("advisors").join(u',').remove(u' ').split(u',', Qt::SkipEmptyParts));
    return call.workspace.panel();
}

Result<ReviewPlan> planFromOptions(const Invocation &call, Book &book)
{
    const QString &text = book.text();
    const auto panel = panelFromOptions(call);
    if (!panel)
        return fail(panel.error());
    if (QStringView(text).trimmed().isEmpty())
        return fail(ErrorCode::BadInput,
                    Tr::tr("“%1” is empty, so there is nothing to review.").arg(call.arguments.first()));
    const auto scope =
        call.parser.isSet("range") ? modelwork::parseRange(call.parser.value("range"), text) : wholeOf(text);
    if (!scope)
        return fail(scope.error());
    ReviewPlan plan = book.planReview(*panel, *scope);
    plan.discuss = !call.parser.isSet("no-discussion");
    plan.writesLetter = !call.parser.isSet("no-letter");
    plan.wantsLetter = call.parser.isSet("letter");
    if (plan.wantsLetter && !plan.writesLetter)
        return fail(ErrorCode::BadInput, Tr::tr("Give --letter or --no-letter, not both."));
    plan.rereadsUnderBrief = call.parser.isSet("new-brief");
    plan.isFresh = call.parser.isSet("fresh");
    plan.wantsMore = call.parser.isSet("more");
    const auto depth =
        call.parser.isSet("depth") ? depthNames.parse(call.parser.value("depth")) : Depth::Standard;
    if (!depth)
        return fail(ErrorCode::BadInput, Tr::tr("“%1” is not a depth.").arg(call.parser.value("depth")),
                    Tr::tr("Choose from: %1.").arg(u"light, standard, thorough"));
    plan.depth = *depth;
    if (call.parser.isSet("proofreading")) {
        const auto way = proofreadingNames.parse(call.parser.value("proofreading"));
        if (!way)
            return fail(ErrorCode::BadInput,
                        Tr::tr("“%1” is not a way of proofreading.").arg(call.parser.value("proofreading")),
                        Tr::tr("Choose from: %1.").arg(u"batch, copy-edit"));
        plan.copyEdits = way == Proofreading::CopyEdit;
    }
    return CheckFlags::read(call.parser).map([&](const CheckFlags &flags) {
        plan.checks = flags.over(plan.checks);
        return plan;
    });
}

/// Reviews, prints, and waits until the new notes are stored.
class ReviewRun final : public Job<ExitCode> {
public:
    ReviewRun(const Invocation &call, Book &book, const std::shared_ptr<ModelClient> &client, ReviewPlan plan)
        : m_call(call),
          m_book(book),
          m_plan(std::move(plan)),
          m_model(client ? client->choice() : ModelChoice())
    {
        ReviewController &reviewController = book.reviewController();
        connect(&reviewController, &ReviewController::progressChanged, this, &ReviewRun::showProgress);
        connect(&reviewController, &ReviewController::retryScheduled, this,
                [this](const RetryWait &wait) { modelwork::tellRetry(m_call, wait); });
        connect(&reviewController, &ReviewController::finished, this, &ReviewRun::conclude);
        connect(&reviewController, &ReviewController::failed, this,
                [this](const Error &error) { conclude(fail(error)); });
        reviewController.start(client, m_plan);
    }

private:
    void showProgress(const ReviewProgress &progress)
    {
        if (progress.wordsDone != std::exchange(m_wordsDone, progress.wordsDone))
            m_timeLeft = wording::timeLeft(
                progress, std::chrono::seconds(m_started.secsTo(m_call.workspace.clock().now())));
        const QString line = wording::progress(progress) + u'…'
                             + (m_timeLeft.isEmpty() ? m_timeLeft : " (" + m_timeLeft + u')');
        if (m_model.provider != Provider::Builtin && std::exchange(m_progress, line) != line)
            m_call.console.tell(line);
    }

    void conclude(const Result<ReviewResult> &result)
    {
        if (result) {
            const ReviewReport report{m_plan, *result, m_model};
            m_call.console.print(m_call.format == Format::Json
                                     ? reviewAsJson(report, {m_call.workspace, m_call.arguments.first(),
                                                             m_plan.analysis->text()})
                                     : reviewAsProse(report, m_call.format));
            for (const QString &caveat : wording::caveats(*result, m_plan.advisors))
                m_call.console.warn(caveat);
            if (const QString kept = wording::earlierBrief(*result); !kept.isEmpty())
                m_call.console.warn(kept + u' ' + Tr::tr("Give --new-brief to have them read again."));
        }
        m_book.notePersistence().flush();
        m_storing = m_call.workspace.store().settle();
        const auto exitCode = result.map([](const ReviewResult &review) {
            return review.isComplete ? ExitCode::Done : ExitCode::Partial;
        });
        m_storing->onFinished(this, [this, exitCode](const Result<void> &) { finish(exitCode); });
    }

    const Invocation &m_call;
    Book &m_book;
    ReviewPlan m_plan;
    ModelChoice m_model;
    QDateTime m_started = m_call.workspace.clock().now();
    QString m_progress;
    qsizetype m_wordsDone = 0;
    QString m_timeLeft;
    JobPtr<void> m_storing;
};

JobPtr<ExitCode> reviewLoaded(const Invocation &call, Book &book)
{
    const auto plan = planFromOptions(call, book);
    if (!plan)
        return ended(fail(plan.error()));

    const auto proceed = [&call, &book, plan = *plan](const ClientPtr &client) {
        return chain<SendPreview, ExitCode>(
            previewReview(client, plan), [=, &call, &book](const SendPreview &preview) {
                if (const auto end = modelwork::endBeforeSending(call, client, preview))
                    return ended(*end);
                return JobPtr<ExitCode>(std::make_unique<ReviewRun>(call, book, client, plan));
            });
    };
    return chain<ClientPtr, ExitCode>(call.workspace.models().client(), proceed);
}

JobPtr<ExitCode> review(const Invocation &call)
{
    for (const Error &problem : call.workspace.library().problems())
        call.console.warn(problem.fullText());
    return chain<Input, ExitCode>(openArgument(call),
                                  [&call](const Input &input) { return reviewLoaded(call, *input.book); });
}

} // namespace

Command reviewCommand()
{
    return {.name = "review",
            .summary = Tr::tr("Review a text or a Word file, and store the notes for the window."),
            .arguments = {"FILE"},
            .options =
                QList<QCommandLineOption>{
                    {"advisors", Tr::tr("Up to six ids, with commas between them."), "IDS"},
                    {"panel", Tr::tr("A named panel, such as Fiction, instead of --advisors."), "NAME"},
                    {"range", Tr::tr("Review only this stretch, in code points."), "START:END"},
                    {"depth", Tr::tr("How much advice on style: light, standard or thorough."), "DEPTH"},
                    {"more", Tr::tr("Ask advisors who reached their limit for new points.")},
                    {"proofreading", Tr::tr("How the Proofreader reads: batch or copy-edit."), "WAY"},
                    {"no-discussion", Tr::tr("Do not have the advisors answer each other.")},
                    {"letter", Tr::tr("End with an editorial letter on the text as it is, however short.")},
                    {"no-letter", Tr::tr("Write no editorial letter after several sections.")},
                    {"new-brief", Tr::tr("Read again what was read under an earlier brief.")},
                    {"fresh", Tr::tr("Ignore stored results.")},
                    {"dry-run", Tr::tr("Print what would be sent, and send no text.")}}
                + CheckFlags::options(),
            .needsStore = [](const QCommandLineParser &parser) { return !parser.isSet("dry-run"); },
            .run = review};
}

} // namespace stet::cli
