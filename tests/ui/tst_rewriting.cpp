#include "support/scriptedrewrite.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"

#include <QApplication>
#include <QCheckBox>
#include <QTabBar>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_rewriting {

void openRewrite(WindowFixture &fixture, const RewriteScript &script)
{
    fixture.chooseServer();
    fixture.server.setResponder(script);
    fixture.editor().select(wholeOf(wordyPassage));
    fixture.press(QKeySequence("Ctrl+Shift+W"));
}

[[nodiscard]] bool says(const WindowFixture &fixture, const QString &text)
{
    return waitUntil([&] { return fixture.labels().contains(text); });
}

class RewritingTest : public QObject {
    Q_OBJECT

private slots:
    void changesAreChosenOneByOneAndTheGuardFollowsTheChoice()
    {
        WindowFixture fixture(wordyPassage.toUtf8());
        openRewrite(fixture,
                    {.route = "deliberate", .revision = "The sea was not calm, and Ines came down."});
        QTest::keyClicks(QApplication::focusWidget(), "Make it uneasy");
        fixture.press(Qt::Key_Return);
        QVERIFY(says(fixture, "Negation added"));
        QVERIFY(fixture.server.chats().first().prompt.contains("Make it uneasy"));
        QVERIFY(!fixture.labels().contains("brisker"));
        fixture.click(" What the deliberation found");
        QVERIFY(says(fixture, "It is <b>brisker</b>."));

        fixture.click(" Choose among 2 changes");
        fixture.window().findChild<QWidget *>("proposal")->findChild<QCheckBox *>()->click();
        QVERIFY(!fixture.labels().contains("Negation added"));
        fixture.click("Accept 1 of 2");
        QCOMPARE(fixture.text(), "The sea was very, very calm, and Ines came down.");
        QVERIFY(fixture.editor().hasFocus());
        fixture.document().undoStack().undo();
        QCOMPARE(fixture.text(), wordyPassage);
    }

    void acceptIsDisabledWhileTheWordsAreChangedOrProtected()
    {
        WindowFixture fixture(wordyPassage.toUtf8());
        openRewrite(fixture, {});
        fixture.click("Tighten");
        QVERIFY(says(fixture, "Rewritten directly"));
        fixture.document().type({{{4, 7}, "bay"}});
        QVERIFY(says(fixture, "You have changed these words") && !fixture.button("Accept")->isEnabled());
        fixture.document().undoStack().undo();
        QVERIFY(waitUntil([&] { return fixture.button("Accept")->isEnabled(); }));
        fixture.parts().book.storedBrief().setBrief({.protectedTerms = {"very"}});
        QVERIFY(says(fixture, "Held") && !fixture.button("Accept")->isEnabled());
        fixture.click("Stet");
        QCOMPARE(fixture.text(), wordyPassage);
    }

    void theKeysOfANoteSettleTheRewriteInstead()
    {
        WindowFixture fixture(wordyPassage.toUtf8());
        fixture.addNotes({noteOn(wordyPassage, "sea", "bay")});
        fixture.trigger("nextNote");
        for (const auto &[keys, text] :
             {std::pair("Ctrl+.", wordyPassage), std::pair("Ctrl+Return", RewriteScript().draft)}) {
            openRewrite(fixture, {});
            fixture.click("Tighten");
            QVERIFY(says(fixture, "Rewritten directly"));
            fixture.press(QKeySequence(QString::fromLatin1(keys)));
            QCOMPARE(fixture.text(), text);
            QCOMPARE(fixture.cardModel().shownNoteIds().size(), 1);
        }
    }

    void aRefusalSaysWhyAndACallCanBeCancelled()
    {
        WindowFixture fixture(wordyPassage.toUtf8());
        openRewrite(fixture, {.route = "refuse"});
        fixture.click("Clarify");
        QVERIFY(says(fixture, "Instead: Mark where a source is needed.") && !fixture.button("Accept"));
        fixture.click("Try Again…");
        fixture.server.enqueue(held({}));
        fixture.click("Clarify");
        QVERIFY(waitUntil([&] { return fixture.server.isHolding(); })
                && says(fixture, "Estimating the risk"));
        fixture.click("Cancel");
        QVERIFY(waitUntil([&] { return fixture.server.http().openConnections() == 0; }));
        QVERIFY(fixture.button("Tighten"));
    }

    void oneCallOffersVersionsAndMarksWhatWasAdded()
    {
        WindowFixture fixture(wordyPassage.toUtf8());
        const QString smell = wordyPassage + " The house smelled of tar and wet wool.";
        openRewrite(fixture, {.others = {"The sea was calm (Lund, 2004), and Ines came down.", smell}});
        QTest::keyClicks(QApplication::focusWidget(), "Tighten it");
        fixture.press(Qt::Key_Return);
        QVERIFY(says(fixture, "Rewritten directly") && !fixture.labels().contains("Added"));
        fixture.click("Try Again…");
        QTest::keyClicks(QApplication::focusWidget(), "Add the smell of the house");
        fixture.press(Qt::Key_Return);
        QVERIFY(says(fixture, "Rewritten directly"));
        QCOMPARE(fixture.server.chats().size(), 4);
        QVERIFY(!fixture.server.chats().last().prompt.contains("Tighten it"));

        auto *versions = fixture.window().findChildren<QWidget *>("proposal").last()->findChild<QTabBar *>();
        QCOMPARE(versions->count(), 2); // The one with a made-up source is not offered.
        versions->setCurrentIndex(1);
        QVERIFY(says(fixture, "Added: “The house smelled of tar and wet wool.”"));
        fixture.click("Accept");
        QCOMPARE(fixture.text(), smell);
    }

    void itSaysWhatIsMissing()
    {
        const WindowFixture fixture(wordyPassage.toUtf8());
        fixture.trigger("rewrite");
        QVERIFY(says(fixture, "Select the words"));
        fixture.editor().select({0, 7});
        fixture.trigger("rewrite");
        fixture.click("Tighten");
        QVERIFY(says(fixture, "needs a model") && fixture.button("Choose a Model…"));
    }
};

STET_TEST(RewritingTest)

} // namespace stet::test::tst_rewriting

#include "tst_rewriting.moc"
