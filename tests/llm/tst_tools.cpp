#include "llm/replyjob.h"
#include "support/await.h"
#include "support/manualclock.h"
#include "support/servers/modelserver.h"
#include "support/testprogram.h"

namespace stet::test::tst_tools {

struct Talk {
    explicit Talk(Provider provider) : server(provider), client(server.client(clock))
    {
        QObject::connect(client.get(), &ModelClient::callRecorded, &server,
                         [this](const CallRecord &record) { calls.append(record); });
    }

    Result<ModelReply> send(const Answer &answer)
    {
        server.enqueue(answer);
        const auto job = client->converse(request, await(*client->describe()).value());
        QObject::connect(job.get(), &ReplyJob::textArrived, &server,
                         [this](const QString &piece) { pieces.append(piece); });
        return await(*job);
    }

    ManualClock clock;
    QList<CallRecord> calls;
    QStringList pieces;
    ModelServer server;
    std::shared_ptr<ModelClient> client;
    ChatRequest request{.prompt = {.instructions = "Answer.", .task = {{"question", "Who?"}}},
                        .tools = {{"read", "Reads.", R"({"type":"object","properties":{"z":{},"a":{}}})"}}};
};

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Provider>("provider");
        for (const Provider provider : servedProviders)
            QTest::newRow(qPrintable(providerNames[provider])) << provider;
    }

    void pairsCallsWithResultsOverRounds()
    {
        QFETCH_GLOBAL(Provider, provider);
        Talk talk(provider);
        const auto first =
            talk.send({.text = "Looking.", .calls = {{"read", R"({"z":"é🌊"})"}, {"other", ""}}});
        VERIFY_OK(first);
        QCOMPARE(first->text, "Looking.");
        QCOMPARE(first->calls.size(), 2);
        QCOMPARE(first->calls[0].parsedArguments()->value("z"), "é🌊");
        QCOMPARE(first->calls[1].name, "other");
        QVERIFY(first->calls[1].parsedArguments()->isEmpty());
        QVERIFY(talk.server.chats().last().rawBody.contains(talk.request.tools[0].parameters));

        talk.request.rounds.append({*first, {{"One."}, {"No such tool.", true}}});
        const auto second = talk.send({.calls = {{"read", R"({"z": broken)"}}});
        VERIFY_OK(second);
        talk.request.rounds.append({*second, {{"Three."}}});
        const auto last = talk.send({.text = "Ines."});
        QCOMPARE(talk.server.rejections(), QStringList());
        QVERIFY(last->calls.isEmpty());
        const Chat &chat = talk.server.chats().last();
        QCOMPARE(chat.results.join(u'|').remove("Error: "), "One.|No such tool.|Three.");
        QCOMPARE(last->tokens, chat.tokens);
        QVERIFY(talk.calls.first().reply.contains("read {"));
        QVERIFY(talk.calls.last().prompt.contains("Three."));
        QCOMPARE(talk.calls.last().parts.at(1).name, "tools");
    }

    void serversRefuseBrokenHistory()
    {
        QFETCH_GLOBAL(Provider, provider);
        Talk talk(provider);
        const auto first = talk.send({.calls = {{"read"}, {"read"}}});
        talk.request.rounds = {{*first, {{"Only one."}}}};
        QCOMPARE(talk.send({.text = "."}).has_value(), provider == Provider::Ollama);
        talk.request.rounds = {{*first, {{"One."}, {"Two."}}}};
        talk.request.prompt.instructions = "Changed.";
        QCOMPARE(talk.send({.text = "."}).has_value(), provider != Provider::Anthropic);
    }

    void aModelWithoutToolsRejectsThemAtOnce()
    {
        QFETCH_GLOBAL(Provider, provider);
        Talk talk(provider);
        talk.server.setup().models[0].hasTools = false;
        QCOMPARE(await(*talk.client->describe())->hasTools, provider != Provider::Ollama);
        QCOMPARE(talk.send({.text = "."}).error().code, ErrorCode::Rejected);
        QCOMPARE(talk.calls.size(), 1);

        talk.request.tools.clear();
        VERIFY_OK(talk.send({.text = "."}));
        QCOMPARE(talk.server.chats().last().body.contains(u"reasoning_effort"), provider == Provider::OpenAi);
    }

    void streamsPlainTextWithoutThoughts()
    {
        QFETCH_GLOBAL(Provider, provider);
        Talk talk(provider);
        talk.request.tools.clear();
        const QString answer = "```\nA fence stays, and so does {\"this\": 1}.\n```";
        QCOMPARE(talk.send({.text = "<think>Let me see, now, who.</think>\n" + answer})->text, answer);
        QVERIFY(talk.pieces.size() > 1);
        QCOMPARE(talk.pieces.join(QString()), answer);
        QCOMPARE(talk.send({.text = "<"})->text, "<");

        talk.pieces.clear();
        QCOMPARE(talk.send({.text = "Half of", .ending = Ending::OutputLimit}).error().code,
                 ErrorCode::CutOff);
        QCOMPARE(talk.pieces, {"Half of"});
    }
};

STET_TEST(ToolsTest)

} // namespace stet::test::tst_tools

#include "tst_tools.moc"
