#include "support/servers/quirks.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "workspace/activity/activityreport.h"

#include <QtWidgets>

namespace stet::test::tst_choosingmodels {

const QByteArray draft = "The sea was very, very calm.\n";

template<typename Widget>
Widget &child(const WindowFixture &test, const QString &name)
{
    return *test.window().findChild<Widget *>(name);
}

bool shows(const WindowFixture &test, const QString &text)
{
    return waitUntil([&] { return test.labels().contains(text); });
}

void openPage(const WindowFixture &test, const QString &title)
{
    test.trigger("chooseModel");
    auto &places = child<QListWidget>(test, "places");
    places.setCurrentItem(places.findItems(title, Qt::MatchStartsWith).first());
}

void type(const WindowFixture &test, const QString &field, const QString &text)
{
    auto &edit = child<QLineEdit>(test, field);
    edit.selectAll();
    QTest::keyClicks(&edit, text);
}

/// Without the dialog, and with no keychain to put the key in.
void choose(WindowFixture &test, ModelServer &server)
{
    ModelService &models = test.workspace->models();
    const ModelChoice choice = server.choice();
    std::ignore = await(*models.keys().save(choice, server.setup().key));
    models.choose(choice.provider, choice.model, choice.baseUrl.toString());
}

/// In place of the catalogue's own presets.
void offerPreset(const WindowFixture &test, const ModelServer &server, const QString &keyPage)
{
    const QJsonObject preset{
        {"name", "Harbour"}, {"address", server.choice().baseUrl.toString()}, {"keyPage", keyPage}};
    QFile file(QFileInfo(test.workspace->home().settingsFile).dir().filePath("models.json"));
    QVERIFY(QFileInfo(file).dir().mkpath(".") && file.open(QIODevice::WriteOnly));
    file.write(toJson({{"compatible", QJsonObject{{"presets", QJsonArray{preset}}}}}));
}

class ChoosingModelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        // Keeps the developer's own keys and keychain out of reach.
        for (const Provider provider : servedProviders)
            qunsetenv(qPrintable(keyVariable(provider)));
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(m_nowhere.path("bus")));
    }

    void init() { QTest::failOnWarning(QRegularExpression("QWidget|QLayout")); }

    void theFirstRunBannerLeadsToARunningOllama()
    {
        WindowFixture test(draft);
        test.server.setup().models.prepend({.name = "vectors", .embeds = true});
        test.click("Choose a Model…");
        QVERIFY(shows(test, "Ollama is running, with 1 model."));
        test.click("Use This Model");
        QCOMPARE(test.workspace->models().choice()->model, "scripted:1b");
        QVERIFY(test.button("● Ollama · on this computer"));
        QCOMPARE(test.parts().banners.textOf("model"), "");
    }

    void aPresetNeedsOnlyItsNameAndAKey()
    {
        WindowFixture test(draft);
        ModelServer server(Provider::Compatible);
        offerPreset(test, server, "keys.invalid");
        openPage(test, "Harbour");
        QVERIFY(shows(test, "With a key") && server.http().requests().isEmpty());
        QVERIFY(!child<QLineEdit>(test, "address").isVisible());
        type(test, "key", server.setup().key);
        child<QPushButton>(test, "test").click();
        QVERIFY(shows(test, "A context of 131,072 tokens"));
        test.click("Use This Model");
        QCOMPARE(test.workspace->models().choice().value(), server.choice());

        QVERIFY(waitUntil([&] { return !test.window().findChild<QListWidget *>("places"); }));
        test.trigger("chooseModel");
        QCOMPARE(child<QListWidget>(test, "places").currentItem()->text(), "Harbour");
        child<QCheckBox>(test, "advanced").click();
        QVERIFY(child<QLineEdit>(test, "address").isVisible());
    }

    void lookingAtAPresetSendsItNoKeyFromTheEnvironment()
    {
        WindowFixture test(draft);
        ModelServer server(Provider::Compatible);
        qputenv("STET_COMPATIBLE_API_KEY", server.setup().key.toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("STET_COMPATIBLE_API_KEY"); });
        offerPreset(test, server, "keys.invalid");
        openPage(test, "Harbour");
        QVERIFY(shows(test, "press Look Again") && server.http().requests().isEmpty());
        child<QPushButton>(test, "refresh").click();
        QVERIFY(shows(test, "offers 1 model"));
    }

    void aStepDownIsSaidShownAndForgottenByATrial()
    {
        WindowFixture test(draft);
        ModelServer server(Provider::Compatible);
        server.setGate(withoutFormats({"json_schema"}));
        choose(test, server);
        test.trigger("review");
        QVERIFY(test.reviewEnds());
        QVERIFY(test.parts().banners.textOf("concession").contains("takes no schema"));

        server.setGate({});
        test.trigger("chooseModel");
        QVERIFY(shows(test, "tokens · takes no schema"));
        test.click("Try This Model");
        QVERIFY(shows(test, "tokens · keeps to a schema"));
    }

    void theWriterCanGiveAWorkspace()
    {
        WindowFixture test(draft);
        ModelServer server(Provider::Anthropic);
        choose(test, server);
        test.trigger("chooseModel");
        QVERIFY(shows(test, "offers 1 model"));
        type(test, "workspace", "wrkspc_1");
        child<QPushButton>(test, "refresh").click();
        QVERIFY(waitUntil([&] {
            return server.http().requests().last().headers.value("anthropic-workspace-id") == "wrkspc_1";
        }));
    }

    void theFirstRunBannerStaysClosed()
    {
        WindowFixture test(draft);
        test.parts().banners.findChildren<QPushButton *>().last()->click();
        test.relaunch();
        QCOMPARE(test.parts().banners.textOf("model"), "");
        QCOMPARE(test.server.http().requests().size(), 0); // Starting Stet asks nobody anything.
    }

    void saysHowToInstallOllama()
    {
        WindowFixture test(draft);
        test.server.http().stop();
        test.trigger("chooseModel");
        QVERIFY(shows(test, "ollama.com"));
        QVERIFY(!test.button("Use This Model")->isEnabled());
    }

    void downloadsTheSuggestedModelWithProgressAndCancel()
    {
        WindowFixture test(draft);
        test.server.setup().models.clear();
        QPointer<Exchange> pull;
        test.server.route("/api/pull", [&](Exchange &exchange) {
            pull = &exchange;
            exchange.beginStream("application/x-ndjson");
            exchange.stream("{\"digest\":\"a\",\"total\":4000000000,\"completed\":1000000000}\n");
        });
        test.trigger("chooseModel");
        test.click("Download");
        QVERIFY(shows(test, "1.0 GB of 4.0 GB"));
        QCOMPARE(child<QProgressBar>(test, "progress").value(), 250);
        test.click("Cancel Download");
        QVERIFY(waitUntil([&] { return !pull; }));

        test.click("Download");
        QVERIFY(shows(test, "1.0 GB of 4.0 GB"));
        const QString suggested = Catalogue().suggestions(installedMemory()).first().model;
        QVERIFY(pull->request().body.contains(suggested.toUtf8()));
        test.server.setup().models = {{suggested}};
        pull->stream("{\"status\":\"success\"}\n");
        QVERIFY(shows(test, "with 1 model."));
        test.click("Use This Model");
        QCOMPARE(test.workspace->models().choice()->model, suggested);
    }

    void offlineModeDisablesDownloadsAndCloudModels()
    {
        WindowFixture test(draft);
        test.server.setup().models.prepend({.name = "alias", .isCloudAlias = true});
        test.trigger("offline");
        QVERIFY(test.button("● Built-in checks · on this computer · offline mode"));
        test.trigger("chooseModel");
        QVERIFY(shows(test, "cannot be downloaded in offline mode"));
        QVERIFY(!test.button("Download")->isEnabled());
        QVERIFY(child<QTreeWidget>(test, "models").topLevelItem(0)->isDisabled());
        QCOMPARE(child<QLineEdit>(test, "name").text(), "scripted:1b");
    }

    void testsAKeyAndSaysIfThereIsNoKeychain()
    {
        WindowFixture test(draft);
        ModelServer hosted(Provider::Anthropic);
        hosted.setup().models.append({"<b>other</b>"});
        hosted.setup().pageSize = 1;
        test.workspace->settings().set(Setting<QString>{"anthropic/address"},
                                       hosted.choice().baseUrl.toString());
        openPage(test, "Anthropic");
        QVERIFY(shows(test, "With a key"));
        QCOMPARE(hosted.http().requests().size(), 0);

        type(test, "key", "sk-wrong");
        test.click("Test and Save");
        QVERIFY(shows(test, "did not accept the API key"));
        QCOMPARE(test.workspace->models().keys().placeOf(hosted.choice()), Keys::Place::Nowhere);

        type(test, "key", hosted.setup().key);
        test.click("Use This Model"); // An untested key is tested first.
        QVERIFY(shows(test, "offers 2 models"));
        const bool isKept = test.workspace->models().keys().placeOf(hosted.choice()) == Keys::Place::Keychain;
        QCOMPARE(test.labels().contains("hold the key until it exits"), !isKept);
        QCOMPARE(child<QLineEdit>(test, "key").text(), "");
        test.click("Use This Model");
        QCOMPARE(test.workspace->models().choice().value(), hosted.choice());
    }

    void choosesAndTriesAnEmbeddingModel()
    {
        WindowFixture test(draft);
        test.server.setup().models.append({.name = "vectors", .embeds = true});
        openPage(test, "Embeddings");
        QVERIFY(shows(test, "with 1 model."));
        auto &models = child<QTreeWidget>(test, "models");
        models.setCurrentItem(models.topLevelItem(0));
        test.click("Try It");
        QVERIFY(shows(test, "in 3 numbers"));
        test.click("Use This Model");
        QCOMPARE(test.workspace->models().embeddingModel(), "vectors");
        QCOMPARE(await(*test.workspace->activity().runs())->first().calls.first().purpose, "embedding");
    }

    void takesTheModelsPickedOnBothOfOllamasPages_data()
    {
        QTest::addColumn<bool>("goesBack");
        QTest::newRow("from the embeddings' page") << false;
        QTest::newRow("from the first page") << true;
    }

    void takesTheModelsPickedOnBothOfOllamasPages()
    {
        QFETCH(const bool, goesBack);
        WindowFixture test(draft);
        test.server.setup().models += {{.name = "larger"}, {.name = "vectors", .embeds = true}};
        test.trigger("chooseModel");
        auto &places = child<QListWidget>(test, "places");
        auto &models = child<QTreeWidget>(test, "models");
        QVERIFY(shows(test, "with 2 models."));
        models.setCurrentItem(models.topLevelItem(1));
        places.setCurrentRow(places.count() - 1);
        QVERIFY(shows(test, "with 1 model."));
        models.setCurrentItem(models.topLevelItem(0));
        if (goesBack) {
            places.setCurrentRow(0);
            QVERIFY(shows(test, "with 2 models."));
        }
        test.click("Use This Model");
        QCOMPARE(test.workspace->models().choice()->model, "larger");
        QCOMPARE(test.workspace->models().embeddingModel(), "vectors");
    }

    void asksBeforeTextFirstGoesToAProvider()
    {
        WindowFixture test(draft);
        ModelServer hosted(Provider::OpenAi);
        choose(test, hosted);
        test.trigger("review");
        QVERIFY(shows(test, "6 words") && shows(test, "127.0.0.1 (OpenAI)")
                && shows(test, "Estimated cost: $0."));
        test.click("Show What Will Be Sent");
        QVERIFY(shows(test, "Nothing has been sent yet"));
        const QString shown = child<QPlainTextEdit>(test, "prompt").toPlainText();
        test.click("Close");
        QCOMPARE(hosted.http().requests().size(), 0);

        test.click("Go Ahead");
        QVERIFY(test.reviewEnds());
        QCOMPARE(hosted.chats().first().prompt, shown);

        test.document().change("Typing", {{{0, 0}, "Later. "}});
        test.trigger("review");
        QVERIFY(waitUntil([&] { return hosted.chats().size() == 2; }));

        ModelServer elsewhere(Provider::OpenAi);
        choose(test, elsewhere);
        QVERIFY(test.reviewEnds());
        test.trigger("reviewAfresh");
        QVERIFY(shows(test, "will be sent to"));
        QCOMPARE(elsewhere.chats().size(), 0);
    }

    void asksBeforeALargeRunEvenOnThisComputer()
    {
        WindowFixture test(
            QByteArray("The tide went out and took the harbour along again.\n\n").repeated(2100));
        test.chooseServer();
        test.trigger("review");
        QVERIFY(shows(test, "words (about") && shows(test, "may take a long time"));
        QCOMPARE(test.server.chats().size(), 0);
    }

    void aCloudAliasIsNotCalledLocal()
    {
        WindowFixture test(draft);
        test.server.setup().models.first().isCloudAlias = true;
        test.chooseServer();
        test.trigger("review");
        QVERIFY(shows(test, "Ollama’s cloud"));
        QVERIFY(test.button("● Ollama · sends text to its cloud"));
        QCOMPARE(test.server.chats().size(), 0);
    }

    void theActivityWindowFollowsCallsAndExportsThem()
    {
        WindowFixture test(draft);
        test.chooseServer();
        test.trigger("activity");
        QVERIFY(shows(test, "will be listed here"));
        test.trigger("review");
        QVERIFY(waitUntil([&] { return child<QLabel>(test, "runSummary").text().contains("2 calls"); }));
        auto &timeline = child<QTreeWidget>(test, "timeline");
        timeline.setCurrentItem(timeline.topLevelItem(0)->child(0));
        QVERIFY(child<QPlainTextEdit>(test, "details").toPlainText().contains("manuscript"));

        test.click("Export Run…");
        auto *chooser = test.window().findChild<QFileDialog *>();
        emit chooser->fileSelected(test.scratch.path("run.md"));
        const Run run = await(*test.workspace->activity().runs())->first();
        QCOMPARE(QString::fromUtf8(test.scratch.read("run.md")),
                 activity::report(run, activity::Markup::Markdown) + u'\n');
    }

    void forgettingClosesTheDocumentAndLeavesAWindow()
    {
        WindowFixture test(draft);
        test.addNotes({noteOn(test.text(), "very, very", "very")});
        test.trigger("forget");
        test.click("Close and Forget");
        QVERIFY(waitUntil([&] { return test.windows->all().size() == 1 && test.text().isEmpty(); }));
        QVERIFY(test.reopen().document().notes().all().empty());
        QCOMPARE(test.workspace->settings().get(recentFilesSetting), QStringList());
    }

private:
    Scratch m_nowhere;
};

STET_TEST(ChoosingModelsTest)

} // namespace stet::test::tst_choosingmodels

#include "tst_choosingmodels.moc"
