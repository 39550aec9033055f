#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "ui/outline/bindertree.h"
#include "ui/outline/outlinerows.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTextBlock>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_bookwindow {

const Files chapters{{"1.md", "# One\n\nThe sea.\n\n* * *\n\nThe gulls."},
                     {"2.md", "# Two\n\nThe dog.\n"},
                     {"notes/Ann.md", "Ann is tall."}};

QString textOfFile(const WindowFixture &fixture, qsizetype index)
{
    return fixture.document().files()[index].text.of(fixture.text()).toString();
}

void putCaret(const WindowFixture &fixture, const QString &before)
{
    const qsizetype position = fixture.text().indexOf(before);
    fixture.editor().select({position, position});
}

class BookWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theCaretAndTheKeysNeverTouchALabel()
    {
        WindowFixture fixture("book", chapters);
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it must not follow the edits.
        const QString text = fixture.text();
        QCOMPARE(fixture.editor().selection().start, text.indexOf("# One"));
        QCOMPARE(fixture.labels("wordCount"), "5 of 8 words");
        putCaret(fixture, "# Two");
        fixture.press(Qt::Key_Backspace);
        fixture.press(Qt::CTRL | Qt::Key_Backspace);
        fixture.press(Qt::Key_Left);
        QCOMPARE(fixture.editor().selection().start, fixture.document().files().first().text.end);
        fixture.pass(std::chrono::seconds(1));
        QCOMPARE(fixture.labels("wordCount"), "5 of 8 words");
        QVERIFY(fixture.parts()
                    .book.analysis()
                    .chapterMeantAt(fixture.editor().selection().start)
                    .contains(text.indexOf("gulls")));
        fixture.press(Qt::Key_Delete);
        fixture.press(Qt::Key_Right);
        QCOMPARE(fixture.editor().selection().start, text.indexOf("# Two"));
        QCOMPARE(fixture.text(), text);

        fixture.editor().select({text.indexOf("gulls"), text.indexOf("dog")});
        fixture.press(QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(), "gulls.\n# Two\n\nThe ");
        fixture.press(Qt::Key_X);
        fixture.press(Qt::Key_Y);
        QVERIFY(textOfFile(fixture, 0).endsWith("The xy"));
        QCOMPARE(textOfFile(fixture, 1), "dog.\n");
        QCOMPARE(fixture.editor().toPlainText(), fixture.text());
        fixture.document().undoStack().setIndex(0);
        QCOMPARE(fixture.editor().toPlainText(), text);
    }

    void replacingAllCrossesFilesAndSparesTheirNames()
    {
        const WindowFixture fixture("book", Files{{"sea.md", "A sea."}, {"sea2.md", "The sea."}});
        fixture.trigger("replace");
        fixture.window().findChild<QLineEdit *>("pattern")->setText("sea");
        fixture.window().findChild<QLineEdit *>("replacement")->setText("lake");
        fixture.click("Replace All");
        QVERIFY(waitUntil([&] { return fixture.text().contains("lake"); }));
        QVERIFY(saved(fixture.parts().book.source()));
        QCOMPARE(fixture.scratch.readAll("book"), Files({{"sea.md", "A lake."}, {"sea2.md", "The lake."}}));
    }

    void theBinderReordersByKeyAndByDropAndSaysThatItMadeAnIndex()
    {
        const WindowFixture fixture("book", chapters);
        auto *tree = fixture.window().findChild<BinderTree *>();
        QAbstractItemModel &model = *tree->model();
        QCOMPARE(model.rowCount(model.index(0, 0)), 2);
        fixture.press(QKeySequence("Ctrl+Alt+Shift+Down"));
        QCOMPARE(tree->currentIndex(), model.index(1, 0));
        QCOMPARE(tree->currentIndex().data(), "One");
        QVERIFY(saved(fixture.parts().book.source()));
        QVERIFY(fixture.parts().banners.textOf("index").contains("SUMMARY.md"));

        const std::unique_ptr<QMimeData> gulls(model.mimeData({model.index(1, 0, model.index(1, 0))}));
        QVERIFY(!model.canDropMimeData(gulls.get(), Qt::MoveAction, 0, 0, {}));
        QVERIFY(model.dropMimeData(gulls.get(), Qt::MoveAction, -1, -1, model.index(0, 0)));
        QVERIFY(waitUntil(
            [&] { return textOfFile(fixture, 0) == "# Two\n\nThe dog.\n\n* * *\n\nThe gulls.\n"; }));
        QCOMPARE(textOfFile(fixture, 1), "# One\n\nThe sea.");
    }

    void aNewChapterIsNamedInTheBinderAndGetsAStatus()
    {
        const WindowFixture fixture("book", chapters);
        const auto *tree = fixture.window().findChild<BinderTree *>();
        fixture.trigger("addRow");
        auto *name = tree->findChild<QLineEdit *>();
        QVERIFY(name);
        QTest::keyClicks(name, "Between");
        QTest::keyClick(name, Qt::Key_Return);
        QVERIFY(waitUntil([&] { return textOfFile(fixture, 1) == "# Between\n\n"; }));
        fixture.trigger("rowStatus");
        QCOMPARE(tree->currentIndex().data(outlinerows::StatusRole), int(Progress::Revised));
        QVERIFY(saved(fixture.parts().book.source()));
        QVERIFY(fixture.scratch.read("book/Between.md").startsWith("# Between"));
    }

    void theViewNarrowsToOneChapter()
    {
        const WindowFixture fixture("book", chapters);
        const auto isShown = [&](const QString &words) {
            return fixture.editor().document()->findBlock(int(fixture.text().indexOf(words))).isVisible();
        };
        putCaret(fixture, "dog");
        fixture.trigger("oneChapter");
        QVERIFY(isShown("# Two") && !isShown("gulls"));
        fixture.press(QKeySequence::MoveToStartOfDocument);
        QCOMPARE(fixture.editor().selection().start, fixture.text().indexOf("# Two"));
        fixture.trigger("selectAll");
        QCOMPARE(fixture.editor().selection(), fixture.document().files().last().text);
        fixture.editor().goTo(fixture.text().indexOf("sea"));
        QVERIFY(!isShown("# Two") && isShown("gulls"));
        fixture.trigger("oneChapter");
        QVERIFY(isShown("# Two") && isShown("gulls"));
    }

    void anotherFileOpensBesideTheTextAndIsSaved()
    {
        const WindowFixture fixture("book", chapters);
        auto *others = fixture.window().findChild<QListWidget *>("otherFiles");
        QTest::mouseClick(others->viewport(), Qt::LeftButton, {},
                          others->visualItemRect(others->item(0)).center());
        for (const QKeySequence &keys : {QKeySequence(Qt::Key_A), QKeySequence(QKeySequence::Undo),
                                         QKeySequence(Qt::Key_B), QKeySequence(QKeySequence::Close)})
            fixture.press(keys);
        QVERIFY(waitUntil([&] { return !fixture.window().findChild<QWidget *>("sideFile"); }));
        QCOMPARE(fixture.scratch.read("book/notes/Ann.md"), "bAnn is tall.");
        QVERIFY(!fixture.parts().book.source().isModified());
    }

    void whatArrivesInTheFolderIsNamedOnce()
    {
        WindowFixture fixture("book", chapters);
        fixture.scratch.writeAll(
            "book",
            Files{{"3.md", "New."}, {"2 (Ann's conflicted copy 2026-01-02).md", "# Two\n\nThe cat.\n"}});
        fixture.notice(fixture.parts().book);
        QVERIFY(fixture.parts().banners.textOf("arrivals").contains("is a conflicted copy of “2.md”"));
        fixture.click("Compare");
        fixture.click("Use the Copy");
        QCOMPARE(textOfFile(fixture, 1), "# Two\n\nThe cat.\n");
        QVERIFY(waitUntil([&] { return fixture.button("Add to Book"); }));
        fixture.click("Add to Book");
        QCOMPARE(textOfFile(fixture, 2), "New.");
        QVERIFY(saved(fixture.parts().book.source()));
        fixture.relaunch();
        QVERIFY(fixture.parts().book.folder() && fixture.parts().banners.textOf("arrivals").isEmpty());
    }
};

STET_TEST(BookWindowTest)

} // namespace stet::test::tst_bookwindow

#include "tst_bookwindow.moc"
