#include "asking.h"
#include "support/jsonanswer.h"
#include "support/plantedfacts.h"
#include "support/testprogram.h"

namespace stet::test::tst_asking {

using Numbers = QList<qsizetype>;

ScriptedCall read(int scene)
{
    return {"get_scene", QString(R"({"scene":"%1"})").arg(scene)};
}

void addProviders()
{
    QTest::addColumn<Provider>("provider");
    for (const Provider provider : servedProviders)
        QTest::newRow(qPrintable(providerNames[provider])) << provider;
}

class AskingTest : public QObject {
    Q_OBJECT

private slots:
    void withNoModelEachSceneIsGatheredAlone()
    {
        Asking asking;
        for (qsizetype scene = 1; scene <= 8; ++scene) {
            const auto exchange = asking.ask(QString("What happens in scene %1?").arg(scene));
            QCOMPARE(exchange->kind, ask::Exchange::Kind::Evidence);
            QCOMPARE(scenesIn(*exchange), {scene});
            QVERIFY(exchange->evidence.text().contains(QString("token %1 ").arg(scene)));
        }
        QCOMPARE(scenesIn(*asking.ask("Compare scenes 7 and 3.")), (Numbers{3, 7}));
        QCOMPARE(scenesIn(*asking.ask("And what does she want there?")).count(7), 1);
        QCOMPARE(scenesIn(*asking.ask("What leads up to scene 5?")).last(), 5);
        QCOMPARE(scenesIn(*asking.ask("Who doubts the ledger?")), {3});
        QCOMPARE(
            asking.ask("Where does the second act drag?")->evidence.extracts.last().text.count("INT. ROOM"),
            4);

        const auto missing = asking.ask("What happens in scene 9?");
        QVERIFY(missing->evidence.extracts.isEmpty() && missing->caveats.first().contains("no “scene 9”"));
        QVERIFY(!asking.ask(" "));
    }

    void answersAboutTheSceneAskedWhateverTheModelFetches_data() { addProviders(); }

    void answersAboutTheSceneAskedWhateverTheModelFetches()
    {
        QFETCH(const Provider, provider);
        Asking asking(provider);
        asking.script({{read(4), {"nonsense"}}, {{"search_script", R"({"query":"ledger"})"}}},
                      "She hides something, and says so: “I hid token 5 under the stairs.”");
        const QString question = "What does Ines want in scene 5?";
        const auto exchange = asking.ask(question);
        VERIFY_OK(exchange);
        QCOMPARE(asking.server.rejections(), QStringList());
        QCOMPARE(scenesIn(*exchange), (Numbers{3, 5}));
        QCOMPARE(exchange->evidence.omitted, {"Scene 4: INT. ROOM 4 - NIGHT"});
        QVERIFY(asking.server.chats()[1].results[1].contains("no tool called"));

        const QString prompt = asking.lastPrompt().trimmed();
        QVERIFY(!asking.server.chats().last().offersTools() && !prompt.contains("token 4"));
        QVERIFY(prompt.contains("Set aside") && prompt.contains("Weigh every piece")
                && prompt.endsWith(question));
        QVERIFY(asking.progress.contains("Reading scene 5"));
        QVERIFY(asking.drafts.size() > 1 && asking.drafts.last() == exchange->answer);
        QCOMPARE(exchange->quotations.value(0).chapter, "Scene 5");
    }

    void gathersForAModelWithoutTools_data() { addProviders(); }

    void gathersForAModelWithoutTools()
    {
        QFETCH(const Provider, provider);
        Asking asking(provider);
        asking.server.setup().models[0].hasTools = false;
        asking.server.enqueue({.text = "Both are wet."});
        const auto exchange = asking.ask("Compare scenes 3 and 7.");
        VERIFY_OK(exchange);
        QCOMPARE(exchange->answer, "Both are wet.");
        QCOMPARE(asking.lastPrompt().count("I hid token"), 2);
    }

    void gatheringIsBounded()
    {
        Asking asking(Provider::Ollama);
        int scene = 0;
        asking.server.setResponder([&](const Chat &chat) {
            return chat.offersTools() ? Answer{.calls = {read(++scene)}} : Answer{.text = "No."};
        });
        VERIFY_OK(asking.ask("Is the rain overdone?"));
        QCOMPARE(scene, ask::GatherJob::mostRounds);

        asking.server.enqueue({.calls = {read(1)}}, 2);
        QCOMPARE(asking.ask("Is the rain overdone?")->calls.size(), 2);

        asking.server.enqueue({.text = "I will answer at once, ", .ending = Ending::Endless});
        QCOMPARE(scenesIn(*asking.ask("And scene 2?")), {2});
    }

    void gatheringEndsOnceTheScenesAskedAboutAreRead_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<int>("rounds"); // The model reads scene 3, then 4, then says that it has enough.
        QTest::newRow("one scene") << "Who speaks in scene 3?" << 1;
        QTest::newRow("one of two is read") << "Compare scenes 3 and 4." << 2;
        QTest::newRow("the wrong one first") << "Who speaks in scene 4?" << 2;
        QTest::newRow("a note is wanted") << "Mark the weakest line of scene 3." << 3;
        QTest::newRow("a cause") << "Why is she angry in scene 3?" << 3;
        QTest::newRow("beyond it") << "Is scene 3 echoed later?" << 3;
        QTest::newRow("no cues to go by") << "请给第三场加一条批注" << 3;
    }

    void gatheringEndsOnceTheScenesAskedAboutAreRead()
    {
        QFETCH(const QString, question);
        Asking asking(Provider::Ollama);
        int rounds = 0;
        asking.server.setResponder([&](const Chat &chat) {
            return chat.offersTools() && ++rounds <= 2 ? Answer{.calls = {read(2 + rounds)}}
                                                       : Answer{.text = "So."};
        });
        VERIFY_OK(asking.ask(question));
        QTEST(rounds, "rounds");
    }

    void getsTheTableThatTheModelOverlooked()
    {
        Asking asking(Provider::Ollama);
        asking.script({{read(1)}});
        QCOMPARE(asking.ask("Where does it drag?")->calls.last().tool, "analyze_pacing");
        QVERIFY(asking.lastPrompt().contains("times the median length"));

        asking.script({{{"analyze_pacing", "{}"}}});
        QCOMPARE(asking.ask("Where does it drag?")->calls.size(), 1);
    }

    void asksWhichIsMeantAndSendsNothing()
    {
        Asking asking(Provider::Ollama);
        asking.syntax = Syntax::Markdown;
        asking.text = "# Book One\n\n## Chapter I\n\nSalt.\n\n# Book Two\n\n## Chapter I\n\nSmoke.\n";
        const auto doubt = asking.ask("What happens in chapter 1?");
        QCOMPARE(doubt->kind, ask::Exchange::Kind::Clarification);
        QCOMPARE(doubt->choices.value(1).title, "Chapter 1 (Book Two)");
        QVERIFY(asking.server.chats().isEmpty());

        asking.script({});
        const auto exchange = asking.ask("The second book.");
        QCOMPARE(exchange->question, "What happens in chapter 1 (Book Two)?");
        QCOMPARE(scenesIn(*exchange), {2});
    }

    void checksEachQuotation()
    {
        Asking asking(Provider::Ollama);
        asking.script({}, "Ines's \"rain on the roof\" isn't “a storm of swords”.\n- He says \"The ledger "
                          "does add up.\"\n> The ferry has sailed.");
        const auto exchange = asking.ask("What happens in scene 3?");
        const QList<Quotation> found = exchange->quotations;
        QCOMPARE(found.size(), 4);
        QVERIFY(found[0].isVerified() && found[0].chapter == u"Scene 3");
        QCOMPARE(found[0].range.of(asking.text).toString(), "Rain on the roof");
        QCOMPARE(found[1].match, Match::None);
        QVERIFY(!found[2].isVerified()); // It lacks the "not".
        QVERIFY(found[3].isVerified() && found[3].chapter == u"Scene 7");
        QCOMPARE(ask::Exchange::fromJson(exchange->toJson()).toJson(), exchange->toJson());
    }

    void saysWhatFellShort()
    {
        Asking asking(Provider::Anthropic);
        asking.server.enqueue({.text = "DONE"});
        asking.server.enqueue({.text = "She wants", .ending = Ending::OutputLimit});
        const auto cut = asking.ask("Scene 1?");
        QVERIFY(cut->answer == u"She wants" && cut->caveats.value(0).contains("cut off"));

        asking.server.enqueue({.trouble = Trouble::NoCredit});
        QCOMPARE(asking.ask("Scene 1?").error().code, ErrorCode::NoCredit);
        QCOMPARE(asking.ask(QString("Why? ").repeated(1900)).error().code, ErrorCode::TooLong);
    }

    void theBudgetFollowsTheModel()
    {
        for (const qint64 context : {8000, 1'000'000}) {
            Asking asking(Provider::Compatible);
            asking.server.setup().models.first().contextTokens = context;
            asking.text = saltScript(8, 700);
            asking.inquiry.budget.tokens = 0;
            asking.script({{read(5)}});
            asking.server.setResponder([](const Chat &) { return Answer{.text = "So it is."}; });
            const ask::Evidence evidence = asking.ask("What happens in scene 5?").value().evidence;
            QCOMPARE(evidence.cutNotice(), context == 8000
                                               ? QString("There was room for only the key lines of Scene 5.")
                                               : QString());
            QCOMPARE(estimateTokens(evidence.text()) > 12'000, context > 8000);
        }
    }

    void aRepeatedCallEndsTheRounds()
    {
        Asking asking(Provider::Ollama);
        asking.server.enqueue({.calls = {read(2)}});
        asking.server.enqueue({.calls = {read(2), read(3)}});
        asking.server.enqueue({.text = "So it is."});
        const ask::Exchange exchange = asking.ask("Where is the token?").value();
        QCOMPARE(exchange.calls.at(1).status, ask::Attempt::Status::Repeated);
        QCOMPARE(asking.server.chats().size(), 3);
    }

    void aLongConversationStaysWithinItsBudget()
    {
        Asking asking(Provider::Ollama);
        Talk talk(5);
        asking.text = saltScript(8, 60);
        asking.inquiry.budget = {.tokens = 4000};
        asking.inquiry.brief.topics[Topic::Purpose] = talk.say(200);
        asking.server.setResponder([&](const Chat &chat) {
            if (asksFor(chat, "summary"))
                return jsonAnswer({{"summary", talk.say(500)}});
            if (chat.offersTools())
                return chat.results.isEmpty() ? Answer{.calls = {read(5), read(6)}} : Answer{.text = "DONE"};
            return Answer{.text = talk.say(195)};
        });
        qint64 largest = 0;
        connect(asking.inquiry.services.client.get(), &ModelClient::callRecorded, this,
                [&](const CallRecord &call) {
                    largest = std::max({largest, estimateTokens(call.prompt), call.tokens->input});
                });
        for (int turn = 0; turn < 24; ++turn) {
            const auto exchange = asking.ask(talk.say(100) + " What of scene 5?");
            VERIFY_OK(exchange);
            QCOMPARE(scenesIn(*exchange).last(), 5);
        }
        QVERIFY2(largest > 3000 && largest <= 4000, qPrintable(QString::number(largest)));
        QVERIFY(asking.inquiry.conversation.summary.turns > 15);
        QVERIFY(asking.lastPrompt().contains(asking.inquiry.conversation.summary.text));
        QVERIFY(asking.lastPrompt().contains(asking.inquiry.conversation.exchanges[22].answer));
    }

    void thePreviewIsWhatIsSentFirst()
    {
        Asking asking(Provider::OpenAi);
        asking.inquiry.question = "What are the plot threads?";
        const auto preview = await(*ask::previewAsking(asking.inquiry));
        QVERIFY(asking.server.chats().isEmpty() && preview->words > 0);
        asking.server.setResponder([](const Chat &) { return Answer{.text = "So."}; });
        VERIFY_OK(asking.ask(asking.inquiry.question));
        QVERIFY(asking.server.chats().first().prompt.contains(preview->prompts.first().taskText()));
    }

    void mayBeDestroyedAtAnyMoment()
    {
        Asking asking(Provider::Ollama);
        asking.inquiry.question = "Who?";
        asking.server.setResponder([](const Chat &chat) {
            if (chat.offersTools() && chat.results.isEmpty())
                return Answer{.calls = {read(1),
                                        {"search_script", R"({"query":"rain"})"},
                                        {"get_plot_threads", R"({"scenes":"1"})"}}};
            return Answer{.text = "“Rain.”"};
        });
        const std::weak_ptr<ModelClient> client = asking.inquiry.services.client;
        bool isDone = false;
        for (int turns = 1; !isDone; ++turns) {
            ask::AskJob job(asking.inquiry);
            job.onFinished(&job, [&](const Result<ask::Outcome> &outcome) { isDone = outcome.has_value(); });
            QVERIFY(waitUntil([&, left = turns]() mutable { return isDone || --left < 0; }) && turns < 500);
        }
        asking.inquiry.services = {};
        QVERIFY(client.expired()); // No job has been left running.
    }
};

STET_TEST(AskingTest)

} // namespace stet::test::tst_asking

#include "tst_asking.moc"
