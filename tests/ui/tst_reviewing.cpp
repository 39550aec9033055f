#include "support/printing.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "ui/notes/cardlist.h"
#include "ui/theme/colours.h"

#include <QAccessible>
#include <QLabel>
#include <QLoggingCategory>
#include <QScrollBar>
#include <QSignalSpy>
#include <QThreadPool>
#include <QToolTip>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_reviewing {

using namespace std::chrono_literals;

void choosePanel(WindowFixture &fixture, const QStringList &ids)
{
    fixture.chooseServer();
    fixture.workspace->settings().set(panelSetting, ids);
}

/// Every name and action under an accessible object, a line each.
QString spokenTree(QAccessibleInterface *node)
{
    if (node->state().invisible)
        return {};
    QString spoken = node->text(QAccessible::Name);
    if (const QAccessibleActionInterface *actions = node->actionInterface())
        spoken += " {" + actions->actionNames().join(u',') + u'}';
    for (int i = 0; i < node->childCount(); ++i)
        spoken += u'\n' + spokenTree(node->child(i));
    return spoken;
}

class ReviewingTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewParsesTheBookOnceAndNotOnTheWindowsThread()
    {
        static std::atomic<int> parses;
        static std::atomic<int> parsesHere;
        WindowFixture fixture("# One\n\n" + QByteArray("The tide went out.\n\n").repeated(900)
                              + "# Two\n\nShort.");
        fixture.chooseServer();
        QLoggingCategory::setFilterRules("stet.parsing.debug=true");
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext &context, const QString &) {
                const bool isParse = qstrcmp(context.category, "stet.parsing") == 0;
                parses += isParse;
                parsesHere += isParse && QThread::currentThread() == qApp->thread();
            });
        const auto restore = qScopeGuard([=] {
            QLoggingCategory::setFilterRules({});
            qInstallMessageHandler(usual);
        });

        fixture.document().type({{{7, 7}, "So. "}});
        const QSignalSpy finished(&fixture.parts().book.reviewController(), &ReviewController::finished);
        fixture.trigger("review");
        QVERIFY(waitUntil([&] { return !finished.isEmpty(); }));
        fixture.pass(std::chrono::seconds(5)); // The outline, the cast and spelling catch up.
        QVERIFY(QThreadPool::globalInstance()->waitForDone());
        QCOMPARE(parses.load(), 1);
        QCOMPARE(parsesHere.load(), 0);
    }

    void moreIsOfferedOnceAnAllowanceIsUsed()
    {
        WindowFixture fixture("The sea was calm. The gulls had gone. The inn was shut.");
        choosePanel(fixture, {"skeptic"});
        fixture.server.enqueue(panelAnswer({{"skeptic", {{"sea"}, {"gulls"}}}}));
        fixture.server.enqueue(panelAnswer({{"skeptic", {{"inn"}}}}));
        fixture.click("Review");
        QVERIFY(waitUntil([&] { return fixture.button("More") != nullptr; }));
        QVERIFY(fixture.labels().contains("Skeptic reached the limit"));
        fixture.click("More");
        QVERIFY(waitUntil([&] {
            return fixture.labels().contains("3 open")
                   && !fixture.parts().book.reviewController().isRunning();
        }));
        QVERIFY(fixture.server.chats().last().prompt.section("already given", 1).contains("gulls"));
        QVERIFY(!fixture.button("More"));
    }

    void aKindThatIsOftenRefusedCanBeMutedAndRaisedAgain()
    {
        WindowFixture fixture(
            "He saw the the boat. She saw the the gull. We saw a a net. It had an an oar. So teh end.");
        fixture.workspace->settings().set(panelSetting, {"proofreader"});
        const auto check = [&] {
            fixture.trigger("runChecks");
            return fixture.reviewEnds() ? fixture.cardModel().cards().size() : -1;
        };
        QCOMPARE(check(), 5);
        for (int refused = 0; refused < 3; ++refused) {
            QVERIFY(!fixture.button("Stop Raising It"));
            fixture.cardModel().activate(fixture.cardModel().shownNoteIds().first());
            fixture.trigger("stetNote");
        }
        QVERIFY(waitUntil([&] { return fixture.button("Stop Raising It") != nullptr; }));
        fixture.click("Stop Raising It");
        QCOMPARE(fixture.cardModel().cards().size(), 1);

        fixture.document().type({{{0, 0}, "In in the bay. "}});
        QCOMPARE(check(), 1);
        fixture.parts().book.mutedKinds().keep("doubled-words");
        QCOMPARE(check(), 2);
    }

    void reviewDiscussAcceptAndSave()
    {
        WindowFixture fixture("The sea was very, very calm that night.");
        choosePanel(fixture, {"line_editor", "creative_writer", "skeptic"});
        fixture.server.enqueue(
            panelAnswer({{"line_editor", {{"was very, very calm", "was calm", "a < b and <img src=x>"}}},
                         {"creative_writer", {{"was very, very calm", "lay flat"}}},
                         {"skeptic", {{"calm that night"}}}}));
        fixture.server.enqueue(discussionAnswer({{1, "skeptic", "line_editor", "disagree", "Keep it."}}));
        fixture.click("Review");
        QVERIFY(fixture.reviewEnds());
        QCOMPARE(fixture.labels("coverage"), "Read all 8 words · 2 calls");
        QVERIFY(fixture.labels().contains("3 open · 1 discussion") && fixture.labels().contains("Keep it."));
        for (const QLabel *label : fixture.parts().side.findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);

        fixture.click("Accept");
        QVERIFY(fixture.labels().contains("Superseded"));
        QVERIFY(fixture.editor().hasFocus());
        QVERIFY(saved(fixture.parts().book.source()));
        QCOMPARE(fixture.scratch.read("draft.md"), "The sea was calm that night.");
    }

    void aCardComesWhileTheReplyStreamsAndFollowsTheTyping()
    {
        WindowFixture fixture("One. The dog barkd. Three.");
        choosePanel(fixture, {"proofreader"});
        fixture.server.enqueue(
            held(panelAnswer({{"proofreader", {{"barkd", "barked"}, {"Three", "Four"}}}}), R"("minor"})"));
        fixture.press(Qt::CTRL | Qt::Key_R);
        QTest::keyClicks(&fixture.editor(), "Zero. ");
        QVERIFY(waitUntil([&] { return fixture.cardModel().cards().size() == 1; }));
        QCOMPARE(fixture.cardModel().rangeOf(fixture.cardModel().cards().first()).of(fixture.text()),
                 u"barkd");

        fixture.click("Cancel");
        QVERIFY(!fixture.parts().book.reviewController().isRunning());
        QCOMPARE(fixture.labels("coverage"), "The review was cancelled");
        fixture.press(Qt::Key_F8);
        fixture.press(Qt::Key_Right);
        QTest::keyClicks(&fixture.editor(), "x");
        QVERIFY(!fixture.button("Accept")->isEnabled());
        fixture.press(QKeySequence::Undo);
        QVERIFY(fixture.button("Accept")->isEnabled());
    }

    void anAmbiguousNoteIsListedApartAndCannotBeAccepted()
    {
        WindowFixture fixture("He waited. Rain fell. He waited. She came.");
        choosePanel(fixture, {"line_editor"});
        fixture.server.enqueue(panelAnswer({{"line_editor", {{"He waited.", "He sat."}}}}));
        fixture.trigger("review");
        QVERIFY(fixture.reviewEnds());
        fixture.trigger("nextNote");
        QVERIFY(fixture.labels().contains("NOT LOCATED"));
        QVERIFY(!fixture.button("Accept")->isEnabled());
        fixture.trigger("acceptNote");
        QVERIFY(!fixture.text().contains("sat"));
    }

    void showsACountdownAndThenTheRemedy()
    {
        WindowFixture fixture("Text.");
        choosePanel(fixture, {"line_editor"});
        fixture.server.enqueue({.trouble = Trouble::Overloaded});
        fixture.server.enqueue({.trouble = Trouble::NoModel});
        fixture.trigger("review");
        QVERIFY(waitUntil([&] { return fixture.labels("reviewProgress").contains("3 seconds"); }));
        fixture.clock.advance(2s);
        QVERIFY(fixture.labels("reviewProgress").contains("in 1 second.")
                && fixture.labels("reviewProgress").contains("0:02"));
        fixture.clock.advance(1s);
        QVERIFY(fixture.reviewEnds());
        QVERIFY(fixture.parts().banners.textOf("review").contains(fixture.server.choice().model)
                && fixture.button("Try Again"));
    }

    void refusesASeventhAdvisor()
    {
        WindowFixture fixture("Text.");
        choosePanel(fixture, advisorIds(builtinAdvisors()).first(6));
        fixture.trigger("advisors");
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        menu->actions().at(6)->trigger();
        menu->close();
        QVERIFY(fixture.parts().banners.textOf("review").contains("at most 6"));
        QCOMPARE(fixture.workspace->panel().size(), 6);
    }

    void acceptingAndUndoingDoNotMoveTheView()
    {
        const QByteArray filler = QByteArray("and the tide came in ").repeated(50);
        const WindowFixture fixture(filler.repeated(3) + "\n\n" + filler + "very, very calm "
                                    + filler.repeated(6));
        const Note note = noteOn(fixture.text(), "very, very calm", "calm");
        fixture.addNotes({note});
        fixture.trigger("nextNote");
        const auto topWord = [&] { return fixture.editor().cursorForPosition({1, 10}).position(); };
        const int top = topWord();
        QVERIFY(top > 0);
        fixture.click("Accept");
        QCOMPARE(topWord(), top);
        QVERIFY(fixture.cardModel().cards().isEmpty());
        fixture.press(QKeySequence::Undo);
        QCOMPARE(topWord(), top);
        QVERIFY(fixture.text().contains("very, very calm") && fixture.button("Accept"));
    }

    void triagesByKeyboardAndSaysWhatWasSkipped()
    {
        const WindowFixture fixture("Aa bb cc dd ee ff.");
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the text is about to change.
        const QString text = fixture.text();
        fixture.addNotes({noteOn(text, "Aa", "A"), noteOn(text, "bb", "b"), noteOn(text, "cc", "c"),
                          noteOn(text, "cc", "x", "general"), noteOn(text, "dd"), noteOn(text, "ee", "e")});
        fixture.press(Qt::ALT | Qt::Key_Down);
        fixture.press(Qt::CTRL | Qt::Key_Return);
        fixture.press(Qt::CTRL | Qt::Key_Period);
        fixture.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(fixture.text(), "A bb c dd e ff.");
        QCOMPARE(fixture.labels("announcement"), "Accepted 2 notes. Skipped 1 that conflicted with an "
                                                 "accepted one. Skipped 1 comment with no edit.");
        fixture.press(QKeySequence::Undo);
        QCOMPARE(fixture.text(), "A bb cc dd ee ff.");

        fixture.cardModel().setFilter({.shown = CardFilter::Shown::Dismissed});
        fixture.cardModel().activate(fixture.cardModel().shownNoteIds().last());
        QCOMPARE(fixture.cardModel().shownNoteIds().size(), 1);
        fixture.click("Restore");
        QCOMPARE(fixture.cardModel().shownNoteIds().size(), 0);
    }

    void cardAndMarkSelectEachOtherAmongThousands()
    {
        const WindowFixture fixture(QByteArray("A calm sea.\n\n").repeated(3000));
        QList<Note> notes;
        for (qsizetype at = 0; at < fixture.text().size(); at += 13)
            notes.append(noteOn(fixture.text(), "calm", "flat", "general", at));
        fixture.addNotes(notes);
        auto *list = fixture.window().findChild<CardList *>();
        QVERIFY(list->findChildren<QWidget *>().size() < 40);

        list->verticalScrollBar()->setValue(list->verticalScrollBar()->maximum());
        QTest::mouseClick(list->viewport()->childAt(100, list->viewport()->height() - 40), Qt::LeftButton);
        QCOMPARE(fixture.editor().selection().start, notes.last().range.start);
        const QRectF mark = fixture.editor().boxesOf(notes[2997].range).value(0).rect;
        QTest::mouseClick(fixture.editor().viewport(), Qt::LeftButton, {}, mark.center().toPoint());
        QCOMPARE(fixture.cardModel().activeNote()->note.id, notes[2997].id);
    }

    void composingGoesOnWhileAReviewArrives()
    {
        WindowFixture fixture("The dog barkd.");
        choosePanel(fixture, {"proofreader"});
        fixture.server.enqueue(panelAnswer({{"proofreader", {{"barkd", "barked"}}}}));
        Editor &editor = fixture.editor();
        fixture.trigger("review");
        QInputMethodEvent composing("ねこ", {{QInputMethodEvent::Cursor, 2, 1}});
        QCoreApplication::sendEvent(&editor, &composing);
        QVERIFY(fixture.reviewEnds() && fixture.button("Accept"));

        QVERIFY(editor.hasFocus());
        QCOMPARE(editor.textCursor().block().layout()->preeditAreaText(), "ねこ");
        QInputMethodQueryEvent query(Qt::ImCursorRectangle);
        QCoreApplication::sendEvent(&editor, &query);
        const QPoint caret = editor.viewport()->mapTo(&editor, editor.cursorRect().center());
        QVERIFY((query.value(Qt::ImCursorRectangle).toRectF().center() - caret).manhattanLength() < 8);

        QInputMethodEvent commit;
        commit.setCommitString("猫");
        QCoreApplication::sendEvent(&editor, &commit);
        fixture.press(Qt::Key_Return);
        QCOMPARE(fixture.text(), "猫\nThe dog barkd.");
        QVERIFY(fixture.document().notes().all().front().canBeAccepted());
    }

    void aScreenReaderFindsTextCaretCardsAndActions()
    {
        const WindowFixture fixture("The sea was very calm. The dog barkd.");
        const QList<Note> notes{noteOn(fixture.text(), "very calm", "calm"),
                                noteOn(fixture.text(), "calm", {}, "skeptic"),
                                noteOn(fixture.text(), "barkd", "barked", "proofreader")};
        fixture.document().notes().putThreads(
            {{.noteIds = {notes[0].id, notes[1].id},
              .replies = {{"skeptic", "line_editor", Stance::Disagree, "Keep it."}}}});
        fixture.addNotes(notes);
        fixture.trigger("nextNote");

        QAccessibleTextInterface *text =
            QAccessible::queryAccessibleInterface(&fixture.editor())->textInterface();
        QCOMPARE(text->text(0, text->characterCount()), fixture.text());
        QCOMPARE(text->cursorPosition(), 12);
        QAccessibleInterface *list =
            QAccessible::queryAccessibleInterface(fixture.window().findChild<CardList *>());
        const QString spoken = spokenTree(list);
        for (const QString &part :
             QStringList{"Line Editor: About very calm", "Change “very calm” to “calm”",
                         "Skeptic to Line Editor, Disagrees", "Disagrees with Line Editor", "Accept {Press",
                         "Done {Press", "“barked”. {Press,Accept,Stet"})
            QVERIFY2(spoken.contains(part), qUtf8Printable(part + u'\n' + spoken));
    }

    void bothThemesRepaintEverythingAndCanBeRead()
    {
        WindowFixture fixture("Aa bb cc dd ee ff.");
        QList<Note> notes;
        for (int i = 0; i < 6; ++i)
            notes.append(noteOn(fixture.text(), fixture.text().mid(i * 3, 2), "x", builtinAdvisors()[i].id));
        fixture.addNotes(notes);
        fixture.trigger("nextNote");
        for (const Colours &theme : {Colours::dark(), Colours::light()}) {
            const Colours &other = theme.isDark ? Colours::light() : Colours::dark();
            QToolTip::showText({}, "Keep my words", &fixture.window());
            fixture.trigger(theme.isDark ? QString("darkTheme") : QString("lightTheme"));
            QCOMPARE(QToolTip::palette().toolTipText().color(), theme.text);
            const QImage picture = fixture.window().grab().toImage().convertToFormat(QImage::Format_RGB32);
            const std::span pixels(reinterpret_cast<const QRgb *>(picture.constBits()),
                                   size_t(picture.width() * picture.height()));
            for (const auto surface : {&Colours::window, &Colours::side, &Colours::paper, &Colours::card,
                                       &Colours::removedFill, &Colours::addedFill}) {
                QVERIFY(std::ranges::count(pixels, (theme.*surface).rgb()) > 20);
                QVERIFY(std::ranges::count(pixels, (other.*surface).rgb())
                        < 200); // An edge of a letter may match by chance.
            }
            verifyContrast(theme);
        }
    }

private:
    static void verifyContrast(const Colours &theme)
    {
        QList<std::pair<QColor, QColor>> pairs{
            {theme.added, theme.addedFill},   {theme.removed, theme.removedFill},
            {theme.accent, theme.accentFill}, {theme.markup, theme.paper},
            {theme.paper, theme.accent},      {theme.paper, theme.muted},
            {theme.muted, theme.hover}};
        for (const QColor &ground : {theme.window, theme.side, theme.paper, theme.card}) {
            for (const QColor &ink :
                 {theme.text, theme.muted, theme.accent, theme.added, theme.removed, theme.warning})
                pairs.emplaceBack(ink, ground);
        }
        for (const QColor &ground :
             {theme.selection, theme.sharedFill, theme.notice, theme.removedFill, theme.accentFill})
            pairs.emplaceBack(theme.text, ground);
        for (const Advisor &advisor : builtinAdvisors()) {
            const QColor colour(advisor.colour);
            pairs << std::pair(inkOn(colour), colour) << std::pair(theme.text, theme.washFor(colour, true));
        }
        for (const auto &[ink, ground] : std::as_const(pairs))
            QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
    }
};

STET_TEST(ReviewingTest)

} // namespace stet::test::tst_reviewing

#include "tst_reviewing.moc"
