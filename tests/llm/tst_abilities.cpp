#include "base/json.h"
#include "llm/replyjob.h"
#include "support/await.h"
#include "support/manualclock.h"
#include "support/servers/quirks.h"
#include "support/testprogram.h"

#include <QDirIterator>
#include <QSignalSpy>

namespace stet::test::tst_abilities {

const ChatRequest plain{.prompt = {.instructions = "Read.", .task = {{"task", "Salt."}}}, .outputTokens = 50};

ChatRequest withSchema()
{
    ChatRequest request = plain;
    request.format.schema = R"({"type":"object","properties":{},"required":[],"additionalProperties":false})";
    return request;
}

/// A client and its server, which serves one model.
struct Served {
    explicit Served(Provider provider, const ServedModel &model = {"scripted:1b"}) : server(provider)
    {
        server.setup().models = {model};
        server.setResponder([](const Chat &) { return Answer{.text = "{}"}; });
        client = server.client(clock);
    }

    [[nodiscard]] ModelInfo info() const { return await(*client->describe()).value(); }
    [[nodiscard]] Result<ModelReply> send(const ChatRequest &request) const
    {
        return await(*client->converse(request, info()));
    }
    [[nodiscard]] QJsonValue lastBody() const { return server.chats().last().body; }

    void serve(const QString &path, const QByteArray &body)
    {
        server.route(path, [body](Exchange &exchange) { exchange.respond(200, body); });
    }

    ManualClock clock;
    ModelServer server;
    std::shared_ptr<ModelClient> client;
};

/// Whether each object in a list ends in something other than free text.
bool listsEndShort(const Json &schema, bool isItem)
{
    if (schema["type"] == "array")
        return listsEndShort(schema["items"], true);
    if (schema["type"] != "object")
        return true;
    const Json &last = schema["properties"].back();
    const Json &value = last["type"] == "array" ? last["items"] : last;
    return (!isItem || value["type"] != "string" || value.contains("enum"))
           && std::ranges::all_of(schema["properties"],
                                  [](const Json &field) { return listsEndShort(field, false); });
}

class AbilitiesTest : public QObject {
    Q_OBJECT

private slots:
    void anUnknownErrorHasTheServersWordsAndNoRemedy_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        for (const int status : {400, 403, 404, 422}) {
            QTest::addRow("%d, as an object", status)
                << status << QByteArray(R"({"error":{"message":"odd trouble"}})");
            QTest::addRow("%d, as a string", status) << status << QByteArray(R"({"error":"odd trouble"})");
            QTest::addRow("%d, in another form", status)
                << status << QByteArray(R"({"detail":["odd trouble"]})");
        }
        QTest::newRow("plain text") << 400 << QByteArray("odd trouble");
    }

    void anUnknownErrorHasTheServersWordsAndNoRemedy()
    {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        for (const Provider provider : servedProviders) {
            Served served(provider);
            served.server.setGate(refusing(status, body));
            const Error error = served.send(withSchema()).error();
            QCOMPARE(error.code, ErrorCode::Rejected);
            QVERIFY2(error.message.contains("odd trouble"), qPrintable(error.message));
            QCOMPARE(error.remedy, "");
        }
    }

    void geminiRefusesAKeyWithA400()
    {
        Served served(Provider::Compatible);
        served.server.setGate(
            refusing(400, R"([{"error":{"code":400,"message":"Please pass a valid API key"}}])"));
        QCOMPARE(served.send(plain).error().code, ErrorCode::BadKey);
    }

    void aStepDownThatDoesNotHelpIsNotRemembered()
    {
        Served served(Provider::Compatible);
        served.server.setGate(refusing(400, R"({"error":"The grammar engine is down"})"));
        QVERIFY(served.send(withSchema()).error().message.contains("engine is down"));
        QVERIFY(!served.info().abilities.schemas);
        served.server.setGate({});
        VERIFY_OK(served.send(withSchema()));
        QCOMPARE(served.lastBody()[u"response_format"][u"type"].toString(), "json_schema");
    }

    void aReplyThatHasBegunIsNotAskedForAgain()
    {
        Served served(Provider::Compatible);
        const auto fail = [](QByteArray &stream) {
            stream += R"(data: {"error":{"code":400,"message":"grammar error"}})"
                      "\n\n";
        };
        served.server.enqueue({.text = "{", .ending = Ending::NoMarker, .tamper = fail});
        QCOMPARE(served.send(withSchema()).error().code, ErrorCode::Rejected);
        QCOMPARE(served.server.chats().size(), 1);
    }

    void aSchemaGoesWithoutOllamasPenalties()
    {
        const Served served(Provider::Ollama);
        VERIFY_OK(served.send(withSchema()));
        QCOMPARE(served.lastBody()[u"options"][u"presence_penalty"].toInt(-1), 0);
        QCOMPARE(served.lastBody()[u"options"][u"repeat_penalty"].toInt(), 1);
        VERIFY_OK(served.send(plain));
        QVERIFY(served.lastBody()[u"options"][u"repeat_penalty"].isUndefined());
    }

    void theCataloguesEffortIsSentUntilItIsRejected()
    {
        Served served(Provider::Compatible, {"openai/gpt-oss-20b"});
        QSignalSpy said(served.client.get(), &ModelClient::steppedDown);
        served.server.setup().extraParameters = {"reasoning_effort"};
        VERIFY_OK(served.send(plain));
        QCOMPARE(served.lastBody()[u"reasoning_effort"].toString(), "low");
        served.server.setup().extraParameters.clear();
        VERIFY_OK(served.send(plain));
        VERIFY_OK(served.send(plain));
        QCOMPARE(served.server.rejections().size(), 1);
        QVERIFY(said.size() == 1 && said[0][0].toString().contains("reasoning_effort"));
    }

    void aThinkingModelIsAskedToCopyWithoutThoughts()
    {
        Served served(Provider::Compatible);
        served.server.setup().hasLogProbabilities = true;
        served.server.setup().extraParameters = {"chat_template_kwargs"};
        served.server.setResponder(thinkingFor(5000, [](const Chat &) { return Answer{.text = "Salt."}; }));
        ChatRequest copy = plain;
        copy.copiesText = true;
        QCOMPARE(served.send(copy).value().text, "Salt.");
        QCOMPARE(served.info().abilities,
                 Abilities({.thinks = true, .hasLogProbabilities = false, .contextTokens = 131072}));
    }

    void thoughtsInsideTheTextGetRoomToo()
    {
        Served served(Provider::Compatible);
        served.server.enqueue(
            {.text = "<think>Let me see what is wanted here", .ending = Ending::OutputLimit});
        VERIFY_OK(served.send(withSchema()));
        QVERIFY(served.lastBody()[u"max_tokens"].toInt() > 10'000);
    }

    void readsWhatOpenRouterListsOfAModel()
    {
        Served served(Provider::Compatible);
        served.serve("/v1/models", R"({"data":[{"id":"other"},{"id":"scripted:1b","context_length":64000,)"
                                   R"("supported_parameters":["response_format","reasoning"]}]})");
        QCOMPARE(served.info().abilities, Abilities({SchemaSupport::AnyJson, false, true, false, 64000}));
        QVERIFY(!served.info().hasTools);
        VERIFY_OK(served.send(withSchema()));
        QCOMPARE(served.lastBody()[u"response_format"][u"type"].toString(), "json_object");
        QCOMPARE(served.server.http().requests().size(), 2);
    }

    void findsTheContextThatLmStudioHasLoaded()
    {
        Served served(Provider::Compatible);
        served.serve("/v1/models", R"({"data":[{"id":"scripted:1b"}]})");
        served.serve("/api/v1/models", R"({"models":[{"key":"scripted:1b","max_context_length":262144,)"
                                       R"("loaded_instances":[{"config":{"context_length":4096}}]}]})");
        QCOMPARE(served.info().contextTokens, 4096);

        served.server.setGate(overflowingAt(300));
        ChatRequest request = plain;
        request.prompt.task.append({"text", QString("Salt. ").repeated(400)});
        QCOMPARE(served.send(request).error().code, ErrorCode::TooLong);
        QCOMPARE(served.info().contextTokens, 300);
    }

    void geminisSignaturesGoBackWithTheirCalls()
    {
        Served served(Provider::Compatible);
        served.server.setGate([](const QJsonValue &body, Exchange &exchange) {
            if (body[u"messages"].toArray().size() > 2)
                return false;
            exchange.beginStream("text/event-stream");
            for (const QByteArray &id : QByteArrayList{"a", "b"}) {
                QByteArray event = R"({"choices":[{"delta":{"tool_calls":[{"index":0,"id":"ID",)"
                                   R"("function":{"name":"read","arguments":"{}"},)"
                                   R"("extra_content":{"google":{"thought_signature":"ID"}}}]}}]})";
                exchange.stream("data: " + event.replace("ID", id) + "\n\n");
            }
            exchange.stream("data: [DONE]\n\n");
            exchange.endStream();
            return true;
        });
        ChatRequest request = plain;
        request.tools = {{"read", "Reads.", R"({"type":"object"})"}};
        const ModelReply reply = served.send(request).value();
        QCOMPARE(reply.calls.size(), 2);
        request.rounds = {{reply, {{"One."}, {"Two."}}}};
        VERIFY_OK(served.send(request));
        const QJsonValue calls = served.lastBody()[u"messages"][2][u"tool_calls"];
        QCOMPARE(calls[0][u"extra_content"][u"google"][u"thought_signature"].toString(), "a");
        QCOMPARE(calls[1][u"extra_content"][u"google"][u"thought_signature"].toString(), "b");
    }

    void embeddingGemmaIsToldWhichSideATextIsOn()
    {
        Served served(Provider::Ollama, {.name = "embeddinggemma:300m", .embeds = true});
        QStringList seen;
        served.server.setup().embedding = [&](const QString &text) {
            seen.append(text);
            return QList<double>{1};
        };
        for (const auto role :
             {EmbedRequest::Role::Query, EmbedRequest::Role::Passage, EmbedRequest::Role::Plain})
            VERIFY_OK(await(*served.client->embed({.texts = {"salt"}, .role = role})));
        QCOMPARE(seen,
                 QStringList({"task: search result | query: salt", "title: none | text: salt", "salt"}));
    }

    void theCatalogueKnowsTheVendorsModels()
    {
        const Catalogue catalogue;
        for (const QString &name : QStringList{"claude-fable-5-1", "claude-opus-5", "claude-sonnet-5"}) {
            const ModelInfo info = catalogue.lookUp({Provider::Anthropic, name}, 0);
            QVERIFY(info.price && info.effort == u"low");
        }
        const ModelInfo astra = catalogue.lookUp({Provider::OpenAi, "gpt-6-astra"}, 0);
        QVERIFY(astra.price && astra.contextTokens == 922'000);
        for (const QString &name : QStringList{"gpt-6-astra-pro", "gpt-5.5-pro-2026-04-23", "gpt-live-1"})
            QVERIFY(!catalogue.isChatModel(Provider::OpenAi, name));
        QVERIFY(catalogue.isChatModel(Provider::OpenAi, "gpt-6-astra"));
        QCOMPARE(catalogue.presets().size(), 4);
        for (const Preset &preset : catalogue.presets())
            QCOMPARE(isLoopback(resolveBaseUrl(Provider::Compatible, preset.address).value()),
                     preset.keyPage.isEmpty());
    }

    /// Claude may end a list after an item that ends in free text.
    void noItemOfAListEndsInFreeText()
    {
        int checked = 0;
        for (QDirIterator files(":/", {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            if (!file.fileName().contains("/schemas/") || file.fileName().endsWith("catalogue.json"))
                continue;
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY2(listsEndShort(Json::parse(file.readAll()), file.fileName().endsWith("-point.json")),
                     qPrintable(file.fileName()));
            ++checked;
        }
        QVERIFY(checked > 8);
    }

    void abilitiesSurviveStorageAndDamage()
    {
        const Abilities all{SchemaSupport::None, false, true, true, 4096, {"store"}};
        QCOMPARE(Abilities::unpack(all.pack()), all);
        QCOMPARE(Abilities::unpack(Abilities().pack()), Abilities());
        QCOMPARE(Abilities::unpack(R"({"schemas":7,"tools":"no","context":-1})"), Abilities());
        QCOMPARE(Abilities::unpack(all.pack().chopped(3)), Abilities());
    }
};

STET_TEST(AbilitiesTest)

} // namespace stet::test::tst_abilities

#include "tst_abilities.moc"
