#include "llm/chatjob.h"
#include "llm/pulljob.h"
#include "support/await.h"
#include "support/manualclock.h"
#include "support/servers/modelserver.h"
#include "support/testprogram.h"

namespace stet::test::tst_modelclient {

using namespace std::chrono_literals;

const QByteArray schema = R"({"type":"object","properties":{"z":{"type":"string"},"a":{"type":"string"}},)"
                          R"("required":["z","a"],"additionalProperties":false})";
const Answer goodAnswer{.text = R"({"z":"1","a":"2"})"};

ChatRequest requestFor(const QString &purpose, Priority priority = Priority::Foreground)
{
    return {.runId = "run",
            .purpose = purpose,
            .prompt = {"Read.", {{"text", QString("Salt. ").repeated(1000)}}, {{"task", purpose}}},
            .format = {.schema = schema},
            .isCached = true,
            .priority = priority};
}

QStringList namesOf(const Result<QList<ListedModel>> &models)
{
    QStringList names;
    for (const ListedModel &model : models.value())
        names.append(model.name + (model.isForwarded ? QString(" (forwarded)") : QString()));
    return names;
}

/// A client and its server.
struct Line {
    explicit Line(Provider provider, bool isOffline = false)
        : server(provider), client(server.client(clock, isOffline))
    {
        server.setResponder([](const Chat &) { return goodAnswer; });
        QObject::connect(client.get(), &ModelClient::callRecorded, &server,
                         [this](const CallRecord &record) { calls.append(record); });
    }

    std::unique_ptr<ChatJob> start(const ChatRequest &request) const
    {
        return client->chat(request, await(*client->describe()).value());
    }

    ManualClock clock;
    QList<CallRecord> calls;
    ModelServer server;
    std::shared_ptr<ModelClient> client;
};

class ModelClientTest : public QObject {
    Q_OBJECT

private slots:
    void recordsACall_data()
    {
        QTest::addColumn<Provider>("provider");
        for (const Provider provider : servedProviders)
            QTest::newRow(qPrintable(providerNames[provider])) << provider;
    }

    void recordsACall()
    {
        QFETCH(Provider, provider);
        Line line(provider);
        VERIFY_OK(await(*line.start(requestFor("first"))));
        VERIFY_OK(await(*line.start(requestFor("second"))));
        QVERIFY(line.server.chats().first().rawBody.contains(schema));

        const CallRecord &call = line.calls.last();
        QCOMPARE(call.runId, "run");
        QVERIFY(call.requestId != line.calls.first().requestId);
        QCOMPARE(call.model, line.server.choice().model);
        QCOMPARE(call.tokens, line.server.chats().last().tokens);
        QCOMPARE(call.prompt, line.server.chats().last().prompt);
        QCOMPARE(call.reply, goodAnswer.text);
        QCOMPARE(call.parts.at(1).characters, 6000);
        QCOMPARE(call.cost.has_value(), provider != Provider::Compatible);
        if (needsKey(provider)) {
            QVERIFY(call.tokens->cached > 1500 && *call.cacheSaving > 0);
            QVERIFY(line.calls.first().tokens->cacheWrite > 1500 && *line.calls.first().cacheSaving < 0);
        }
    }

    void theServersRejectWhatTheRealOnesWould_data() { recordsACall_data(); }
    void theServersRejectWhatTheRealOnesWould()
    {
        QFETCH(Provider, provider);
        Line line(provider);
        ChatRequest request = requestFor("loose");
        if (provider == Provider::Ollama)
            line.server.setup().models.first().embeds = true;
        else
            request.format.schema.replace(R"(,"additionalProperties":false)", "");
        // Where there is a lesser format, Stet goes on to that.
        QCOMPARE(await(*line.start(request)).has_value(),
                 provider == Provider::OpenAi || provider == Provider::Compatible);
        QCOMPARE(line.calls.first().status, CallStatus::Failed);
        QCOMPARE(line.server.rejections().size(), 1);
    }

    void fixesOllamasContextAndForbidsCutting()
    {
        Line line(Provider::Ollama);
        line.server.setup().models.first().contextTokens = 4096;
        VERIFY_OK(await(*line.start(requestFor("first"))));
        line.server.setup().models.first().contextTokens = 5000;
        VERIFY_OK(await(*line.start(requestFor("second"))));
        for (const Chat &chat : line.server.chats()) {
            QCOMPARE(chat.body[u"options"][u"num_ctx"].toInt(), 4096);
            QVERIFY(!chat.body[u"truncate"].toBool(true) && !chat.body[u"shift"].toBool(true));
        }
    }

    void queuesOllamasCallsWithTheWritersFirst()
    {
        Line line(Provider::Ollama);
        line.server.enqueue(held(goodAnswer));
        const auto running = line.start(requestFor("running", Priority::Background));
        const auto background = line.start(requestFor("background", Priority::Background));
        auto dropped = line.start(requestFor("dropped"));
        const auto awaited = line.start(requestFor("awaited"));
        QVERIFY(waitUntil([&] { return line.server.isHolding(); }));
        dropped.reset();
        line.clock.advance(5s);
        line.server.release();
        VERIFY_OK(await(*background));
        QCOMPARE(line.calls.size(), 3);
        QCOMPARE(line.calls[1].purpose, "awaited");
        QCOMPARE(line.calls[1].started, line.calls[0].ended); // Time in the queue is not time in the call.
    }

    void dropsAParameterThatOpenAiRejectsAndRemembers()
    {
        Line line(Provider::OpenAi);
        line.server.setup().unknownParameters = {"reasoning_effort", "prompt_cache_options"};
        VERIFY_OK(await(*line.start(requestFor("first"))));
        VERIFY_OK(await(*line.start(requestFor("second"))));
        QCOMPARE(line.server.rejections().size(), 2);
        QCOMPARE(line.calls.size(), 4);
        QCOMPARE(line.calls[2].attempt, 3);
        QVERIFY(!line.server.chats().last().body[u"store"].toBool(true));

        line.server.setup().unknownParameters = {"max_completion_tokens"};
        QCOMPARE(await(*line.start(requestFor("third"))).error().code, ErrorCode::Rejected);
    }

    void obeysTheHeaderThatOverridesAStatus()
    {
        Line line(Provider::Anthropic);
        line.server.enqueue({.trouble = Trouble::ServerFault, .headers = {{"x-should-retry", "false"}}});
        QCOMPARE(await(*line.start(requestFor("once"))).error().code, ErrorCode::Rejected);
    }

    void endsAStreamThatTricklesForEver()
    {
        Line line(Provider::OpenAi);
        QPointer<Exchange> open;
        const auto say = [&](const QString &text) {
            open->stream(makeOpenAiDialect(line.server.setup())->textEvent(text));
        };
        line.server.route("/v1/chat/completions", [&](Exchange &exchange) {
            open = &exchange;
            exchange.beginStream("text/event-stream");
            say(R"({"z":["drip")");
        });
        ChatRequest request = requestFor("trickle");
        request.format.watched = {"z/*"};
        const auto chat = line.start(request);
        const auto drip = [&] {
            say(R"(,"drip")");
            line.clock.advance(1min);
        };
        connect(chat.get(), &ChatJob::valueFound, &line.server, drip, Qt::QueuedConnection);
        QVERIFY(await(*chat).error().message.contains("30 minutes"));
    }

    void listsChatModelsOnly()
    {
        Line ollama(Provider::Ollama);
        ollama.server.setup().models = {{"a:1b"},
                                        {.name = "vectors", .embeds = true},
                                        {.name = "alias", .isCloudAlias = true},
                                        {"b:cloud"}};
        QCOMPARE(namesOf(await(*ollama.client->listModels())),
                 QStringList({"a:1b", "alias (forwarded)", "b:cloud (forwarded)"}));
        QCOMPARE(namesOf(await(*ollama.client->listModels(ModelKind::Embedding))), QStringList("vectors"));
        for (const Request &request : ollama.server.http().requests())
            QVERIFY(!request.body.contains("cloud"));

        Line openAi(Provider::OpenAi);
        openAi.server.setup().models = {{"whisper-1"}, {"gpt-6-sol"}, {"text-embedding-3-small"}};
        QCOMPARE(namesOf(await(*openAi.client->listModels())), QStringList("gpt-6-sol"));
    }

    void listsEveryPageAndSoTestsTheKey()
    {
        Line line(Provider::Anthropic);
        line.server.setup().models = {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}};
        line.server.setup().pageSize = 2;
        QCOMPARE(namesOf(await(*line.client->listModels())), QStringList({"a", "b", "c", "d", "e"}));
        line.server.setup().key = "another";
        QCOMPARE(await(*line.client->listModels()).error().code, ErrorCode::BadKey);
    }

    void offlineModeRefusesACloudAlias()
    {
        Line line(Provider::Ollama, true);
        line.server.setup().models.first().isCloudAlias = true;
        QCOMPARE(await(*line.client->describe()).error().code, ErrorCode::Forbidden);

        // Even if Stet is not told, the name that it sends makes Ollama refuse.
        QCOMPARE(await(*line.client->chat(requestFor("alias"), {})).error().code, ErrorCode::MissingModel);
        QCOMPARE(line.server.chats().size(), 0);
    }

    void aRefusedCallIsNeitherSentNorRecorded()
    {
        Line line(Provider::Ollama);
        line.server.setup().models = {{"big:cloud"}};
        const auto client = line.server.client(line.clock, true);
        connect(client.get(), &ModelClient::callRecorded, this, [] { QFAIL("A call was recorded"); });
        QCOMPARE(await(*client->chat(requestFor("cloud"), {})).error().code, ErrorCode::Forbidden);
        QCOMPARE(await(*client->listModels()).error().code, ErrorCode::Forbidden);
        QCOMPARE(line.server.http().requests().size(), 0);
    }

    void revokingEndsWhatRunsAndWhatWaits()
    {
        Line line(Provider::Ollama);
        line.server.enqueue(held(goodAnswer));
        const auto running = line.start(requestFor("running"));
        const auto waiting = line.start(requestFor("waiting"));
        QVERIFY(waitUntil([&] { return line.server.isHolding(); }));
        line.client->revoke({ErrorCode::Forbidden, "No more."});
        QCOMPARE(await(*running).error().message, "No more.");
        QCOMPARE(await(*waiting).error().message, "No more.");
        QCOMPARE(line.calls.size(), 1);
        QVERIFY(waitUntil([&] { return line.server.http().openConnections() == 0; }));
        QCOMPARE(line.server.chats().size(), 1);
    }

    void embedsOnTheRecord()
    {
        Line line(Provider::Ollama, true);
        line.server.setup().models.first().embeds = true;
        const EmbedRequest request{.runId = "run", .texts = {"Salt.", "Ten tons."}};
        QCOMPARE(await(*line.client->embed(request)).value(), Embeddings({{5, 0.5, -1}, {9, 0.5, -1}}));
        QCOMPARE(line.calls.first().purpose, "embedding");
        QCOMPARE(line.calls.first().tokens->input, 5);

        line.server.setup().models.first().isCloudAlias = true;
        QCOMPARE(await(*line.client->embed(request)).error().code, ErrorCode::MissingModel);
        QCOMPARE(line.calls.last().status, CallStatus::Failed);
    }

    void pulls_data()
    {
        QTest::addColumn<QByteArray>("lastLine");
        QTest::addColumn<QString>("error");
        QTest::newRow("success") << QByteArray(R"({"status":"success"})") << "";
        QTest::newRow("an error after 200") << QByteArray(R"({"error":"no space left"})") << "no space left";
        QTest::newRow("no word of success") << QByteArray() << "before the end";
    }

    void pulls()
    {
        QFETCH(QByteArray, lastLine);
        QFETCH(QString, error);
        Line line(Provider::Ollama);
        line.server.splitEveryByte();
        line.server.route("/api/pull", [&](Exchange &exchange) {
            exchange.beginStream("application/x-ndjson");
            exchange.stream(R"({"status":"pulling manifest"}
{"digest":"a","total":5000000000}
{"digest":"a","total":5000000000,"completed":5000000000}
{"digest":"b","total":300,"completed":100}
)" + lastLine);
            exchange.endStream();
        });
        const auto pull = line.client->pull();
        QList<qint64> progress;
        connect(pull.get(), &PullJob::progressed, this,
                [&](qint64 done, qint64 total) { progress = {done, total}; });
        const Result<void> result = await(*pull);
        QCOMPARE(result.has_value(), error.isEmpty());
        QVERIFY(result || result.error().message.contains(error));
        QCOMPARE(progress, QList<qint64>({5'000'000'100, 5'000'000'300}));
    }

    void offlineModePullsNothing()
    {
        Line line(Provider::Ollama, true);
        QCOMPARE(await(*line.client->pull()).error().code, ErrorCode::Forbidden);
        QCOMPARE(line.server.http().requests().size(), 0);
    }
};

STET_TEST(ModelClientTest)

} // namespace stet::test::tst_modelclient

#include "tst_modelclient.moc"
