#include "interview/interviewing.h"
#include "support/manualclock.h"
#include "support/scriptedinterview.h"
#include "support/testprogram.h"

#include <QJsonDocument>

namespace stet::test::tst_steps {

using namespace interview;

class StepsTest : public QObject {
    Q_OBJECT

    ManualClock m_clock;

private slots:
    void builtinQuestionsCoverEveryTopicAndProbeAVagueAnswer()
    {
        Interviewing session({});
        session.answer("Fun.");
        QCOMPARE(session.question()->topic, Topic::Purpose);
        session.answer({});
        QCOMPARE(session.question()->topic, Topic::Audience);
        session.answer({});
        QCOMPARE(session.plan.transcript.standingOf(Topic::Audience), Standing::Skipped);
        while (session.question()) {
            QCOMPARE(session.question()->source, Source::Builtin);
            session.answer("This is my " + topicNames[session.question()->topic] + " at length.");
        }
        QCOMPARE(session.plan.transcript.rounds.size(), 9);
        QCOMPARE(session.plan.brief.topics.size(), 7);
        QVERIFY(session.plan.transcript.isOver && !session.last.isFallback);
    }

    void oneAnswerMayCoverSeveralTopicsButOnlyWithItsOwnWords()
    {
        for (const Provider provider : servedProviders) {
            ModelServer server(provider);
            server.enqueue(interviewAnswer("purpose", "Why the salt house? And why now?"));
            server.enqueue(interviewAnswer("voice", "How does she sound?",
                                           {{"purpose", "to console"},
                                            {"audience", "for widows"},
                                            {"stakes", "her inheritance"},
                                            {"keep", "Leave yourn alone"}},
                                           {"yourn", "invented"}));
            Interviewing session({server.client(m_clock)}, {.draft = "The salt house was locked."});
            QCOMPARE(session.question()->text, "Why the salt house?");
            QVERIFY(server.chats().last().prompt.contains("The salt house was locked."));
            session.answer("I want to console. It is for widows. Leave yourn alone.");
            QCOMPARE(std::exchange(session.plan.brief.questions, {}).size(), 3);
            QCOMPARE(session.plan.brief, (Brief{.topics = {{Topic::Purpose, "I want to console."},
                                                           {Topic::Audience, "It is for widows."},
                                                           {Topic::Keep, "Leave yourn alone."}},
                                                .protectedTerms = {"yourn"}}));
            QCOMPARE(session.plan.transcript.standingOf(Topic::Stakes), Standing::Open);
            QCOMPARE(session.question()->text, "How does she sound?");
        }
    }

    void aStepCanBeDestroyedAtEveryTurn()
    {
        bool hasFinished = false;
        for (int turns = 0; !hasFinished; ++turns) {
            ModelServer server;
            server.setResponder([](const Chat &) {
                return interviewAnswer("voice", "How does she sound?", {{"purpose", "to console"}});
            });
            const auto client = server.client(m_clock);
            qsizetype recorded = 0;
            connect(client.get(), &ModelClient::callRecorded, this, [&] { ++recorded; });
            Plan plan{.draft = "The salt house was locked."};
            plan.transcript.rounds.append({{Topic::Purpose, "Why?"}, "I want to console."});

            auto job = std::make_unique<StepJob>(Models{client, client}, plan);
            job->onFinished(this, [&](const Result<Step> &) { hasFinished = true; });
            QVERIFY(waitUntil([&, left = turns]() mutable { return left-- <= 0 || hasFinished; }));
            job.reset();
            const qsizetype recordedByThen = recorded;

            // Whatever is still on its way arrives before this probe.
            VERIFY_OK(await(*server.client(m_clock)->listModels()));
            QCOMPARE(recorded, recordedByThen);
            QVERIFY(recorded >= server.chats().size());
        }
    }

    void aQuestionThatWillNotDoGivesWayToABuiltinOne_data()
    {
        QTest::addColumn<QString>("topic");
        QTest::addColumn<QString>("question");
        QTest::newRow("repeated") << "audience" << "Why write this story?";
        QTest::newRow("with a word more") << "audience" << "So why write this story now?";
        QTest::newRow("covered topic") << "purpose" << "What else should it do?";
        QTest::newRow("writes the piece")
            << "audience" << "The sea was calm. Ines stood on the slipway. She wept.";
        QTest::newRow("echo") << "audience" << "To console.";
        QTest::newRow("empty") << "audience" << "";
    }

    void aQuestionThatWillNotDoGivesWayToABuiltinOne()
    {
        QFETCH(QString, topic);
        QFETCH(QString, question);
        ModelServer server;
        server.enqueue(interviewAnswer("purpose", "Why write this story?"));
        server.enqueue(interviewAnswer(topic, question, {{"purpose", "console"}}));
        Interviewing session({server.client(m_clock)});
        session.answer("To console.");
        QCOMPARE(session.question()->source, Source::Builtin);
        QCOMPARE(session.question()->topic, Topic::Audience);
    }

    void itEndsWhenAllIsCoveredOrAtTheLimit()
    {
        ModelServer server;
        server.setResponder(TirelessInterviewer());
        Interviewing limited({server.client(m_clock)}, {.limits = {.questions = 2}});
        limited.answer("One.");
        limited.answer("Two.");
        QVERIFY(limited.plan.transcript.isOver);

        Interviewing thorough({server.client(m_clock)});
        QMap<QString, QString> covered;
        for (const Topic topic : allTopics)
            covered.insert(topicNames[topic], "My " + topicNames[topic] + u'.');
        server.enqueue(interviewAnswer("voice", "One more?", covered));
        thorough.answer(covered.values().join(u' '));
        QVERIFY(thorough.plan.transcript.isOver && !thorough.question());
        QCOMPARE(thorough.plan.brief.topics[Topic::Voice], "My voice.");
    }

    void afterAFailedCallABuiltinQuestionCarriesOn()
    {
        ModelServer server;
        server.setResponder(TirelessInterviewer());
        Interviewing session({server.client(m_clock)});
        server.enqueue({.text = "No JSON."});
        session.answer("To console those who wait.");
        QVERIFY(session.last.isFallback && session.last.warnings.first().contains("built-in"));
        QCOMPARE(session.question()->source, Source::Builtin);
        QCOMPARE(session.plan.brief.topics[Topic::Purpose], "To console those who wait.");
        session.answer("Widows.");
        QCOMPARE(session.question()->source, Source::Model);
    }

    void embeddingsMergeWhatWordingCannot()
    {
        ModelServer server;
        server.setResponder(TirelessInterviewer());
        server.setup().models.append({.name = "embedder", .embeds = true});
        server.route("/api/embed", [](Exchange &exchange) {
            QJsonArray vectors;
            for (const QJsonValue &text : itemsOf(QJsonDocument::fromJson(exchange.request().body)["input"]))
                vectors.append(text.toString().contains("money") ? QJsonArray{0, 1} : QJsonArray{1, 0});
            exchange.respond(200, toJson({{"embeddings", vectors}}));
        });
        const auto embedder = std::make_shared<ModelClient>(
            m_clock, ModelChoice{Provider::Ollama, "embedder", server.choice().baseUrl});
        Interviewing session({server.client(m_clock), embedder});
        session.answer("To console the bereaved. To make money.");
        session.answer("It should comfort mourners.");
        QCOMPARE(session.plan.brief.topics[Topic::Purpose], "To make money.\nIt should comfort mourners.");

        server.route("/api/embed", [](Exchange &exchange) { exchange.respond(400, R"({"error": "no"})"); });
        session.answer("To settle a score.");
        QVERIFY(session.last.warnings.first().contains("wording alone") && !session.last.isFallback);
    }
};

STET_TEST(StepsTest)

} // namespace stet::test::tst_steps

#include "tst_steps.moc"
