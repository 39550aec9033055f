#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "workspace/activity/activityreport.h"

namespace stet::test::tst_activity {

using namespace std::chrono_literals;

const QDateTime noon(QDate(2026, 3, 1), QTime(12, 0));

CallRecord callBetween(int fromSecond, int toSecond, const QString &purpose = "review")
{
    return {.runId = "run",
            .purpose = purpose,
            .started = noon.addSecs(fromSecond),
            .ended = noon.addSecs(toSecond)};
}

QString startReview(WorkspaceFixture &test, Book &book)
{
    test.chooseServer();
    ReviewPlan plan = book.planReview(test.workspace->panel(), wholeOf(book.document().text()));
    plan.isFresh = true;
    plan.copyEdits = false;
    book.reviewController().start(await(*test.workspace->models().client()).value(), plan);
    return plan.runId;
}

Run reviewed(WorkspaceFixture &test, Book &book)
{
    const QString id = startReview(test, book);
    if (!waitUntil([&] { return !book.reviewController().isRunning(); }))
        qFatal("The review never ended");
    return await(*test.workspace->activity().run(id)).value();
}

/// Whether the bytes are anywhere in Stet's files, in use or not.
bool homeHolds(WorkspaceFixture &test, const QByteArray &bytes)
{
    test.pass(0ms);
    const QStringList names = QDir(test.scratch.path("home")).entryList(QDir::Files);
    return std::ranges::any_of(
        names, [&](const QString &name) { return test.scratch.read("home/" + name).contains(bytes); });
}

class ActivityTest : public QObject {
    Q_OBJECT

private slots:
    void aRowHoldsAllOfARecordAndKeepsUnknownApartFromZero()
    {
        WorkspaceFixture test;
        ActivityLog &log = test.workspace->activity();
        log.setKeepsText(true);
        const CallRecord full{"run",
                              "request",
                              "review",
                              Provider::OpenAi,
                              "it's a model",
                              2,
                              noon,
                              noon.addMSecs(5),
                              noon.addMSecs(9),
                              CallStatus::SchemaError,
                              "Why.",
                              TokenCounts{9, 3, 2, 1},
                              true,
                              true,
                              {{"task", 40, 10}},
                              Truncation{3, 900},
                              0.25,
                              -0.5,
                              "Prompt",
                              "Reply"};
        CallRecord partial = callBetween(1, 2);
        partial.tokens = TokenCounts{.input = 7};
        partial.isCacheCounted = false;
        const QList<CallRecord> calls{full, partial, callBetween(3, 4)};
        log.beginRun("run");
        for (const CallRecord &call : calls)
            log.record(call);
        test.restart();
        QCOMPARE(await(*test.workspace->activity().run("run")).value().calls, calls);
        QCOMPARE(await(*test.workspace->activity().run("other")).error().code, ErrorCode::BadInput);
    }

    void tiersFollowRealOverlap()
    {
        const Run run{.started = noon,
                      .calls = {callBetween(12, 13, "e"), callBetween(0, 2, "a"), callBetween(2, 6, "b"),
                                callBetween(7, 10, "d"), callBetween(3, 8, "c")}};
        QStringList tiers;
        for (const Tier &tier : tiersOf(run)) {
            tiers.append(QString());
            for (const CallRecord &call : tier.calls)
                tiers.last() += call.purpose;
        }
        QCOMPARE(tiers, QStringList({"a", "bcd", "e"}));
        // The span of the three, not the twelve seconds that they add up to.
        QCOMPARE(activity::tierTitle(tiersOf(run)[1]), "Tier 2: 3 calls in parallel, 8.0 s");
    }

    void anUnknownCostIsNeverShownAsZero()
    {
        const auto costCell = [](const QList<std::optional<double>> &costs) {
            Run run{.started = noon};
            for (const auto &cost : costs)
                run.calls.emplace_back(callBetween(0, 1)).cost = cost;
            return activity::runsTable({run}).rows.first().last();
        };
        QCOMPARE(costCell({std::nullopt}), "unknown");
        QCOMPARE(costCell({0.0, std::nullopt}), "unknown");
        QCOMPARE(costCell({0.5, std::nullopt}), "≥ $0.5000");
        QCOMPARE(costCell({0.0}), "$0.00");
        QCOMPARE(costCell({0.00002}), "< $0.0001");
    }

    void totalsGoByTheDayOfEachCall()
    {
        const Run run{.started = noon,
                      .calls = {callBetween(0, 1), callBetween(2, 3), callBetween(86400, 86401)}};
        const QList<DayTotals> days = totalsByDay({run});
        QCOMPARE(days.size(), 2);
        QCOMPARE(days[0].day, QDate(2026, 3, 2));
        QCOMPARE(days[1].totals.calls, 2);
    }

    void namesStayTextInTheExport()
    {
        Run run{.id = "run", .document = "/a/<b>|*c*.md", .started = noon, .calls = {callBetween(0, 1)}};
        run.calls.first().error = "![x](http://127.0.0.1/)\n# y";
        const QString markdown = activity::report(run, activity::Markup::Markdown)
                                 + activity::overview({run}, activity::Markup::Markdown);
        QVERIFY(markdown.contains(R"(\<b\>\|\*c\*)"));
        QVERIFY(!markdown.contains("<b>") && !markdown.contains("![x]") && !markdown.contains("\n# y"));
    }

    void callsOfTwoDocumentsGoUnderTheirOwnRuns()
    {
        WorkspaceFixture test;
        Book &first = test.open("One boat.", "one.md");
        Book &second = test.open("Two boats.", "two.md");
        test.server.enqueue(held({}));
        const QString cancelled = startReview(test, first);
        QVERIFY(waitUntil([&] { return test.server.isHolding(); }));
        test.server.enqueue({.trouble = Trouble::Overloaded});
        const QString retried = startReview(test, second);
        test.workspace->close(first);
        QVERIFY(waitUntil([&] {
            test.clock.advance(test.server.chats().size() == 2 ? 100ms : 0ms);
            return !second.reviewController().isRunning();
        }));

        const QList<Run> runs = await(*test.workspace->activity().runs()).value();
        QCOMPARE(runs.size(), 2);
        QVERIFY(runs[0].id == retried && runs[0].document.endsWith("two.md"));
        QCOMPARE(runs[0].calls.size(), 2);
        QCOMPARE(runs[0].calls.last().attempt, 2);
        QCOMPARE(runs[1].id, cancelled);
        QCOMPARE(runs[1].calls.first().status, CallStatus::Cancelled);
    }

    void textIsKeptOnlyWhileThatIsTurnedOn()
    {
        WorkspaceFixture test;
        Book &book = test.open("The quokka slept.");
        QVERIFY(reviewed(test, book).calls.first().prompt.isEmpty());
        QVERIFY(!homeHolds(test, "[1] The quokka"));

        test.workspace->activity().setKeepsText(true);
        QVERIFY(reviewed(test, book).calls.first().prompt.contains("[1] The quokka"));
        QVERIFY(homeHolds(test, "[1] The quokka"));
        test.workspace->activity().setKeepsText(false);
        QVERIFY(!homeHolds(test, "[1] The quokka"));
    }

    void forgettingADocumentLeavesNoTraceOfIt()
    {
        WorkspaceFixture test;
        test.workspace->activity().setKeepsText(true);
        const QString kept = reviewed(test, test.open("The wombat woke.", "kept.md")).id;
        Book &book = test.open("The quokka slept.", "diary.md");
        test.workspace->addRecentFile(book.source().path());
        test.server.enqueue(panelAnswer({{"skeptic", {{"quokka", {}, "Why a quokka?"}}}}));
        reviewed(test, book);
        book.notePersistence().flush();
        QVERIFY(homeHolds(test, "Why a quokka?") && homeHolds(test, "diary.md"));
        test.server.enqueue(held({}));
        startReview(test, book);
        QVERIFY(waitUntil([&] { return test.server.isHolding(); }));

        book.setForgottenOnClose(true);
        test.workspace->close(book);
        QVERIFY(!homeHolds(test, "quokka"));
        const QList<Run> runs = await(*test.workspace->activity().runs()).value();
        QVERIFY(runs.size() == 1 && runs.first().id == kept);
        const auto texts = test.workspace->store().run<int>(
            [](Database &database) { return database.value("SELECT count(*) FROM texts").toInt(); });
        QCOMPARE(await(*texts).value(), 1);
        test.restart();
        QVERIFY(!homeHolds(test, "diary.md"));
        QCOMPARE(test.scratch.read("diary.md"), "The quokka slept.");
    }

    void turningOfflineModeOnStopsWhatIsBeingSent()
    {
        WorkspaceFixture test;
        Book &book = test.open("One boat.");
        test.server.enqueue(held({}));
        startReview(test, book);
        QVERIFY(waitUntil([&] { return test.server.isHolding(); }));
        test.workspace->models().setOffline(true);
        QVERIFY(waitUntil([&] {
            return !book.reviewController().isRunning() && test.server.http().openConnections() == 0;
        }));
        QCOMPARE(test.server.chats().size(), 1);

        test.restart();
        QCOMPARE(reviewed(test, test.reopen()).calls.first().status, CallStatus::Done);
        QVERIFY(test.server.chats().last().body[u"model"].toString().endsWith(":local"));
    }

    void allModelsOfOneOllamaShareItsQueue()
    {
        WorkspaceFixture test;
        test.server.setup().models.append({.name = "vectors", .embeds = true});
        test.server.enqueue(held(panelAnswer({})));
        startReview(test, test.open("One boat."));
        QVERIFY(waitUntil([&] { return test.server.isHolding(); }));

        ModelChoice embedder = test.server.choice();
        embedder.model = "vectors";
        ModelService &models = test.workspace->models();
        test.workspace->activity().beginRun("embedding");
        const auto embedding = await(*models.clientFor(embedder)).value()->embed({"embedding", {"Salt."}});
        VERIFY_OK(await(
            *models.listModels(embedder))); // Time enough for it to have been sent, were it not waiting.
        test.clock.advance(5s);
        test.server.release();
        VERIFY_OK(await(*embedding));
        const Run run = await(*test.workspace->activity().run("embedding")).value();
        QCOMPARE(run.started.secsTo(run.calls.first().started), 5);
    }
};

STET_TEST(ActivityTest)

} // namespace stet::test::tst_activity

#include "tst_activity.moc"
