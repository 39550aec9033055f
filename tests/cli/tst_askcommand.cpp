#include "support/await.h"
#include "support/saltscript.h"
#include "support/stetprocess.h"
#include "support/testprogram.h"

#include <QJsonArray>

namespace stet::test::tst_askcommand {

struct Stet : StetProcess {
    [[nodiscard]] Outcome ask(const QString &question, const QStringList &options = {})
    {
        return run(QStringList{"ask", "salt.fountain", question} + options);
    }

    QString text = "[[🌊]]\n\n" + saltScript().section("\n\n", 1);
    QString path = scratch.write("salt.fountain", text.toUtf8());
};

class AskCommandTest : public QObject {
    Q_OBJECT

private slots:
    void withNoModelItShowsTheEvidenceAsSuch()
    {
        Stet stet;
        const Outcome outcome = stet.ask("What happens in scene 5?");
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY(outcome.out.startsWith("No model is chosen"));
        QVERIFY(outcome.out.contains("Scene 5: INT. ROOM 5 - NIGHT") && outcome.out.count("token") == 1);
        QCOMPARE(stet.ask("What happens in scene 50?").exitCode, 3);
        QCOMPARE(stet.ask("").exitCode, 2);
        QCOMPARE(stet.run({"ask", "absent.md", "Who?"}).exitCode, 2);
    }

    void answersLeavesANoteAndCarriesOn()
    {
        Stet stet;
        stet.server.enqueue(
            {.calls = {
                 {"get_scene", R"({"scene":3})"},
                 {"add_note", R"({"quote":"The ledger does not add up.","comment":"Show the sum."})"}}});
        stet.server.enqueue({.text = "DONE"});
        stet.server.enqueue({.text = "He doubts “the ledger”."});
        const Outcome first =
            stet.ask("Mark the weak line in scene 3.", stet.serverOptions() << "--format" << "json");
        QCOMPARE(first.exitCode, 0);
        QVERIFY(first.err.contains("Reading scene 3…"));
        const QJsonDocument json = first.json();
        QCOMPARE(json["quotations"][0]["range_start"].toInt(), stet.text.indexOf("The ledger") - 1);
        QCOMPARE(json["evidence"].toArray().last()[u"scene"].toInt(), 3);
        QCOMPARE(json["note_ids"].toArray().size(), 1);
        QCOMPARE(stet.scratch.read("salt.fountain"), stet.text.toUtf8());
        QCOMPARE(stet.run({"activity", json["run_id"].toString(), "--format", "json"})
                     .json()["calls"]
                     .toArray()
                     .size(),
                 3);

        stet.server.setResponder(
            [](const Chat &) { return Answer{.text = "It says “fetch the \x1b[2Jdragon”."}; });
        const Outcome second = stet.ask("Why?", stet.serverOptions() << "--continue");
        QVERIFY(stet.server.chats().last().prompt.contains("Assistant: He doubts"));
        QVERIFY(second.out.contains("dragon” [unverified].") && !second.out.contains(u'\x1b'));

        QCOMPARE(stet.ask("Why?", stet.serverOptions()).exitCode, 0);
        QVERIFY(!stet.server.chats().last().prompt.contains("He doubts"));
        QVERIFY(stet.ask("Which notes are open?")
                    .out.contains("Scene 3: Ask, on “The ledger does not add up.”: Show the sum."));
    }

    void reportsAFailureWithItsRemedy()
    {
        Stet stet;
        stet.server.enqueue({.trouble = Trouble::NoModel});
        const Outcome outcome = stet.ask("Who?", stet.serverOptions());
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY(outcome.out.isEmpty() && outcome.err.contains(stet.server.choice().model));
    }

    void outlineHasScenesAndCast()
    {
        Stet stet;
        const QJsonDocument outline = stet.run({"outline", stet.path, "--format", "json"}).json();
        QCOMPARE(outline["scenes"][2]["characters"].toArray(), (QJsonArray{"INES", "PILOT"}));
        QCOMPARE(outline["characters"][1]["scenes"].toArray(), (QJsonArray{3, 7}));
    }
};

STET_TEST(AskCommandTest)

} // namespace stet::test::tst_askcommand

#include "tst_askcommand.moc"
