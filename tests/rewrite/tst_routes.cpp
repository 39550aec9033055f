#include "rewrite/rewritejob.h"
#include "support/await.h"
#include "support/manualclock.h"
#include "support/scriptedrewrite.h"
#include "support/testprogram.h"

namespace stet::test::tst_routes {

using namespace rewrite;

/// A rewrite of the wordy passage at a scripted server, with its calls as they were recorded.
struct Trial {
    explicit Trial(const QString &route, Provider provider = Provider::Compatible) : server(provider)
    {
        static const CheckOptions checks;
        script.route = route;
        script.survive = QStringList{"Ines", "words that are not there"};
        plan.checks = checks;
        server.setResponder([this](const Chat &chat) { return script(chat); });
        QObject::connect(client.get(), &ModelClient::callRecorded, &server,
                         [this](const CallRecord &call) { calls.append(call); });
        QObject::connect(client.get(), &ModelClient::callDiscarded, &server, [this](const QString &id) {
            for (CallRecord &call : calls)
                call.status = call.requestId == id ? CallStatus::Discarded : call.status;
        });
    }

    [[nodiscard]] Outcome run() const
    {
        RewriteJob job(client, plan);
        return await(job).value();
    }

    [[nodiscard]] QStringList steps() const
    {
        QStringList all;
        std::ranges::transform(server.chats(), std::back_inserter(all), &RewriteScript::stepOf);
        return all;
    }

    [[nodiscard]] QString promptOf(const QString &step) const
    {
        return server.chats().at(steps().indexOf(step)).prompt;
    }

    [[nodiscard]] qsizetype count(CallStatus status) const
    {
        return std::ranges::count(calls, status, &CallRecord::status);
    }

    /// Qt keeps a connection on which it has sent nothing, for the next request.
    [[nodiscard]] bool hasOpenRequest()
    {
        return std::ranges::any_of(server.http().findChildren<Exchange *>(), [](const Exchange *exchange) {
            return !exchange->request().method.isEmpty();
        });
    }

    ManualClock clock;
    QList<CallRecord> calls;
    RewriteScript script;
    ModelServer server;
    std::shared_ptr<ModelClient> client = server.client(clock);
    Plan plan{.text = "Before it.\n\n" + wordyPassage + "\n\nAfter it.",
              .selection = wholeOf(wordyPassage).shifted(12),
              .instruction = "Tighten.",
              .brief = {.topics = {{Topic::Audience, "Islanders."}}},
              .panel = choosePanel(builtinAdvisors(), {"line_editor", "skeptic"}).value()};
};

class RoutesTest : public QObject {
    Q_OBJECT

    static void addRoutes()
    {
        const RewriteScript script;
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<int>("calls"); // Without speculation.
        QTest::newRow("direct") << "direct" << script.draft << 2;
        QTest::newRow("constrained") << "constrained" << script.constrainedDraft << 2;
        QTest::newRow("deliberate") << "deliberate" << script.revision << 7;
        QTest::newRow("refuse") << "refuse" << "" << 1;
    }

private slots:
    void speculationChangesNeitherRouteNorResult_data() { addRoutes(); }

    void speculationChangesNeitherRouteNorResult()
    {
        QFETCH(QString, route);
        QFETCH(QString, replacement);
        QFETCH(int, calls);
        for (const Provider provider : servedProviders) {
            Trial eager(route, provider);
            Trial patient(route, provider);
            patient.plan.speculates = false;
            const Outcome early = eager.run();
            const Outcome late = patient.run();
            QCOMPARE(patient.server.rejections() + late.warnings + early.warnings, QStringList());
            QCOMPARE(routeNames[late.estimate.value().route], route);
            QCOMPARE(late.replacement().value_or(QString()), replacement);
            QCOMPARE(patient.count(CallStatus::Done), calls);
            QCOMPARE(eager.count(CallStatus::Done), calls);
            QVERIFY(early.estimate == late.estimate && early.deliberation == late.deliberation);
            QCOMPARE(early.replacement(), late.replacement());
        }
    }

    void destroyingTheJobLeavesNoRequestRunningAndNoRowMissing_data() { addRoutes(); }

    void destroyingTheJobLeavesNoRequestRunningAndNoRowMissing()
    {
        QFETCH(QString, route);
        bool hasFinished = false;
        for (int turns = 0; !hasFinished; ++turns) {
            Trial trial(route);
            auto job = std::make_unique<RewriteJob>(trial.client, trial.plan);
            job->onFinished(this, [&](const Result<Outcome> &) { hasFinished = true; });
            QVERIFY(waitUntil([&, left = turns]() mutable { return left-- <= 0 || hasFinished; }));
            job.reset();
            const qsizetype recorded = trial.calls.size();

            // Whatever is still on its way arrives before this probe, and would be left hanging.
            trial.server.setResponder([](const Chat &) { return held({}); });
            VERIFY_OK(await(*trial.server.client(trial.clock)->listModels()));
            QVERIFY(waitUntil([&] { return !trial.hasOpenRequest(); }));
            QCOMPARE(trial.calls.size(), recorded);
            QVERIFY(recorded >= trial.server.chats().size());
        }
    }

    void aDraftThatEndsFirstWaitsForTheEstimateAndIsDiscarded()
    {
        for (const QString &route : QStringList{"constrained", "refuse"}) {
            Trial trial(route);
            trial.script.overrides.insert("risk", held(jsonAnswer({{"reason", ""},
                                                                   {"route", route},
                                                                   {"survive", QJsonArray{"Ines"}},
                                                                   {"alternative", ""}})));
            RewriteJob job(trial.client, trial.plan);
            QVERIFY(
                waitUntil([&] { return trial.count(CallStatus::Done) == 1 && trial.server.isHolding(); }));
            trial.server.release();
            const Outcome outcome = await(job).value();
            QVERIFY(outcome.replacement() != trial.script.draft);
            QCOMPARE(outcome.estimate->alternative.isEmpty(), route != "refuse");
            QCOMPARE(trial.calls.first().status, CallStatus::Discarded);
            QVERIFY(trial.calls.first().tokens->output > 0);
        }
    }

    void aDraftStillRunningIsCancelled()
    {
        Trial trial("constrained");
        trial.script.overrides.insert("draft", held({}));
        QCOMPARE(trial.run().replacement(), trial.script.constrainedDraft);
        QCOMPARE(trial.count(CallStatus::Discarded), 1);
        QVERIFY(waitUntil([&] { return !trial.hasOpenRequest(); }));
        QVERIFY(trial.promptOf("constrained").contains("- \"Ines\"")
                && !trial.promptOf("constrained").contains("not there"));
    }

    void theThreeAreHeardAtOnceAndHindsightHearsThemAll()
    {
        Trial trial("deliberate");
        trial.script.verdict = "pass";
        trial.server.setResponder([&](const Chat &chat) { return held(trial.script(chat)); });
        RewriteJob job(trial.client, trial.plan);
        for (const qsizetype waiting : {2, 5, 6}) {
            QVERIFY(waitUntil([&] { return trial.server.chats().size() == waiting; }));
            trial.server.release();
        }
        const Outcome outcome = await(job).value();
        QCOMPARE(outcome.replacement(), trial.script.draft);
        QCOMPARE(outcome.deliberation->views.first().advisor, "Line Editor");
        for (const QString &finding : QStringList{"unease is lost", "sea is safe", "brisker"})
            QVERIFY(trial.promptOf("hindsight").contains(finding));
        QVERIFY(!trial.promptOf("simulator").contains("very, very"));
        for (const Chat &chat : trial.server.chats())
            QVERIFY(chat.prompt.contains("Islanders."));
    }

    void figuresAndProtectedWordsRaiseADirectRoute()
    {
        Trial trial("direct");
        trial.plan.protection.terms = QStringList{"very calm"};
        const Outcome outcome = trial.run();
        QCOMPARE(outcome.estimate->route, Route::Constrained);
        QCOMPARE(outcome.proposal->heldBy, "very calm");
        QVERIFY(!outcome.replacement());
        const QString text = "In 1873, two wrecks[^1] cost $5 (Lund, 2004).";
        QCOMPARE((Plan{.text = text, .selection = wholeOf(text)}.constraints().join(u'|')),
                 "[^1]|(Lund, 2004)|1873|$5");
    }

    void aFailedEstimateTakesTheCarefulRouteAndSaysSo()
    {
        Trial trial("direct");
        trial.script.overrides = {{"risk", jsonAnswer({{"route", "sideways"}})},
                                  {"critic", {.text = "No JSON."}}};
        const Outcome outcome = trial.run();
        QCOMPARE(outcome.estimate->route, Route::Deliberate);
        QCOMPARE(outcome.replacement(), trial.script.revision);
        QCOMPARE(trial.count(CallStatus::SchemaError), 2);
        QCOMPARE(outcome.warnings.size(), 2);
        QVERIFY(outcome.warnings[0].contains("careful route") && outcome.warnings[1].contains("critic"));
    }

    void aBrokenDraftCannotBeApplied()
    {
        const Answer whole = jsonAnswer({{"replacement", "The sea was calm."}});
        const QList<std::pair<Answer, ErrorCode>> drafts{
            {cutOffAfter(whole, "The sea"), ErrorCode::CutOff},
            {{.text = whole.text, .ending = Ending::OutputLimit}, ErrorCode::CutOff},
            {{.text = "I’m sorry, but I can’t help with that."}, ErrorCode::Refused},
            {jsonAnswer({{"replacement", "Sure, here you go: The sea was calm."}}), ErrorCode::BadReply}};
        for (const auto &[answer, code] : drafts) {
            for (const QString &step : QStringList{"draft", "revision"}) {
                Trial trial("deliberate");
                trial.script.overrides.insert(step, answer);
                const Outcome outcome = trial.run();
                QVERIFY(!outcome.proposal);
                QCOMPARE(outcome.failure.value().code, code);
            }
        }
    }

    void nothingIsSentWhereNoRewriteIsPossible()
    {
        Trial trial("direct", Provider::Ollama);
        RewriteJob modelless(nullptr, trial.plan);
        QCOMPARE(await(modelless)->failure->code, ErrorCode::MissingModel);

        trial.plan.protection.passages = {trial.plan.selection};
        QCOMPARE(trial.run().estimate->route, Route::Refuse);

        trial.server.setup().models[0].contextTokens = 2048;
        trial.plan = {.text = wordyPassage.repeated(170), .selection = {0, 9000}, .instruction = "Tighten."};
        QCOMPARE(trial.run().failure->code, ErrorCode::TooLong);
        QVERIFY(trial.server.chats().isEmpty());
    }
};

STET_TEST(RoutesTest)

} // namespace stet::test::tst_routes

#include "tst_routes.moc"
