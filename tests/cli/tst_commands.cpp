#include "support/stetprocess.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stet::test::tst_commands {

const char *const storm = "🌊🌊 The sea was very, very calm that night.\r\n\r\nShe saw teh boat.\r\n";

void scriptPanel(ModelServer &server)
{
    server.enqueue(
        panelAnswer({{"line_editor", {{"very, very calm", "calm"}, {"words that are not there at all", "x"}}},
                     {"skeptic", {{"calm that night", {}, "<b>Why</b> \x1b[2J*calm*?"}}},
                     {"proofreader", {{"teh", "the"}}}}));
    server.enqueue(discussionAnswer({{1, "skeptic", "line_editor", "disagree", "Keep it."}}));
}

QStringList reviewArguments(const StetProcess &stet, const QString &format)
{
    return QStringList{"review",         "draft.md", "--advisors", "line_editor,skeptic,proofreader",
                       "--proofreading", "batch",    "--format",   format}
           + stet.serverOptions();
}

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void reviewsAsJson_data()
    {
        QTest::addColumn<int>("provider");
        for (const Provider provider : {Provider::Ollama, Provider::Anthropic, Provider::OpenAi})
            QTest::newRow(qPrintable(providerNames[provider])) << int(provider);
    }

    void reviewsAsJson()
    {
        QFETCH(int, provider);
        StetProcess stet{Provider(provider)};
        stet.scratch.write("draft.md", storm);
        scriptPanel(stet.server);
        const Outcome outcome = stet.run(reviewArguments(stet, "json"));
        QVERIFY2(outcome.exitCode == 0, qUtf8Printable(outcome.err));
        const QJsonDocument json = outcome.json();

        const QJsonValue typo = json["advisors"]["proofreader"]["suggestions"][0];
        QCOMPARE(typo["range_start"].toInt(), 52); // In code points, with LF line ends.
        QCOMPARE(typo["range_end"].toInt(), 55);
        QCOMPARE(typo["replacement"].toString(), "the");
        const QJsonValue lost = json["advisors"]["line_editor"]["suggestions"][1];
        QVERIFY(lost["range_start"].isNull() && lost["match"].toString() == u"none");
        QVERIFY(json["advisors"]["skeptic"]["suggestions"][0]["replacement"].isNull());
        QCOMPARE(json["threads"][0]["anchor_text"].toString(), "very, very calm that night");
        QCOMPARE(json["threads"][0]["replies"][0]["stance"].toString(), "disagree");
        QCOMPARE(json["usage"]["calls"].toInt(), 2);
        QCOMPARE(stet.server.chats().size(), 2);
        QCOMPARE(stet.scratch.read("draft.md"), storm);
    }

    void aModelsTextStaysTextInEveryFormat()
    {
        for (const QString &format : QStringList{"text", "md"}) {
            StetProcess stet;
            stet.scratch.write("draft.md", storm);
            scriptPanel(stet.server);
            const QString out = stet.run(reviewArguments(stet, format)).out;
            QVERIFY2(out.contains("Disagrees: Keep it.") && out.contains("Not located"), qUtf8Printable(out));
            QVERIFY(!out.contains(u'\x1b'));
            QCOMPARE(out.contains("<b>Why"), format == u"text");
        }
    }

    void storesItsNotesForTheWindowOnlyOnce()
    {
        StetProcess stet;
        const QString path = stet.scratch.write("draft.md", "She saw the the boat.\n");
        for (int run = 0; run < 2; ++run)
            QCOMPARE(stet.run({"review", "draft.md", "--advisors", "proofreader"}).exitCode, 0);
        ManualClock clock;
        Workspace workspace(clock, Home::in(stet.scratch.path("home")));
        Book &open = *workspace.open(path).value();
        open.load();
        QVERIFY(waitUntil([&] { return open.notePersistence().isLoaded(); }));
        QCOMPARE(open.cardModel().shownNoteIds().size(), 1);
    }

    void notesThatCannotBeStoredMakeAReviewPartial()
    {
        StetProcess stet;
        stet.scratch.write("home", "A file in the folder's place.");
        stet.scratch.write("draft.md", "She saw the the boat.\n");
        const Outcome outcome =
            stet.run({"review", "draft.md", "--advisors", "proofreader", "--format", "json"});
        QVERIFY2(outcome.err.contains("cannot write its database"), qUtf8Printable(outcome.err));
        QCOMPARE(outcome.json()["advisors"]["proofreader"]["suggestions"].toArray().size(), 1);
        QCOMPARE(outcome.exitCode, 3);
    }

    void aRangeLimitsTheReviewAndADryRunSendsNoText()
    {
        StetProcess stet;
        stet.scratch.write("draft.md", storm);
        const Outcome outcome =
            stet.run(reviewArguments(stet, "text") << "--dry-run" << "--range" << "44:61");
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY(outcome.out.contains("[1] She saw teh boat."));
        QVERIFY(stet.server.chats().isEmpty());
    }

    void aDryRunCountsTheSameCharactersInEveryFormat()
    {
        StetProcess stet;
        stet.scratch.write("draft.md", storm);
        const QJsonDocument json = stet.run(reviewArguments(stet, "json") << "--dry-run").json();
        QString text = stet.run(reviewArguments(stet, "text") << "--dry-run").out;
        QVERIFY(text.remove(u',').contains(
            QString("Request 1: %1 characters").arg(json["requests"][0]["characters"].toInt())));
    }

    void exitCodesTellFailureFromFallback()
    {
        StetProcess stet(Provider::Anthropic);
        stet.scratch.write("draft.md", storm);
        stet.server.enqueue({.trouble = Trouble::BadKey});
        const Outcome refused = stet.run(reviewArguments(stet, "json"));
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.out.isEmpty() && refused.err.contains("key"));

        stet.server.enqueue({.text = "Sure! Here are my thoughts."}, 4);
        const Outcome fallen = stet.run(reviewArguments(stet, "json"));
        QCOMPARE(fallen.exitCode, 3);
        QCOMPARE(fallen.json()["advisors"]["line_editor"]["status"].toString(), "fallback");
        QCOMPARE(fallen.json()["advisors"]["line_editor"]["suggestions"][0]["source"].toString(), "builtin");
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "review nothing.md" << "does not exist";
        QTest::newRow("empty") << "review empty.md" << "empty";
        QTest::newRow("binary") << "review picture.png" << "binary";
        QTest::newRow("oversized") << "review huge.md" << "32 MB";
        QTest::newRow("unknown advisor") << "review draft.md --advisors poet" << "“poet”";
        QTest::newRow("seventh advisor")
            << "review draft.md --advisors "
               "general,skeptic,academic,proofreader,line_editor,first_reader,script_editor"
            << "at most 6";
        QTest::newRow("range") << "review draft.md --range 5:9999" << "at most 62";
        QTest::newRow("provider") << "review draft.md --provider gpt" << "“gpt”";
        QTest::newRow("format") << "outline draft.md --format xml" << "“xml”";
        QTest::newRow("option") << "review draft.md --key x" << "key";
        QTest::newRow("no file") << "anchor" << "anchor FILE";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        StetProcess stet;
        stet.scratch.write("draft.md", storm);
        stet.scratch.write("empty.md", "\xEF\xBB\xBF \n");
        stet.scratch.write("picture.png", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0", 20));
        QVERIFY(QFile::resize(stet.scratch.write("huge.md", "x"), 33 * 1024 * 1024));
        const Outcome outcome = stet.run(arguments.split(u' '));
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.err.contains(cause) && outcome.out.isEmpty(), qUtf8Printable(outcome.err));
    }

    void anchorsInCodePointsAndCarriesOnPastABadLine()
    {
        StetProcess stet;
        stet.scratch.write("draft.md", storm);
        const Outcome outcome = stet.run({"anchor", "draft.md"}, R"({"id":"a","quote":"TEH boat"})"
                                                                 "\nnot json\n"
                                                                 R"({"id":7,"quote":"very"})");
        QCOMPARE(outcome.out, R"({"id":"a","start":52,"end":60,"match":"normalized"})"
                              "\n"
                              R"({"id":7,"start":null,"end":null,"match":"ambiguous"})"
                              "\n");
        QVERIFY(outcome.exitCode == 2 && outcome.err.contains("Line 2"));
    }

    void listsChaptersAndAdvisors()
    {
        StetProcess stet;
        stet.scratch.write("book.txt", "Chapter XII\n\n🌊 One two.\n\nChapter XIII\n\nThree.\n");
        const QJsonDocument outline = stet.run({"outline", "book.txt", "--format", "json"}).json();
        QCOMPARE(outline["words"].toInt(), 7);
        QCOMPARE(outline["scenes"][1]["number"].toInt(), 2);
        QCOMPARE(outline["scenes"][1]["label"].toString(), "XIII");
        QCOMPARE(outline["scenes"][1]["range_start"].toInt(), 25);
        QCOMPARE(stet.run({"--format", "json", "advisors"}).json()["advisors"].toArray().size(), 11);
        QVERIFY(stet.run({"review", "--help"}).out.contains("--no-discussion"));
    }
};

STET_TEST(CommandsTest)

} // namespace stet::test::tst_commands

#include "tst_commands.moc"
