#include "support/scriptedinterview.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "workspace/activity/activityreport.h"
#include "workspace/controllers/interviewcontroller.h"

namespace stet::test::tst_interviewer {

[[nodiscard]] bool asks(InterviewController &controller, const ClientPtr &client = {})
{
    controller.proceed(client);
    return waitUntil([&] { return !controller.isBusy(); }) && controller.current();
}

class InterviewerTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerIsOnTheDiskBeforeItIsSentAndTheInterviewResumes()
    {
        WorkspaceFixture fixture;
        fixture.chooseServer();
        {
            InterviewController &controller = fixture.open("The sea was calm.").interviewController();
            QVERIFY(asks(controller));
            bool wasStored = false;
            fixture.server.setResponder([&](const Chat &) {
                wasStored = fixture.scratch.read("home/stet.sqlite-wal").contains("who wait");
                return held({});
            });
            controller.answer("To console those who wait.");
            controller.proceed(await(*fixture.workspace->models().client()).value());
            QVERIFY(waitUntil([&] { return fixture.server.isHolding(); }));
            QVERIFY(wasStored);
        }
        fixture.restart();
        Book &book = fixture.reopen();
        InterviewController &controller = book.interviewController();
        QCOMPARE(book.storedBrief().brief().topics[Topic::Purpose], "To console those who wait.");
        QVERIFY(controller.needsQuestion() && asks(controller));
        QCOMPARE(controller.number(), 2);
        QCOMPARE(controller.current()->question.topic, Topic::Audience);
    }

    void goingBackKeepsOrReplacesAnAnswer()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.open({});
        InterviewController &controller = book.interviewController();
        for (const QString &answer : QStringList{"To console those who wait.", "It is for the widows."}) {
            QVERIFY(asks(controller));
            controller.answer(answer);
        }
        QVERIFY(asks(controller));
        controller.goBack();
        controller.goBack();
        QVERIFY(!controller.canGoBack());
        controller.answer({});
        QCOMPARE(controller.current()->answer, "It is for the widows.");
        controller.answer("Harbour pilots will read this.");
        QVERIFY(asks(controller));
        QCOMPARE(controller.current()->question.topic, Topic::Premise);
        QCOMPARE(book.storedBrief().brief().topics.values(),
                 QStringList({"To console those who wait.", "Harbour pilots will read this."}));
    }

    void activityGivesEachPromptByPart()
    {
        WorkspaceFixture fixture;
        fixture.chooseServer();
        fixture.server.setResponder(TirelessInterviewer());
        fixture.workspace->settings().set(interviewWindowSetting, 1);
        const ClientPtr client = await(*fixture.workspace->models().client()).value();
        InterviewController &controller = fixture.open("The sea was calm.").interviewController();
        for (const QString &answer : QStringList{"To console.", "To warn.", "To amuse."}) {
            QVERIFY(asks(controller, client));
            controller.answer(answer);
        }
        QVERIFY(asks(controller, client));
        const Run run = await(*fixture.workspace->activity().run(controller.runId())).value();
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
