#include "support/bookreader.h"
#include "support/printing.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "ui/advisors/advisordialog.h"
#include "ui/notes/opencard.h"
#include "ui/widgets/textfield.h"

#include <QApplication>
#include <QLineEdit>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_answering {

[[nodiscard]] bool typeInField(const QString &text)
{
    if (!waitUntil([] { return qobject_cast<TextField *>(QApplication::focusWidget()); }))
        return false;
    static_cast<TextField *>(QApplication::focusWidget())->selectAll();
    QTest::keyClicks(QApplication::focusWidget(), text);
    return true;
}

class AnsweringTest : public QObject {
    Q_OBJECT

private slots:
    void aReplyIsAnsweredAndAWithdrawnNoteStaysToBeRead()
    {
        WindowFixture fixture("The sea was very calm. The dog barkd.");
        fixture.chooseServer();
        fixture.addNotes({noteOn(fixture.text(), "very calm", "calm")});
        fixture.trigger("nextNote");
        fixture.click("Reply");
        QVERIFY(typeInField("She is <b>six"));
        fixture.addNotes({noteOn(fixture.text(), "calm", {}, "proofreader")}); // The card is made anew.
        QVERIFY(waitUntil([&] { return fixture.labels().contains("Proofreader"); }));
        fixture.server.enqueue(
            held(discussionAnswer({{1, "line_editor", "writer", "withdraw", "Then keep it."}})));
        fixture.press(Qt::Key_Return);
        QVERIFY(waitUntil([&] {
            return fixture.server.isHolding() && fixture.labels().contains("Waiting for an answer");
        }));
        QVERIFY(fixture.labels().contains("She is <b>six"));
        fixture.server.release();
        QVERIFY(waitUntil([&] {
            return fixture.labels().contains("Withdrawn") && fixture.labels().contains("Then keep it.");
        }));
        QVERIFY(waitUntil([&] { return fixture.labels().contains("1 open"); }));
        QCOMPARE(fixture.cardModel().shownNoteIds().size(), 2);
        fixture.trigger("nextNote");
        QCOMPARE(fixture.cardModel().shownNoteIds().size(), 1);
    }

    void theAnswerOnALongCardComesIntoView()
    {
        WindowFixture fixture("The sea was very calm.");
        fixture.chooseServer();
        Note note = noteOn(fixture.text(), "very calm", "calm");
        note.reason = QString("It says too much. ").repeated(150);
        fixture.addNotes({note});
        fixture.trigger("nextNote");
        fixture.click("Reply");
        QVERIFY(typeInField("I like it"));
        fixture.server.enqueue(discussionAnswer({{1, "line_editor", "writer", "hold", "I do not."}}));
        fixture.press(Qt::Key_Return);
        QVERIFY(waitUntil([&] { return fixture.labels().contains("I do not."); }));
        const auto *card = fixture.window().findChild<OpenCard *>();
        QVERIFY(card->y() < 0 && card->geometry().bottom() < card->parentWidget()->height());
    }

    void aSuggestionCanBeRewordedBeforeItIsAccepted()
    {
        const WindowFixture fixture("The sea was very calm.");
        fixture.addNotes({noteOn(fixture.text(), "very calm", "calm")});
        fixture.trigger("nextNote");
        fixture.press(Qt::Key_F2);
        QVERIFY(typeInField("dead calm"));
        fixture.press(Qt::Key_Return);
        QCOMPARE(fixture.text(), "The sea was very calm.");
        fixture.trigger("acceptNote");
        QCOMPARE(fixture.text(), "The sea was dead calm.");
    }

    void theWritersCommentFollowsTheirTypingAndAnEmptyOneIsDropped()
    {
        const WindowFixture fixture("The sea was very calm.");
        fixture.editor().select({4, 11});
        fixture.trigger("addComment");
        QVERIFY(typeInField("Check the tide table"));
        fixture.press(Qt::Key_Return);
        fixture.document().type({{{7, 7}, " itself"}});
        const TrackedNote &comment = fixture.document().notes().all().front();
        QVERIFY(comment.isLive());
        QCOMPARE(comment.note.words + u'/' + comment.note.reason, "sea itself was/Check the tide table");

        fixture.editor().select({0, 0});
        fixture.trigger("addComment");
        QVERIFY(typeInField({}));
        fixture.press(Qt::Key_Escape);
        QCOMPARE(fixture.document().notes().all().size(), 1U);
    }

    void aCommentBeingTypedIsKeptWhenAnotherIsBegun()
    {
        const WindowFixture fixture("The sea was very calm.");
        fixture.editor().select({4, 7});
        fixture.trigger("addComment");
        QVERIFY(typeInField("Which sea?"));
        const QString first = fixture.cardModel().shownNoteIds().first();
        fixture.editor().select({17, 21});
        fixture.trigger("addComment");
        QCOMPARE(fixture.document().notes().all().size(), 2U);
        QCOMPARE(fixture.document().notes().find(first)->note.reason, "Which sea?");
    }

    void whatIsTypedOnACardIsThereAtTheNextStart()
    {
        WindowFixture fixture("The sea was very calm.");
        fixture.editor().select({4, 7});
        fixture.trigger("addComment");
        QVERIFY(typeInField("Which se"));
        fixture.relaunch();
        QVERIFY(waitUntil([] { return qobject_cast<TextField *>(QApplication::focusWidget()); }));
        QTest::keyClicks(QApplication::focusWidget(), "a?");
        fixture.press(Qt::Key_Return);
        QCOMPARE(fixture.document().notes().all().front().note.reason, "Which sea?");
    }

    void aDraggedPassageTakesItsNoteAlongInOneStep()
    {
        const WindowFixture fixture("The sea was calm. The dog barkd. ");
        const Note note = noteOn(fixture.text(), "barkd", "barked");
        fixture.addNotes({note});
        fixture.editor().select({18, 33});
        fixture.editor().moveSelection(0);
        QCOMPARE(fixture.editor().toPlainText(), "The dog barkd. The sea was calm. ");
        QCOMPARE(fixture.editor().selection(), Range(0, 15));
        QVERIFY(fixture.document().notes().find(note.id)->canBeAccepted());
        QCOMPARE(fixture.document().undoStack().count(), 1);
    }

    void eachCardKeepsItsOwnDraft()
    {
        const WindowFixture fixture("The sea was very calm. The dog barkd.");
        const QList<Note> notes{noteOn(fixture.text(), "very calm", "calm"),
                                noteOn(fixture.text(), "barkd", "barked", "proofreader")};
        fixture.document().notes().putThreads(
            {{.noteIds = {notes[1].id}, .replies = {{"skeptic", "proofreader", Stance::Agree, "Yes."}}}});
        fixture.addNotes(notes);
        const auto fieldOf = [&](const Note &note) {
            fixture.cardModel().activate(note.id);
            QCoreApplication::processEvents();
            return fixture.window().findChild<OpenCard *>()->findChild<TextField *>();
        };
        fixture.trigger("nextNote");
        fixture.click("Reply");
        QVERIFY(typeInField("Not yet"));

        QTest::keyClick(fieldOf(notes[1]), Qt::Key_Return);
        QTest::keyClick(fieldOf(notes[1]), Qt::Key_Escape);
        QCOMPARE(fixture.document().notes().threads().first().replies.size(), 1);
        QVERIFY(fieldOf(notes[0]));
        QCOMPARE(fieldOf(notes[0])->text(), "Not yet");

        QTest::keyClicks(fieldOf(notes[1]), "Nor this");
        QVERIFY(!fieldOf(notes[0]));
        fixture.click("Reply");
        QCOMPARE(fieldOf(notes[0])->text(), "Not yet");
        QCOMPARE(fieldOf(notes[1])->text(), "Nor this");
    }

    void protectionDisablesAccept()
    {
        const WindowFixture fixture("No business of yourn.");
        fixture.addNotes({noteOn(fixture.text(), "yourn", "yours")});
        fixture.trigger("nextNote");
        for (const QString &command : QStringList{"protectTerm", "protectPassage"}) {
            for (const bool canAccept : {false, true}) {
                fixture.editor().select({15, 20});
                fixture.trigger(command);
                QVERIFY(waitUntil([&] {
                    return fixture.button("Accept") && fixture.button("Accept")->isEnabled() == canAccept;
                }));
            }
        }
    }

    void theLetterLeadsToItsPassages()
    {
        QString text;
        for (int i = 0; i < 130; ++i)
            text += QString("Entry %1 opens here. ").arg(i) + QString("The tide went out. ").repeated(12)
                    + "\n\n";
        WindowFixture fixture(text.toUtf8());
        fixture.chooseServer();
        fixture.server.setResponder(readAnyBook);
        fixture.trigger("review");
        QVERIFY(fixture.reviewEnds());
        fixture.click("Read the editorial letter");
        QVERIFY(fixture.labels().contains("The middle sags."));
        fixture.document().type({{{0, 0}, "More.\n\n"}});
        fixture.trigger("letter");
        const Letter::Passage passage = fixture.parts().book.letter().points.first().passages.first();
        for (QAbstractButton *link : fixture.window().findChildren<QAbstractButton *>()) {
            if (link->accessibleName().contains(passage.words) && link->isVisible())
                link->click();
        }
        QCOMPARE(fixture.editor().selection(), passage.range.shifted(7));
    }

    void aCopiedAdvisorIsSavedOnClosing()
    {
        const WindowFixture fixture("Text.");
        fixture.trigger("editAdvisors");
        auto *dialog = fixture.window().findChild<AdvisorDialog *>();
        dialog->findChild<QAbstractButton *>("copy")->click();
        dialog->findChild<QLineEdit *>("name")->setText("Sea Dog");
        dialog->reject();
        QCOMPARE(fixture.workspace->advisors().last().id, "sea_dog");
        QCOMPARE(fixture.workspace->advisors().last().instructions, builtinAdvisors().first().instructions);
    }
};

STET_TEST(AnsweringTest)

} // namespace stet::test::tst_answering

#include "tst_answering.moc"
