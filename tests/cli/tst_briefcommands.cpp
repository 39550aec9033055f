#include "support/scriptedinterview.h"
#include "support/scriptedrewrite.h"
#include "support/stetprocess.h"
#include "support/testprogram.h"

namespace stet::test::tst_briefcommands {

const QByteArray wavyDraft = "🌊 " + wordyPassage.toUtf8() + "\n";

QStringList rewriteOf(const StetProcess &stet, const QString &format = "json")
{
    return {"rewrite",       stet.scratch.write("draft.md", wavyDraft),
            "--range",       QString("2:%1").arg(2 + wordyPassage.size()),
            "--instruction", "Tighten",
            "--format",      format};
}

class BriefCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void anInterviewResumesAndItsBriefBindsReviewAndRewrite()
    {
        StetProcess stet;
        const QStringList interview{"interview", stet.scratch.write("draft.md", wavyDraft)};
        const Outcome first = stet.run(
            interview,
            "To console those who wait.\r\nFor pilots and their wives.\n/back\nIt is for island widows.\n");
        QCOMPARE(first.exitCode, 0);
        QVERIFY(first.err.contains("built-in question") && first.out.contains("island widows")
                && !first.out.contains("pilots"));

        const QJsonDocument second =
            stet.run(interview + QStringList{"--format", "json"},
                     "\n\nThe ferry, then the house.\n\n\nKeep “very, very calm”.\nNo ghosts.")
                .json();
        QCOMPARE(second["brief"]["purpose"].toString(), "To console those who wait.");
        QCOMPARE(second["questions"].toArray().size(), 8);
        QVERIFY(second["finished"].toBool() && stet.server.chats().isEmpty());
        QCOMPARE(second["outline"].toArray(), QJsonArray({"The ferry", "The house"}));
        QCOMPARE(second["brief"]["constraints"].toString(), "No ghosts.");

        stet.server.enqueue(panelAnswer({{"line_editor", {{"very, very calm", "calm"}}}}));
        const Outcome review =
            stet.run(QStringList{"review", interview[1], "--advisors", "line_editor", "--format", "json"}
                     + stet.serverOptions());
        QCOMPARE(review.exitCode, 0);
        QVERIFY(!review.json()["advisors"]["line_editor"]["suggestions"][0]["replacement"].isString());
        stet.server.setResponder(RewriteScript());
        const Outcome rewrite = stet.run(rewriteOf(stet) + stet.serverOptions());
        QCOMPARE(rewrite.exitCode, 3);
        QVERIFY(rewrite.json()["replacement"].isNull());
        QCOMPARE(rewrite.json()["held_by"].toString(), "very, very calm");
        for (const Chat &chat : stet.server.chats())
            QVERIFY(chat.prompt.contains("island widows"));
    }

    void answersMayHaveAnyLineEnd_data()
    {
        QTest::addColumn<QByteArray>("end");
        QTest::newRow("LF") << QByteArray("\n");
        QTest::newRow("CRLF") << QByteArray("\r\n");
        QTest::newRow("CR") << QByteArray("\r");
    }

    void answersMayHaveAnyLineEnd()
    {
        QFETCH(QByteArray, end);
        StetProcess stet;
        const QJsonDocument json =
            stet.run({"interview", stet.scratch.write("draft.md", wavyDraft), "--format", "json"},
                     QByteArray("To console those who wait.\n\nThe sea gives nothing back to the island.\n")
                         .replace('\n', end))
                .json();
        QCOMPARE(json["questions"].toArray().size(), 3);
        QCOMPARE(json["brief"]["purpose"].toString(), "To console those who wait.");
        QVERIFY(json["brief"]["audience"].isNull());
        QCOMPARE(json["brief"]["premise"].toString(), "The sea gives nothing back to the island.");
    }

    void theLastAnswerCanBeTakenBackToo()
    {
        StetProcess stet;
        const QJsonDocument json =
            stet.run({"interview", stet.scratch.write("draft.md", wavyDraft), "--format", "json"},
                     QByteArray(8, '\n') + "/back\nKeep “very, very calm”.\nNo ghosts.\n")
                .json();
        QVERIFY(json["finished"].toBool());
        QCOMPARE(json["brief"]["protected_terms"][0].toString(), "very, very calm");
        QCOMPARE(json["brief"]["constraints"].toString(), "No ghosts.");
    }

    void aFailedCallGivesAPartialStatus()
    {
        StetProcess stet;
        stet.server.enqueue(interviewAnswer("purpose", "Why the sea?"));
        stet.server.enqueue({.trouble = Trouble::NoModel});
        const Outcome outcome =
            stet.run(QStringList{"interview", stet.scratch.write("draft.md", {}), "--format", "md"}
                         + stet.serverOptions(),
                     "To console *those* who wait.\n");
        QCOMPARE(outcome.exitCode, 3);
        QVERIFY(outcome.err.contains("Why the sea?")
                && outcome.err.contains("2. Audience (built-in question)"));
        QVERIFY(outcome.out.contains("## Purpose\n\n- To console \\*those\\* who wait."));
    }

    void aRewriteIsPrintedAndTheFileLeftAlone()
    {
        StetProcess stet(Provider::Anthropic);
        const RewriteScript script{.route = "deliberate",
                                   .revision = "The sea was not calm, and Ines came down."};
        stet.server.setResponder(script);
        const Outcome outcome = stet.run(rewriteOf(stet) + stet.serverOptions());
        const QJsonDocument json = outcome.json();
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(json["route"].toString(), "deliberate");
        QCOMPARE(json["replacement"].toString(), script.revision);
        QCOMPARE(json["changes"][0]["range_start"].toInt(), 14);
        QCOMPARE(json["warnings"][0].toString(), "Negation added: “not calm”");
        QVERIFY(json["deliberation"]["hindsight"]["revised"].toBool());
        QCOMPARE(stet.run({"activity", json["run_id"].toString(), "--format", "json"})
                     .json()["calls"]
                     .toArray()
                     .size(),
                 7);
        QCOMPARE(stet.run(rewriteOf(stet, "text") + stet.serverOptions()).out, script.revision + u'\n');
        QCOMPARE(stet.scratch.read("draft.md"), wavyDraft);
    }

    void withoutAReplacementTheStatusIsNeverZero()
    {
        StetProcess stet(Provider::OpenAi);
        const Outcome modelless = stet.run(rewriteOf(stet));
        QCOMPARE(modelless.exitCode, 1);
        QVERIFY(modelless.err.contains("needs a model") && modelless.json()["replacement"].isNull());
        QCOMPARE(stet.run(rewriteOf(stet).first(4)).exitCode, 2);
        QCOMPARE(stet.run(rewriteOf(stet) + QStringList{"--range", "2:900"}).exitCode, 2);

        stet.server.setResponder(RewriteScript{.route = "refuse"});
        const Outcome refused =
            stet.run(rewriteOf(stet, "text") + stet.serverOptions() << "--no-speculation");
        QCOMPARE(refused.exitCode, 3);
        QVERIFY(refused.out.isEmpty() && refused.err.contains("Instead: Mark where"));
        QCOMPARE(stet.server.chats().size(), 1);
    }
};

STET_TEST(BriefCommandsTest)

} // namespace stet::test::tst_briefcommands

#include "tst_briefcommands.moc"
