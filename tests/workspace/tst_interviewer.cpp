#include "support/scriptedinterview.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "workspace/activityreport.h"
#include "workspace/interviewer.h"
#include "workspace/interviewsettings.h"

namespace stet::test::tst_interviewer {

[[nodiscard]] bool asks(Interviewer &interviewer, const ClientPtr &client = {})
{
    interviewer.proceed(client);
    return waitUntil([&] { return !interviewer.isBusy(); }) && interviewer.current();
}

class InterviewerTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerIsOnTheDiskBeforeItIsSentAndTheInterviewResumes()
    {
        WorkspaceFixture fixture;
        fixture.chooseServer();
        {
            Interviewer interviewer(*fixture.workspace, fixture.open("The sea was calm."));
            QVERIFY(asks(interviewer));
            bool wasStored = false;
            fixture.server.setResponder([&](const Chat &) {
                wasStored = fixture.scratch.read("home/stet.sqlite-wal").contains("who wait");
                return held({});
            });
            interviewer.answer("To console those who wait.");
            interviewer.proceed(await(*fixture.workspace->models().client()).value());
            QVERIFY(waitUntil([&] { return fixture.server.isHolding(); }));
            QVERIFY(wasStored);
        }
        fixture.restart();
        Book &book = fixture.reopen();
        Interviewer interviewer(*fixture.workspace, book);
        QCOMPARE(book.briefing().brief().topics[Topic::Purpose], "To console those who wait.");
        QVERIFY(interviewer.needsQuestion() && asks(interviewer));
        QCOMPARE(interviewer.number(), 2);
        QCOMPARE(interviewer.current()->question.topic, Topic::Audience);
    }

    void goingBackKeepsOrReplacesAnAnswer()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.open({});
        Interviewer interviewer(*fixture.workspace, book);
        for (const QString &answer : QStringList{"To console those who wait.", "It is for the widows."}) {
            QVERIFY(asks(interviewer));
            interviewer.answer(answer);
        }
        QVERIFY(asks(interviewer));
        interviewer.goBack();
        interviewer.goBack();
        QVERIFY(!interviewer.canGoBack());
        interviewer.answer({});
        QCOMPARE(interviewer.current()->answer, "It is for the widows.");
        interviewer.answer("Harbour pilots will read this.");
        QVERIFY(asks(interviewer));
        QCOMPARE(interviewer.current()->question.topic, Topic::Premise);
        QCOMPARE(book.briefing().brief().topics.values(),
                 QStringList({"To console those who wait.", "Harbour pilots will read this."}));
    }

    void activityGivesEachPromptByPart()
    {
        WorkspaceFixture fixture;
        fixture.chooseServer();
        fixture.server.setResponder(TirelessInterviewer());
        fixture.workspace->settings().set(interviewWindowSetting, 1);
        const ClientPtr client = await(*fixture.workspace->models().client()).value();
        Interviewer interviewer(*fixture.workspace, fixture.open("The sea was calm."));
        for (const QString &answer : QStringList{"To console.", "To warn.", "To amuse."}) {
            QVERIFY(asks(interviewer, client));
            interviewer.answer(answer);
        }
        QVERIFY(asks(interviewer, client));
        const Run run = await(*fixture.workspace->activity().run(interviewer.runId())).value();
        QCOMPARE(run.calls.size(), 4);
        const QString details = activity::callDetails(run.calls.last()).join(u'\n');
        for (const QString &part : QStringList{"instructions ", "topics ", "history ", "summary ",
                                               "Turns left out: 2", "Tokens saved"})
            QVERIFY2(details.contains(part), qPrintable(details));
    }
};

STET_TEST(InterviewerTest)

} // namespace stet::test::tst_interviewer

#include "tst_interviewer.moc"
