#include "support/printing.h"
#include "support/scriptedrewrite.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "workspace/activity/activityreport.h"
#include "workspace/controllers/rewritecontroller.h"

namespace stet::test::tst_rewriter {

using namespace std::chrono_literals;

/// A rewrite of the wordy passage in a workspace, at a server that takes calls side by side.
struct Desk : WorkspaceFixture {
    explicit Desk(const QString &route) : script{.route = route, .survive = {"Ines"}}
    {
        compatible.setup().key.clear();
        compatible.setResponder([this](const Chat &chat) { return held(script(chat)); });
        const ModelChoice choice = compatible.choice();
        workspace->models().setOptions({choice.provider, choice.model, choice.baseUrl.toString()});
    }

    void start()
    {
        const rewrite::Plan plan = controller.planFor("Tighten.");
        runId = plan.runId;
        controller.start(await(*workspace->models().clientFor(compatible.choice(), "key")).value(), plan);
    }

    /// Answers a second after each of these numbers of calls has arrived.
    [[nodiscard]] bool answer(const QList<qsizetype> &arrivals)
    {
        for (const qsizetype count : arrivals) {
            if (!waitUntil([&] { return compatible.chats().size() == count; }))
                return false;
            clock.advance(1s);
            compatible.release();
        }
        return waitUntil([&] { return !controller.isRunning(); });
    }

    [[nodiscard]] Run run() { return await(*workspace->activity().run(runId)).value(); }

    /// The calls of each tier.
    [[nodiscard]] QString tiers()
    {
        QStringList all;
        for (const Tier &tier : tiersOf(run())) {
            QStringList purposes;
            std::ranges::transform(tier.calls, std::back_inserter(purposes), &CallRecord::purpose);
            purposes.sort();
            all.append(purposes.join(u'+'));
        }
        return all.join(u' ');
    }

    RewriteScript script;
    ModelServer compatible{Provider::Compatible};
    Book &opened = open(wordyPassage.toUtf8());
    Document &document = opened.document();
    RewriteController &controller = [this]() -> auto & {
        opened.rewriteController().select(wholeOf(wordyPassage));
        return opened.rewriteController();
    }();
    QString runId;
};

class RewriterTest : public QObject {
    Q_OBJECT

private slots:
    void aProposalFollowsEditsGoesStaleAndIsOneUndoStep()
    {
        Desk desk("direct");
        desk.start();
        desk.document.type({{{0, 0}, "Zero. "}});
        QVERIFY(desk.answer({2}));
        const Edits changes = desk.controller.outcome()->proposal->changes;
        desk.document.change("Typing", {{{10, 13}, "bay"}});
        QCOMPARE(desk.controller.accept(changes).error().code, ErrorCode::Stale);
        desk.document.undoStack().undo();

        desk.opened.storedBrief().setBrief({.protectedTerms = {"made her way"}});
        QCOMPARE(desk.controller.accept(changes).error().code, ErrorCode::Forbidden);
        VERIFY_OK(desk.controller.check(changes.first(1)));
        desk.opened.storedBrief().setBrief({});

        QCOMPARE(desk.controller.accept(changes).value(), wholeOf(desk.script.draft).shifted(6));
        QCOMPARE(desk.document.text(), "Zero. " + desk.script.draft);
        desk.document.undoStack().undo();
        QCOMPARE(desk.document.text(), "Zero. " + wordyPassage);
    }

    void activityShowsCallsTogetherOnlyIfTheyOverlapped()
    {
        Desk eager("deliberate");
        eager.start();
        QVERIFY(eager.answer({2, 5, 6, 7}));
        QCOMPARE(eager.tiers(), "draft+risk critic+perspectives+simulator hindsight revision");
        const QString report = activity::report(eager.run(), activity::Markup::Markdown);
        QVERIFY(report.contains("Tier 1: 2 calls in parallel")
                && report.contains("Tier 2: 3 calls in parallel"));

        Desk patient("direct");
        patient.workspace->settings().set(speculationSetting, "off");
        patient.start();
        QVERIFY(patient.answer({1, 2}));
        QCOMPARE(patient.tiers(), "risk draft");
    }

    void aDiscardedDraftHasItsRow()
    {
        Desk desk("constrained");
        desk.compatible.setResponder([&](const Chat &chat) {
            return RewriteScript::stepOf(chat) == u"draft" ? desk.script(chat) : held(desk.script(chat));
        });
        desk.start();
        QVERIFY(waitUntil([&] { return desk.run().calls.size() == 1; }));
        QVERIFY(desk.answer({2, 3}));
        const Run run = desk.run();
        const auto discarded = std::ranges::find(run.calls, CallStatus::Discarded, &CallRecord::status);
        QVERIFY(discarded != run.calls.end() && discarded->purpose == u"draft"
                && discarded->tokens->output > 0);
        QVERIFY(activity::report(run, activity::Markup::Markdown).contains("| discarded"));
    }

    void cancellingLeavesARowForEachCall()
    {
        Desk desk("direct");
        desk.start();
        QVERIFY(waitUntil([&] { return desk.compatible.chats().size() == 2; }));
        desk.controller.cancel();
        QCOMPARE(std::ranges::count(desk.run().calls, CallStatus::Cancelled, &CallRecord::status), 2);
    }

    void ollamaGetsNoEarlyDraftUnlessAsked()
    {
        Desk desk("direct");
        desk.chooseServer();
        QVERIFY(!desk.controller.planFor("Tighten.").speculates);
        desk.workspace->settings().set(speculationSetting, "on");
        QVERIFY(desk.controller.planFor("Tighten.").speculates);
    }
};

STET_TEST(RewriterTest)

} // namespace stet::test::tst_rewriter

#include "tst_rewriter.moc"
