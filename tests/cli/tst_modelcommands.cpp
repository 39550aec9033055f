#include "support/await.h"
#include "support/stetprocess.h"
#include "support/testprogram.h"
#include "support/trialmodel.h"

namespace stet::test::tst_modelcommands {

Outcome review(StetProcess &stet, const QStringList &options = {})
{
    const QString file = stet.scratch.write("draft.md", "The sea was very, very calm.");
    return stet.run(QStringList{"review", file, "--advisors", "general,skeptic", "--format", "json"}
                    + stet.serverOptions() + options);
}

class ModelCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aTrialChoosesHowLaterReviewsProofread()
    {
        for (const bool isStrong : {false, true}) {
            StetProcess stet;
            stet.server.setResponder(trialModel(isStrong));
            const Outcome trial =
                stet.run(QStringList{"models", "--trial", "--format", "json"} + stet.serverOptions());
            QVERIFY2(trial.exitCode == 0, qUtf8Printable(trial.err));
            QCOMPARE(trial.json()["copy_edit"]["found"].toInt(), 4);
            QCOMPARE(trial.json()["proofreading"].toString(),
                     isStrong ? QString("batch") : QString("copy-edit"));

            const QStringList review =
                QStringList{
                    "review",
                    stet.scratch.write("a.md", "It was the end of the day, and the dog barked at the door."),
                    "--advisors", "proofreader"}
                + stet.serverOptions();
            QCOMPARE(stet.run(review).exitCode, 0);
            QCOMPARE(stet.server.chats().last().advisors().isEmpty(), !isStrong);
            QCOMPARE(stet.run(review + QStringList{"--depth", "deep"}).exitCode, 2);
        }
    }

    void listsModels()
    {
        StetProcess stet;
        stet.server.setup().models = {{"a:1b"}, {.name = "vectors", .embeds = true}, {"b:cloud"}};
        const Outcome text = stet.run({"models", "--provider", "ollama"});
        QCOMPARE(text.out.simplified(), "a:1b 3.4 GB b:cloud runs in the cloud");
        const Outcome json = stet.run({"models", "--provider", "ollama", "--format", "json"});
        QVERIFY(json.json()[u"models"][1][u"cloud"].toBool());
        QCOMPARE(stet.run({"models"}).exitCode, 0);

        stet.server.http().stop();
        const Outcome down = stet.run({"models", "--provider", "ollama"});
        QCOMPARE(down.exitCode, 1);
        QVERIFY(down.err.contains("ollama serve"));
    }

    void reportsEveryCallOfARunInItsTier()
    {
        StetProcess stet(Provider::Anthropic);
        stet.server.enqueue({.trouble = Trouble::RateLimit, .headers = {{"retry-after-ms", "1"}}});
        stet.server.enqueue({.text = "no"});
        // The first advisor is answered only once the second has asked, and a moment has passed for both.
        stet.server.setResponder([&](const Chat &chat) {
            if (stet.server.isHolding())
                QTimer::singleShot(5, &stet.server, [&] { stet.server.release(); });
            return held(nothingToAdd(chat));
        });
        const Outcome reviewed = review(stet);
        QCOMPARE(reviewed.exitCode, 3);
        QVERIFY2(reviewed.err.contains("will be sent to") && reviewed.err.contains("Estimated cost"),
                 qPrintable(reviewed.err));

        const QString id = reviewed.json()[u"run_id"].toString();
        QStringList rows;
        for (const QJsonValue &call :
             itemsOf(stet.run({"activity", id, "--format", "json"}).json()[u"calls"])) {
            rows.append(QString("%1 %2 %3")
                            .arg(call[u"tier"].toInt())
                            .arg(call[u"status"].toString(),
                                 call[u"cost_usd"].isNull() ? QString("unknown") : QString("priced")));
        }
        QCOMPARE(rows, QStringList(
                           {"1 failed unknown", "2 schema_error priced", "3 done priced", "3 done priced"}));
        QVERIFY(stet.run({"activity", id, "--format", "md"}).out.contains("## Tier 3: 2 calls in parallel"));
        QVERIFY(stet.run({"activity"}).out.contains(id));
        QCOMPARE(stet.run({"activity", "nonesuch"}).exitCode, 2);
    }

    void aKeyThatTheServerEchoesIsWrittenNowhere()
    {
        StetProcess stet(Provider::OpenAi);
        stet.scratch.write("home/settings.ini", "[activity]\nkeepText=true\n");
        stet.server.enqueue({.trouble = Trouble::BadKey});
        const Outcome refused = review(stet);
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.err.contains("Incorrect API key provided: [key]"));

        const QString id =
            stet.run({"activity", "--format", "json"}).json()[u"runs"][0][u"run_id"].toString();
        QByteArray everything = (refused.err + stet.run({"activity", id, "--format", "json"}).out).toUtf8();
        QVERIFY(everything.contains("very, very calm"));
        for (const QString &name : QDir(stet.scratch.path("home")).entryList(QDir::Files))
            everything += stet.scratch.read("home/" + name);
        QVERIFY(!everything.contains(stet.server.setup().key.toUtf8()));
    }

    void offlineModeRefusesAnAliasAndWarnsOfACompatibleServer()
    {
        StetProcess ollama;
        ollama.server.setup().models.first().isCloudAlias = true;
        const Outcome refused = review(ollama, {"--offline"});
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.err.contains("cloud model"));
        QCOMPARE(ollama.server.chats().size(), 0);

        StetProcess compatible(Provider::Compatible);
        compatible.server.setup().key.clear();
        const Outcome warned = review(compatible, {"--offline"});
        QCOMPARE(warned.exitCode, 0);
        QVERIFY(warned.err.contains("may forward your text"));
    }

    void readsTheWritersOwnPrices()
    {
        StetProcess stet(Provider::OpenAi);
        stet.scratch.write("home/models.json", R"({"openai": {"models": {")"
                                                   + stet.server.choice().model.toUtf8()
                                                   + R"(": {"price": {"output": 1e6}}}}})");
        QVERIFY(review(stet, {"--dry-run"}).json()[u"estimated_cost_usd"].toDouble() > 100);
        stet.scratch.write("home/models.json", R"({"openai": {"default": 7}})");
        const Outcome broken = review(stet);
        QCOMPARE(broken.exitCode, 2);
        QVERIFY2(broken.err.contains("models.json") && broken.err.contains("openai/default"),
                 qPrintable(broken.err));
    }
};

STET_TEST(ModelCommandsTest)

} // namespace stet::test::tst_modelcommands

#include "tst_modelcommands.moc"
