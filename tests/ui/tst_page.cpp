#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "ui/theme/fonts.h"

#include <QClipboard>
#include <QScrollBar>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_page {

const QByteArray wrapped = "The tide went out at four and took the harbour with\r\n"
                           "it. Boats lay over on the mud like cattle, and the\r\n"
                           "gulls walked between them with their hands behind\r\n"
                           "their backs.\r\n\r\n";

QString shownText(const Editor &editor)
{
    return editor.document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

/// Of the first such words, in pixels.
QRectF boxOf(const WindowFixture &fixture, const QString &words)
{
    fixture.editor().viewport()->repaint();
    return fixture.editor().boxesOf(wholeOf(words).shifted(fixture.text().indexOf(words))).value(0).rect;
}

class PageTest : public QObject {
    Q_OBJECT

private slots:
    void hardWrappedTextReadsAsParagraphsAndKeepsItsBytes()
    {
        const WindowFixture fixture(wrapped.repeated(2));
        QCOMPARE(shownText(fixture.editor()).count(u'\n'), 4);
        const qsizetype wrap = fixture.text().indexOf(u'\n');
        fixture.editor().select({wrap + 1, wrap + 1});
        QTest::keyClicks(&fixture.editor(), "x");
        QVERIFY(saved(fixture.parts().book.source()));
        QCOMPARE(fixture.scratch.read("draft.md"), QByteArray(wrapped).replace("\nit.", "\nxit.") + wrapped);

        fixture.press(Qt::Key_Backspace);
        fixture.press(Qt::Key_Backspace);
        QVERIFY(fixture.text().contains("withit."));
        fixture.document().undoStack().setIndex(0);
        QCOMPARE(shownText(fixture.editor()).count(u'\n'), 4);
    }

    void aTypedBreakShowsAndAPastedWrapDoesNot()
    {
        const WindowFixture fixture(wrapped.repeated(2));
        const QString paragraph = fixture.text().left(fixture.text().size() / 2);
        fixture.press(QKeySequence::MoveToEndOfDocument);
        QGuiApplication::clipboard()->setText(paragraph);
        fixture.press(QKeySequence::Paste);
        QCOMPARE(fixture.text(), paragraph.repeated(3));
        QCOMPARE(shownText(fixture.editor()).count(u'\n'), 6);
        QCOMPARE(fixture.editor().selection().start, fixture.text().size());

        fixture.editor().select({45, 45});
        fixture.press(Qt::Key_Return);
        QVERIFY(shownText(fixture.editor()).contains("harbou\nr with it."));
        fixture.editor().select({52, 52});
        fixture.press(Qt::Key_Return);
        QVERIFY(shownText(fixture.editor()).contains("with\n\nit."));
    }

    void onlyWrapsEverDifferFromWhatWouldBeSaved()
    {
        RandomText random(8);
        const WindowFixture fixture("book", {{"1.md", wrapped.repeated(2)}, {"2.md", wrapped.repeated(2)}});
        const QString original = fixture.text().toUpper();
        const QList<QKeySequence> keys{Qt::Key_A,          Qt::Key_Space,        Qt::Key_Return,
                                       Qt::Key_Backspace,  Qt::Key_Delete,       Qt::Key_Minus,
                                       QKeySequence::Cut,  QKeySequence::Paste,  QKeySequence::Undo,
                                       QKeySequence::Redo, QKeySequence::Italic, Qt::CTRL | Qt::Key_2};
        for (int step = 0; step < 400; ++step) {
            if (random.below(2) == 0)
                fixture.editor().select(random.rangeIn(fixture.text(), random.below(4) == 0 ? 120 : 1));
            fixture.press(keys[random.below(keys.size())]);
            const QString shown = shownText(fixture.editor());
            QVERIFY(std::ranges::equal(shown, fixture.text(), [](QChar seen, QChar kept) {
                return seen == kept || (seen == u' ' && kept == u'\n');
            }));
            QCOMPARE(shown.count("\n\n"), fixture.text().count("\n\n"));
        }
        fixture.document().undoStack().setIndex(0);
        QCOMPARE(fixture.text().toUpper(), original);
    }

    void markupShowsOnlyAtTheCaret()
    {
        const WindowFixture fixture(
            "Start.\n\n## Low Water\n\nThe *Petrel* and a lone* star, 2 * 3.\n\n* * *\n\n- rope");
        const auto shows = [&](const QString &marks) { return boxOf(fixture, marks).width() > 2; };
        QVERIFY(!shows("## ") && !shows("*"));
        QVERIFY(boxOf(fixture, "lone*").width() > boxOf(fixture, "lone").width() + 2 && shows("* * *")
                && shows("-"));
        const qsizetype ship = fixture.text().indexOf("etrel");
        fixture.editor().select({ship, ship});
        QVERIFY(shows("*") && !shows("## "));
        fixture.editor().select({14, 14});
        QVERIFY(!shows("*") && shows("## "));
        fixture.trigger("hideMarkup");
        QVERIFY(shows("*"));
    }

    void aReturningWriterKeepsTheirMarkup()
    {
        WindowFixture fixture("Text.");
        fixture.trigger("hideMarkup");
        fixture.relaunch();
        QVERIFY(!fixture.workspace->settings().get(hiddenMarkupSetting));

        Workspace returning(fixture.clock, Home::in(fixture.scratch.path("earlier")));
        returning.settings().set(Setting<QByteArray>{"window/geometry"}, fixture.window().saveGeometry());
        WindowSet(returning).create();
        QVERIFY(!returning.settings().get(hiddenMarkupSetting));
    }

    void paragraphsAreIndentedAsInABook()
    {
        const WindowFixture fixture("# One\n\nFirst.\n\nSecond.\n\n***\n\nThird.\n\n- item\n\n> Quoted.");
        const qreal margin = boxOf(fixture, "Second").left();
        fixture.trigger("indents");
        QVERIFY(boxOf(fixture, "Second").left() > margin + 15);
        for (const QString &flush : QStringList{"First", "Third", "- item", "> Q"})
            QCOMPARE(boxOf(fixture, flush).left(), margin);
        QVERIFY(!fixture.parts().book.source().isModified());
    }

    void menusAndListsHaveTheFontOfTheOtherControls()
    {
        const WindowFixture fixture("One.");
        for (const char *kind : {"QMenuBar", "QMenu", "QAbstractItemView", "QMessageBox", "QTipLabel"})
            QCOMPARE(QApplication::font(kind).families(), fonts::controls().families());
    }

    void aTypewriterKeepsTheLineInTheMiddle()
    {
        const WindowFixture fixture(QByteArray("A line.\n").repeated(100));
        fixture.trigger("typewriter");
        fixture.press(QKeySequence::MoveToEndOfDocument);
        const auto offset = [&] {
            return std::abs(fixture.editor().cursorRect().center().y()
                            - fixture.editor().viewport()->height() / 2);
        };
        for (const Qt::Key key :
             {Qt::Key_A, Qt::Key_Return, Qt::Key_B, Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up}) {
            fixture.press(key);
            QVERIFY(offset() < 40);
        }
        const int top = fixture.editor().verticalScrollBar()->value();
        QTest::mouseClick(fixture.editor().viewport(), Qt::LeftButton, {}, {20, 20});
        QCOMPARE(fixture.editor().verticalScrollBar()->value(), top);
    }

    void aTypewriterHoldsThePageStillAfterAJump()
    {
        const WindowFixture fixture(QByteArray("A line.\n\n").repeated(200) + "The end");
        fixture.trigger("indents");
        fixture.trigger("typewriter");
        fixture.press(QKeySequence::MoveToEndOfDocument);
        fixture.editor().viewport()->repaint();
        const int line = fixture.editor().cursorRect().top();
        fixture.press(Qt::Key_S);
        fixture.editor().viewport()->repaint();
        QCOMPARE(fixture.editor().cursorRect().top(), line);
    }
};

STET_TEST(PageTest)

} // namespace stet::test::tst_page

#include "tst_page.moc"
