#include "support/bookreader.h"
#include "support/storyreader.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "workspace/controllers/storycontroller.h"

#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_storypages {

struct Novel : WindowFixture {
    Novel() : WindowFixture(saltNovel().toUtf8())
    {
        chooseServer();
        StoryReader reader = saltNovelReader();
        reader.otherwise = [](const Chat &chat) {
            if (fencedIn(chat, "passages").isNull())
                return readAnyBook(chat);
            return Answer{
                .text =
                    R"({"opening": [{"text": "It <b>holds</b>.", "quotes": ["Her hair was black"]}], "plan": [{"text": "Cut."}]})"};
        };
        server.setResponder(reader);
    }

    [[nodiscard]] bool shows(const QString &words) const
    {
        return waitUntil([&] { return labels().contains(words); });
    }

    [[nodiscard]] bool reviews(const QString &advisor)
    {
        workspace->settings().set(panelSetting, {advisor});
        trigger("scope3");
        trigger("review");
        return reviewEnds();
    }

    void follow(const QString &words) const
    {
        for (QAbstractButton *link : window().findChildren<QAbstractButton *>()) {
            if (link->isVisible() && link->accessibleName() == u'“' + words + u'”') {
                link->click();
                return;
            }
        }
    }

    [[nodiscard]] QString selected() const { return editor().selection().of(text()).toString(); }
};

class StoryPagesTest : public QObject {
    Q_OBJECT

private slots:
    void theStoryIsReadOnRequestAndCanBeCorrected()
    {
        Novel novel;
        novel.trigger("story");
        QVERIFY(novel.shows("No model has read the story yet"));
        QTest::keyClicks(QApplication::focusWidget(), "ines");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "Left-handed.");
        QVERIFY(novel.server.chats().isEmpty());

        novel.click("Read the Story");
        QVERIFY(novel.shows("Nessa has brown eyes."));
        QCOMPARE(novel.window().findChild<QLineEdit *>("otherNames")->text(), "Nessa");
        novel.follow("her hair was white");
        QCOMPARE(novel.selected(), "her hair was white");

        novel.click("Edit");
        QTest::keyClicks(QApplication::focusWidget(), " By lamplight.");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(novel.shows("your correction"));

        novel.relaunch({novel.scratch.path("draft.md")});
        StoryController &story = novel.parts().book.story();
        QVERIFY(waitUntil([&] { return story.current() != nullptr; }));
        QCOMPARE(story.current()->find("Ines")->note, "Left-handed.");
        QCOMPARE(story.current()->find("Ines")->facts.first().statement, "Ines had grey eyes. By lamplight.");

        novel.document().type({{{0, 0}, QString("Foreword. ").repeated(300) + "\n\n"}});
        const Range second{novel.text().indexOf("# Chapter 2"), novel.text().indexOf("# Chapter 3")};
        QCOMPARE(story.summaryOf(second), "It tells of Day 2 began early..");
    }

    void aContradictionOpensFromEitherEndAndCanBeIntended()
    {
        Novel novel;
        QVERIFY(novel.reviews("continuity_editor"));
        novel.cardModel().activate({});
        const qsizetype earlier = novel.text().indexOf("had grey");
        novel.editor().select({earlier, earlier});
        novel.press(Qt::Key_Right);
        QVERIFY(novel.shows("They differ."));
        novel.follow("Nessa closed her brown eyes.");
        QCOMPARE(novel.selected(), "Nessa closed her brown eyes.");

        novel.click("This Is Intended");
        novel.trigger("reviewAfresh");
        QVERIFY(novel.reviewEnds());
        QVERIFY(novel.cardModel().shownNoteIds().isEmpty());
    }

    void aContradictionMendedAtItsOtherEndIsRetired()
    {
        Novel novel;
        QVERIFY(novel.reviews("continuity_editor"));
        novel.document().type({{wholeOf(u"grey").shifted(novel.text().indexOf("grey")), "brown"}});
        QVERIFY(novel.reviews("continuity_editor"));
        QVERIFY(novel.cardModel().shownNoteIds().isEmpty());
    }

    void theLetterIsAPageWhosePlanIsKept()
    {
        Novel novel;
        novel.trigger("letter");
        QVERIFY(novel.editor().isHidden());
        novel.click("Write the Letter");
        QVERIFY(novel.shows("It &lt;b&gt;holds") && novel.shows("reading the whole text"));
        const auto step = [&] {
            return novel.window().findChild<QWidget *>("letterPage")->findChild<QCheckBox *>();
        };
        step()->click();
        novel.follow("Her hair was black");
        QVERIFY(novel.editor().isVisible());
        QCOMPARE(novel.selected(), "Her hair was black");

        novel.trigger("writeLetter");
        QVERIFY(novel.reviewEnds());
        novel.relaunch({novel.scratch.path("draft.md")});
        novel.trigger("letter");
        QVERIFY(novel.shows("A plan for revision") && step()->isChecked());
        novel.press(Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget(), &novel.editor());
    }

    void aNewBriefMarksNotesAndAsksBeforePaying()
    {
        Novel novel;
        QVERIFY(novel.reviews("general"));
        novel.trigger("brief");
        QTest::keyClicks(novel.window().findChild<QLineEdit *>("genre"), "Farce");
        QVERIFY(novel.shows("under an earlier brief"));

        QVERIFY(novel.reviews("general"));
        QCOMPARE(novel.server.chats().size(), 1);
        novel.click("Read Them Again");
        QVERIFY(novel.reviewEnds());
        QVERIFY(novel.server.chats().last().prompt.contains("genre: Farce"));
    }
};

STET_TEST(StoryPagesTest)

} // namespace stet::test::tst_storypages

#include "tst_storypages.moc"
