#include "support/saltscript.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "ui/ask/transcript.h"
#include "ui/outline/castlist.h"
#include "ui/outline/chaptercharts.h"
#include "ui/widgets/textfield.h"
#include "workspace/controllers/memorysettings.h"

#include <QApplication>
#include <QMenu>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_askpanel {

struct Window : WindowFixture {
    Window() : WindowFixture(saltScript().toUtf8(), "salt.fountain") {}

    [[nodiscard]] Transcript &transcript() const { return *window().findChild<Transcript *>(); }
    [[nodiscard]] TextField &field() const { return *window().findChild<TextField *>("question"); }
    [[nodiscard]] CastList &cast() const { return *window().findChild<CastList *>(); }

    [[nodiscard]] bool shows(const QString &words) const
    {
        return waitUntil([&] { return transcript().toPlainText().contains(words); });
    }

    [[nodiscard]] bool isIdle() const
    {
        return waitUntil([&] { return button("Ask") && button("Ask")->isEnabled(); });
    }

    void ask(const QString &question) const
    {
        trigger("ask");
        QVERIFY(isIdle());
        field().setText(question);
        QTest::keyClick(&field(), Qt::Key_Return);
    }

    void follow(const QString &link) const
    {
        QTextCursor cursor = transcript().document()->find(link);
        cursor.setPosition(cursor.selectionStart() + 1);
        transcript().setTextCursor(cursor);
        QTest::mouseClick(transcript().viewport(), Qt::LeftButton, {},
                          transcript().cursorRect(cursor).center());
        QCoreApplication::processEvents();
    }

    [[nodiscard]] bool castBecomes(const QString &names) const
    {
        return waitUntil([&] {
            QStringList shown;
            for (int row = 0; row < cast().model()->rowCount(); ++row)
                shown.append(cast().model()->index(row, 0).data().toString());
            return shown.join(u' ') == names;
        });
    }
};

class AskPanelTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerStreamsLinksToTheTextAndIsKept()
    {
        Window fixture;
        fixture.chooseServer();
        fixture.server.enqueue(
            {.calls = {{"add_note", R"({"quote":"The ferry has sailed.","comment":"Too soon?"})"}}});
        fixture.server.enqueue(held({.text = "DONE"}));
        fixture.server.enqueue(
            held({.text = "<b>He</b> says “The ferry has sailed”, never “all aboard”."}, "says"));
        fixture.ask("What happens in scene 7?");
        QVERIFY(waitUntil([&] { return fixture.server.isHolding(); }));
        fixture.document().type({{{0, 0}, "Draft: two\n"}});
        fixture.server.release();
        QVERIFY(fixture.shows("<b>He</b> says"));
        QVERIFY(fixture.labels().contains("Writing the answer"));
        fixture.server.release();
        QVERIFY(fixture.shows("“all aboard” [unverified]."));
        QVERIFY(fixture.document().notes().all().at(0).isLive());

        fixture.relaunch({fixture.scratch.path("salt.fountain")});
        fixture.trigger("ask");
        QVERIFY(fixture.shows("Left 1 note"));
        fixture.follow("The ferry has sailed");
        QCOMPARE(fixture.editor().selection().of(fixture.text()).toString(), "The ferry has sailed");
        fixture.follow("Show the evidence");
        fixture.follow("Scene 7: INT");
        QCOMPARE(fixture.editor().selection().start, fixture.text().indexOf("INT. ROOM 7"));

        fixture.trigger("newConversation");
        QVERIFY(fixture.shows("Ask about a scene"));
    }

    void aCancelledOrFailedQuestionIsNotLost()
    {
        Window fixture;
        fixture.chooseServer();
        fixture.server.enqueue(held({.text = "DONE"}));
        fixture.ask("Who?");
        QVERIFY(waitUntil([&] { return fixture.server.isHolding(); }));
        QVERIFY(fixture.field().text().isEmpty());
        fixture.click("Cancel");
        QCOMPARE(fixture.field().text(), "Who?");

        fixture.server.enqueue({.trouble = Trouble::NoModel});
        fixture.click("Ask");
        QVERIFY(waitUntil([&] { return fixture.labels().contains("has no model"); }));
        QCOMPARE(fixture.field().text(), "Who?");
    }

    void showsWhereTheSummaryStandsAndKeepsTheHistory()
    {
        Window fixture;
        fixture.chooseServer();
        fixture.workspace->settings().set(askBudgetSetting, 2000);
        fixture.server.setup().models[0].hasTools = false;
        fixture.server.setResponder(
            [](const Chat &) { return Answer{.text = QString("The tide is high. ").repeated(70)}; });
        for (int turn = 1; turn <= 4; ++turn) {
            fixture.ask(QString("Is Okonkwo in scene %1?").arg(turn));
            QVERIFY(waitUntil([&] { return fixture.server.chats().size() == turn; }) && fixture.isIdle());
        }
        QCOMPARE(fixture.transcript().toPlainText().count("Is Okonkwo"), 4);
        fixture.follow("Show the summary");
        QVERIFY(fixture.transcript()
                    .toPlainText()
                    .section("Hide the summary", 1)
                    .contains("Is Okonkwo in scene 1?"));
    }

    void theCastCanBeCorrectedForGood()
    {
        Window fixture;
        QVERIFY(fixture.castBecomes("INES PILOT"));
        QAbstractItemModel &model = *fixture.cast().model();
        QTest::mouseClick(fixture.cast().viewport(), Qt::LeftButton, {},
                          fixture.cast().visualRect(model.index(1, 0)).center());
        QCOMPARE(fixture.editor().selection().start, fixture.text().indexOf("INT. ROOM 3"));
        model.setData(model.index(1, 0), "Anders");
        QVERIFY(fixture.castBecomes("INES Anders"));

        fixture.relaunch({fixture.scratch.path("salt.fountain")});
        QVERIFY(fixture.castBecomes("INES Anders"));
        const auto choose = [&](const QString &title) {
            QMenu menu;
            fixture.cast().setCurrentIndex(fixture.cast().model()->index(0, 0));
            fixture.cast().fillMenu(menu);
            const QList<QAction *> actions = menu.findChildren<QAction *>();
            (*std::ranges::find(actions, title, &QAction::text))->trigger();
        };
        choose("Anders");
        QVERIFY(fixture.castBecomes("Anders"));
        QCOMPARE(fixture.parts().book.overview().cast().first().speeches, 10);
        choose("&Undo All Corrections");
        QVERIFY(fixture.castBecomes("INES PILOT"));
        choose("Remo&ve from the Cast");
        QVERIFY(fixture.castBecomes("PILOT"));
    }

    void aScreenplayIsSetAsOne()
    {
        const WindowFixture fixture("INT. A\n\nRain.\n\nINES\nGo home.\n\n> THE END <\n\nCUT TO:\n\n",
                                    "a.fountain");
        fixture.editor().viewport()->repaint();
        QList<qreal> lefts;
        for (const char *words : {"Rain.", "Go home.", "INES", "THE END", "CUT TO:"}) {
            const qsizetype start = fixture.text().indexOf(QLatin1StringView(words));
            lefts.append(fixture.editor().boxesOf({start, start + 1}).value(0).rect.left());
        }
        QVERIFY(std::ranges::adjacent_find(lefts, std::greater_equal()) == lefts.end());
    }

    void aClickOnAChartGoesToTheScene()
    {
        Window fixture;
        QVERIFY(fixture.castBecomes("INES PILOT"));
        fixture.trigger("charts");
        QCoreApplication::processEvents();
        fixture.document().type({{{0, 0}, "Draft: two\n"}});
        int scene = 3;
        for (ChapterChart *chart : fixture.window().findChildren<ChapterChart *>()) {
            QTest::mouseClick(chart, Qt::LeftButton, {}, chart->columnOf(scene - 1).center().toPoint());
            QCOMPARE(fixture.editor().selection().start,
                     fixture.text().indexOf(QString("INT. ROOM %1").arg(scene)));
            QTest::keyClick(chart, Qt::Key_Right);
            QVERIFY(fixture.labels().contains(QString("Scene %1: INT. ROOM %1").arg(scene + 1)));
            scene += 3;
        }
        QCOMPARE(scene, 9);
    }
};

STET_TEST(AskPanelTest)

} // namespace stet::test::tst_askpanel

#include "tst_askpanel.moc"
