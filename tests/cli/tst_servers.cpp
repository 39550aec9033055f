#include "support/scriptedinterview.h"
#include "support/scriptedrewrite.h"
#include "support/servers/quirks.h"
#include "support/stetprocess.h"
#include "support/testprogram.h"

namespace stet::test::tst_servers {

/// Plays every part, with the word "heron" in whatever reaches the writer.
Answer anyPart(const Chat &chat)
{
    if (asksFor(chat, "notes"))
        return panelAnswer({{"line_editor", {{"very, very calm", "calm", "A heron would be stiller."}}}});
    if (asksFor(chat, "question"))
        return interviewAnswer("audience", "Who is the heron for?");
    if (asksFor(chat, "route") || asksFor(chat, "replacement"))
        return RewriteScript{.draft = "The sea was calm as a heron, and Ines came down."}(chat);
    return {.text = "It is about a heron."};
}

/// One of the four features, run through the real program.
struct Feature : StetProcess {
    explicit Feature(Provider provider) : StetProcess(provider)
    {
        environment.insert("STET_COMPATIBLE_API_KEY", server.setup().key);
        server.setResponder(anyPart);
    }

    [[nodiscard]] Outcome use()
    {
        QFETCH_GLOBAL(const QStringList, command);
        ++uses;
        const QString path =
            scratch.write(QString("draft%1.md").arg(uses), wordyPassage.toUtf8() + QByteArray(uses, '\n'));
        Outcome outcome = run(QStringList{command.first(), path} + command.mid(1) + serverOptions(),
                              "To console those who wait.\n");
        outcome.out += outcome.err;
        return outcome;
    }

    [[nodiscard]] bool works()
    {
        last = use();
        return last.exitCode == 0 && last.out.contains("heron");
    }

    int uses = 0;
    Outcome last;
};

bool usesSchema()
{
    QFETCH_GLOBAL(const QStringList, command);
    return command.first() != u"ask";
}

/// Every feature against servers as they really behave: it works, or it says why not in the server's words.

class ServersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("review") << QStringList{"review", "--advisors", "line_editor", "--fresh"};
        QTest::newRow("ask") << QStringList{"ask", "Why is the sea calm?"};
        QTest::newRow("interview") << QStringList{"interview"};
        QTest::newRow("rewrite") << QStringList{
            "rewrite", "--range", QString("0:%1").arg(wordyPassage.size()), "--instruction", "Tighten"};
    }

    void aKeyWithoutAWorkspaceIsGivenOne()
    {
        Feature stet(Provider::Anthropic);
        stet.server.setGate(wantingWorkspace("wrkspc_1"));
        QVERIFY(!stet.works());
        QVERIFY2(stet.last.out.contains("not tied to a workspace"), qPrintable(stet.last.out));
        stet.environment.insert("ANTHROPIC_WORKSPACE_ID", "wrkspc_1\r\nx-api-key: other");
        QVERIFY(!stet.works() && stet.server.chats().isEmpty());
        stet.environment.insert("ANTHROPIC_WORKSPACE_ID", "wrkspc_1");
        QVERIFY2(stet.works(), qPrintable(stet.last.out));
    }

    void anOlderOllamaLetsQwenThinkAndSaysSo()
    {
        Feature stet(Provider::Ollama);
        stet.server.setup().models = {{.name = "qwen3.5:4b", .thinks = true}};
        stet.server.setup().version = "0.31.2";
        QVERIFY(stet.works() && !stet.server.chats().last().body[u"think"].toBool(true));
        QVERIFY(!stet.last.err.contains("0.31.2"));

        stet.server.setup().version = "0.24.0";
        stet.server.setResponder(needingThought({.text = "Here are my notes."}, anyPart));
        QVERIFY2(stet.works(), qPrintable(stet.last.out));
        QCOMPARE(stet.last.err.count("0.31.2"), usesSchema() ? 1 : 0);
    }

    void gptOssIsGivenALevel()
    {
        Feature stet(Provider::Ollama);
        stet.server.setup().models = {{.name = "gpt-oss:20b", .thinks = true}};
        stet.server.setResponder(needingThought({}, anyPart));
        QVERIFY2(stet.works(), qPrintable(stet.last.out));
        QCOMPARE(stet.server.chats().last().body[u"think"].toString(), "low");
    }

    void aReplyInTheReasoningIsRead()
    {
        Feature stet(Provider::Compatible);
        stet.server.setResponder(answeringInThoughts(anyPart));
        QVERIFY2(stet.works(), qPrintable(stet.last.out));
        if (usesSchema()) {
            stet.server.setResponder(
                answeringInThoughts([](const Chat &) { return jsonAnswer({{"heron", 1}}); }));
            QVERIFY(!stet.works());
        }
    }

    void thoughtsGetTheRestOfTheContext()
    {
        Feature stet(Provider::Compatible);
        stet.server.setup().models.first().contextTokens = 16384;
        stet.server.setResponder(thinkingFor(9000, anyPart));
        QVERIFY2(stet.works(), qPrintable(stet.last.out));
        const auto count = [&](auto predicate) {
            return std::ranges::count_if(stet.server.chats(), predicate);
        };
        const auto isCramped = [](const Chat &chat) { return chat.body[u"max_tokens"].toInt() <= 9000; };
        const auto atFirst = count(isCramped);
        QVERIFY(atFirst > 0 && stet.works());
        QCOMPARE(count(isCramped), atFirst);
        QCOMPARE(count([](const Chat &chat) {
                     return chat.body[u"max_tokens"].toInt() + chat.tokens.input > 16384;
                 }),
                 0);
    }

    void stepsDownFromASchemaOnceAndSaysSo_data()
    {
        QTest::addColumn<QStringList>("lacking");
        QTest::newRow("any JSON") << QStringList{"json_schema"};
        QTest::newRow("no format") << QStringList{"json_schema", "json_object"};
    }

    void stepsDownFromASchemaOnceAndSaysSo()
    {
        QFETCH(const QStringList, lacking);
        Feature stet(Provider::Compatible);
        stet.server.setGate(withoutFormats(lacking));
        QList<qsizetype> rejected;
        for (int run = 0; run < 2; ++run) {
            QVERIFY2(stet.works(), qPrintable(stet.last.out));
            QCOMPARE(stet.last.err.count("takes no schema"), usesSchema() ? 1 : 0);
            rejected.append(std::ranges::count(stet.server.http().requests(), "POST", &Request::method)
                            - stet.server.chats().size());
        }
        QVERIFY(usesSchema() ? rejected[0] >= lacking.size() : rejected[0] == 0);
        QCOMPARE(rejected[1], rejected[0]);
        if (usesSchema()) {
            stet.server.setResponder([](const Chat &) { return jsonAnswer({{"heron", 1}}); });
            QVERIFY(!stet.works());
        }
    }

    void aModelWithNoHostForToolsIsNotMissing()
    {
        Feature stet(Provider::Compatible);
        stet.server.setGate(
            refusing(404, R"({"error":{"message":"No endpoints found that support tool use.","code":404}})",
                     [](const QJsonValue &body) { return body[u"tools"].isArray(); }));
        QVERIFY2(stet.works(), qPrintable(stet.last.out));
        QCOMPARE(stet.last.err.contains("has no tools"), !usesSchema());
        QVERIFY(stet.works());
        QCOMPARE(std::ranges::count_if(
                     stet.server.http().requests(),
                     [](const Request &request) { return request.body.contains("\"tools\":["); }),
                 usesSchema() ? 0 : 1);
    }

    void saysWhatTheServerSaid_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *name, int status, const QByteArray &body, const QString &said) {
            QTest::newRow(name) << status << body << said;
        };
        row("moderation", 403,
            R"({"error":{"code":403,"message":"Your input was flagged","metadata":{"reasons":["violence"]}}})",
            "refused to answer. (Your input was flagged)");
        row("in a list", 400, R"([{"error":{"code":400,"message":"User location is not supported"}}])",
            "(User location is not supported)");
        row("a bare 403", 403, R"({"error":{"message":"Not in your region"}})", "(Not in your region)");
    }

    void saysWhatTheServerSaid()
    {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        QFETCH(const QString, said);
        Feature stet(Provider::Compatible);
        stet.server.setGate(refusing(status, body));
        const Outcome outcome = stet.use();
        QVERIFY2(outcome.exitCode != 0 && outcome.out.contains(said), qPrintable(outcome.out));
        QVERIFY2(!outcome.out.contains(QRegularExpression("API key|address|another model")),
                 qPrintable(outcome.out));
    }
};

STET_TEST(ServersTest)

} // namespace stet::test::tst_servers

#include "tst_servers.moc"
