#include "support/scriptedinterview.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "ui/widgets/textfield.h"
#include "workspace/controllers/interviewcontroller.h"
#include "workspace/controllers/memorysettings.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_briefing {

[[nodiscard]] bool shows(const WindowFixture &fixture, const QString &text)
{
    return waitUntil([&] { return fixture.labels("interview").contains(text); });
}

[[nodiscard]] TextField &field(const WindowFixture &fixture, const QString &name)
{
    return *fixture.window().findChild<TextField *>(name);
}

class BriefingTest : public QObject {
    Q_OBJECT

private slots:
    void anInterviewGoesByKeyboardAndOutlivesARestart()
    {
        WindowFixture fixture("The sea was calm.");
        fixture.chooseServer();
        fixture.server.enqueue(interviewAnswer("purpose", "Why <b>this</b> sea?"));
        fixture.server.enqueue({.trouble = Trouble::NoModel});
        fixture.press(QKeySequence("Ctrl+Alt+I"));
        QVERIFY(shows(fixture, "Why <b>this</b> sea?"));
        QCOMPARE(QApplication::focusWidget(), &field(fixture, "answer"));
        QTest::keyClicks(QApplication::focusWidget(), "To console those who wait.");
        fixture.press(Qt::Key_Return);
        QVERIFY(shows(fixture, "BUILT-IN QUESTION 2") && shows(fixture, "built-in questions carry on"));
        QVERIFY(fixture.labels("topicsCovered").contains("●  Purpose"));
        QCOMPARE(field(fixture, "purpose").text(), "To console those who wait.");
        QTest::keyClicks(QApplication::focusWidget(), "For the wid");

        fixture.relaunch({fixture.scratch.path("draft.md")});
        fixture.trigger("brief");
        fixture.click("Resume");
        QVERIFY(shows(fixture, "QUESTION 2"));
        QCOMPARE(field(fixture, "answer").text(), "For the wid");
        fixture.click("Back");
        QCOMPARE(field(fixture, "answer").text(), "To console those who wait.");
        fixture.click("Answer");
        fixture.click("Skip");
        QVERIFY(shows(fixture, "QUESTION 3") && shows(fixture, "Audience (skipped)"));
        fixture.click("Stop");
        QVERIFY(fixture.button("Resume"));
    }

    void aReviewBegunFromTheBriefLeavesTheCaretInTheText()
    {
        const WindowFixture fixture("One.");
        fixture.trigger("interview");
        QVERIFY(waitUntil([&] { return fixture.parts().side.isAncestorOf(fixture.window().focusWidget()); }));
        fixture.trigger("review");
        QVERIFY(fixture.reviewEnds());
        QCOMPARE(fixture.window().focusWidget(), &fixture.editor());
    }

    void aSlowModelCanBeLeftBehind()
    {
        WindowFixture fixture({});
        fixture.chooseServer();
        fixture.server.enqueue(held({}));
        fixture.trigger("interview");
        QVERIFY(waitUntil([&] { return fixture.server.isHolding(); }));
        fixture.click("Cancel");
        fixture.click("Ask Without a Model");
        QVERIFY(shows(fixture, "BUILT-IN QUESTION 1"));
    }

    void aBriefCanBeWrittenDirectlyAndItsOutlineInserted()
    {
        const WindowFixture fixture("No business of yourn.");
        fixture.press(QKeySequence("Ctrl+Shift+B"));
        QTest::keyClicks(&field(fixture, "structure"), "The ferry, then the house.");
        fixture.click("Insert as an Outline");
        QCOMPARE(fixture.text(), "## The ferry\n\n## The house\n\nNo business of yourn.");
        fixture.document().undoStack().undo();
        QCOMPARE(fixture.text(), "No business of yourn.");

        auto *term = fixture.window().findChild<QLineEdit *>("newTerm");
        QTest::keyClicks(term, "yourn");
        QTest::keyClick(term, Qt::Key_Return);
        QCOMPARE(fixture.parts().book.protection().terms, QStringList("yourn"));
        fixture.window().findChild<QWidget *>("protectedWords")->findChild<QAbstractButton *>()->click();
        QCOMPARE(fixture.parts().book.protection().terms, QStringList());
    }

    void preferencesHoldTheBudgetsAndTheSummarizersPrompt()
    {
        const WindowFixture fixture({});
        const Settings &settings = fixture.workspace->settings();
        const QWidget &window = fixture.window();
        fixture.trigger("preferences");
        window.findChild<QSpinBox *>("interviewBudget")->setValue(10);
        QCOMPARE(settings.get(interviewBudgetSetting), 1500);
        window.findChild<QCheckBox *>("truncation")->click();
        QVERIFY(!settings.get(interviewTruncationSetting)
                && !window.findChild<QSpinBox *>("window")->isEnabled());
        window.findChild<QComboBox *>("summarizer")->setCurrentIndex(1);
        window.findChild<QPlainTextEdit *>("summaryPrompt")->setPlainText("Keep the weather.");
        QCOMPARE(summarizerSetup(settings).method, memory::Method::Model);
        QCOMPARE(summarizerSetup(settings).prompt, "Keep the weather.");
        window.findChild<QAbstractButton *>("usualPrompt")->click();
        QCOMPARE(summarizerSetup(settings).prompt, "");
    }
};

STET_TEST(BriefingTest)

} // namespace stet::test::tst_briefing

#include "tst_briefing.moc"
