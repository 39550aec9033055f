#include "asking.h"
#include "base/tr.h"
#include "support/jsonanswer.h"
#include "support/testprogram.h"

namespace stet::test::tst_toolbox {

using Status = ask::Attempt::Status;

struct Bench : Asking {
    using Asking::Asking;

    /// What the model is given for each call, from a new toolbox on the text as it is now.
    QStringList run(const QList<ScriptedCall> &scripted, qint64 tokens = 1500)
    {
        const auto client = inquiry.services.client;
        box.emplace(ask::ToolContext{std::make_shared<Analysis>(text, syntax),
                                     {},
                                     inquiry.services,
                                     "run",
                                     client ? await(*client->describe()).value() : ModelInfo(),
                                     2000},
                    inquiry.isSequential);
        QList<ToolCall> calls;
        for (const ScriptedCall &call : scripted)
            calls.append({.name = call.name, .arguments = call.arguments});
        QStringList texts;
        results = await(*box->run(calls, true)).value();
        for (const auto &result : std::as_const(results)) {
            const ToolResult shown = ask::presentResult(result, focus, tokens);
            texts.append(shown.isError ? "Error: " + shown.text : shown.text);
        }
        return texts;
    }

    template<typename Field>
    [[nodiscard]] QList<Field> each(Field ask::Attempt::*field) const
    {
        QList<Field> values;
        for (const ask::Attempt &attempt : box->attempts())
            values.append(attempt.*field);
        return values;
    }

    ContentWords focus;
    std::optional<ask::Toolbox> box;
    ask::Toolbox::Results results;
};

class ToolboxTest : public QObject {
    Q_OBJECT

    const ScriptedCall m_note{"add_note", R"({"quote":"the ledger does not add up","comment":"Say why."})"};

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void aResultOpensWithItsSceneAndSaysWhenItIsCut()
    {
        Bench bench;
        QCOMPARE(bench.run({{"get_scene", R"({"scene":3})"}}).first(),
                 "Scene 3: INT. ROOM 3 - NIGHT\n23 words, 57% dialogue. Speaking: INES, PILOT.\nRain on the "
                 "roof.\n"
                 "INES: I hid token 3 under the stairs.\nPILOT: The ledger does not add up.");

        bench.text = saltScript(8, 200);
        bench.focus = contentWords(u"Whose is the harmonium?");
        for (const qint64 cap : {200, 450, 1500}) {
            const QString cut = bench.run({{"get_scene", R"({"scene":"5"})"}}, cap).first();
            QVERIFY(estimateTokens(cut) <= cap && estimateTokens(cut) > cap * 6 / 10);
            QVERIFY(cut.contains("INES: The harmonium was my mother's."));
            QVERIFY(cut.contains("[Cut to fit: "));
        }
    }

    void aContextMarksTheSceneAskedAbout()
    {
        const QStringList pieces =
            Bench().run({{"get_scene_context", R"({"scene":"5"})"}}).first().split("\n\n");
        QCOMPARE(pieces.size(), 3);
        QVERIFY(pieces[0].startsWith("Scene 5: INT. ROOM 5 - NIGHT\nThis is the one asked about."));
        QVERIFY(pieces[1].startsWith("Scene 4: INT. ROOM 4 - NIGHT\nFor context only"));
        QVERIFY(pieces[2].startsWith("Scene 6: INT. ROOM 6 - NIGHT\nFor context only"));
    }

    void followsACharacterAndMeasuresAnAct()
    {
        const QStringList texts = Bench().run({{"get_character_scenes", R"({"name":"the Pilot"})"},
                                               {"analyze_pacing", R"({"scenes":"Act 2"})"}});
        QVERIFY(texts[0].startsWith("Where PILOT appears\nIn 2 of 8 scene"));
        QVERIFY(texts[0].contains("\n3, 7\n") && texts[0].contains("The ferry has sailed")
                && !texts[0].contains("token"));
        QCOMPARE(texts[1].count("INT. ROOM"), 4);
        QVERIFY(texts[1].contains("Scene 7: INT. ROOM 7 - NIGHT: 21 word"));
    }

    void aBadCallStopsNothingElse()
    {
        Bench bench;
        const QStringList texts =
            bench.run({{"delete_file", R"({"path":"x"})"},
                       {"get_scene", R"({"scene": oops)"},
                       {"get_scene", "{}"},
                       {"get_scene", R"({"scene":0})"},
                       {"search_script", R"({"query":{"a":1}})"},
                       {"get_character_scenes", R"({"name":"Hamlet"})"},
                       {"add_note", R"({"quote":"Rain on the roof.","comment":"Which?"})"},
                       {"get_scene", R"({"scenes":[8]})"}});
        QCOMPARE(texts.filter(QRegularExpression("^Error: ")).size(), 7);
        QVERIFY(texts.last().contains("token 8"));
        QCOMPARE(bench.each(&ask::Attempt::status).count(Status::Failed), 7);
    }

    void wavesFollowWhatIsReadAndWritten()
    {
        Bench bench;
        const QList<ScriptedCall> calls{
            {"list_notes"},     {"get_scene", R"({"scene":3})"},           m_note, {"list_notes"},
            {"analyze_pacing"}, {"get_scene", R"({"scene":"scene III"})"}, m_note};
        const QStringList texts = bench.run(calls);
        QCOMPARE(bench.each(&ask::Attempt::wave), (QList{1, 1, 2, 3, 1, 0, 0}));
        QCOMPARE(bench.each(&ask::Attempt::status).sliced(5), (QList{Status::Repeated, Status::Repeated}));
        QCOMPARE(texts[5], texts[1]);
        QVERIFY(!texts[0].contains("Say why.") && texts[3].count("Say why.") == 1);
        QCOMPARE(bench.results[2]->note->words, "The ledger does not add up");
        QVERIFY(bench.results[2]->note->standsIn(bench.text));

        bench.inquiry.isSequential = true;
        QCOMPARE(bench.run(calls), texts);
        QCOMPARE(bench.each(&ask::Attempt::wave), (QList{1, 2, 3, 4, 5, 0, 0}));
    }

    void searchFusesWordsWithMeaning()
    {
        Bench bench;
        const ScriptedCall search{"search_script", R"({"query":"boat ledger"})"};
        QVERIFY(!bench.run({search}).first().contains("ferry"));

        int embedded = 0;
        bench.server.setup().models.append({.name = "embedder", .embeds = true});
        bench.server.setup().embedding = [&](const QString &text) {
            ++embedded;
            return text.contains("boat") || text.contains("ferry") ? QList{1.0, 0.0} : QList{0.1, 1.0};
        };
        const auto embedderCalled = [&](const QString &name) {
            return std::make_shared<ModelClient>(
                bench.clock, ModelChoice{Provider::Ollama, name, bench.server.choice().baseUrl});
        };
        bench.inquiry.services.embedder = embedderCalled("embedder");
        bench.run({search});
        QCOMPARE(bench.results[0]->pieces[0].chapter + 1, 3);
        QCOMPARE(bench.results[0]->pieces[1].chapter + 1, 7);

        embedded = 0;
        bench.text.replace("token 2", "coin 2");
        bench.run({search});
        QCOMPARE(embedded, 2); // The query, and the one passage that has changed.

        bench.inquiry.services.embedder = embedderCalled("absent");
        QVERIFY(bench.run({search}).first().contains("ledger"));
        QVERIFY(bench.results[0]->caveat.contains("by words alone"));
    }

    void summariesAreBoundedAndKeptUntilTheirSceneChanges()
    {
        Bench bench(Provider::Anthropic);
        bench.text = saltScript(14);
        bench.server.setResponder([](const Chat &chat) {
            const QJsonArray threads =
                chat.prompt.contains("PILOT:") ? QJsonArray{"The pilot's doubts"} : QJsonArray();
            return jsonAnswer({{"summary", "Ines hides a thing."}, {"threads", threads}});
        });
        const QString first = bench.run({{"get_plot_threads"}}).first();
        QCOMPARE(bench.server.chats().size(), 12);
        QVERIFY(first.contains("The pilot's doubts: 3, 7") && first.contains("Scene 14: “Rain"));
        QVERIFY(bench.results[0]->caveat.contains("2 scene"));

        bench.text.replace("token 2 ", "coin 2 ");
        QCOMPARE(bench.run({{"get_plot_threads"}}).first().count("Ines hides a thing."), 14);
        QCOMPARE(bench.server.chats().size(), 15);
        QVERIFY(bench.results[0]->caveat.isEmpty());
        QCOMPARE(bench.server.rejections(), QStringList());
    }
};

STET_TEST(ToolboxTest)

} // namespace stet::test::tst_toolbox

#include "tst_toolbox.moc"
