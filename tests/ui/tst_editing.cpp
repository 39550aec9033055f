#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "ui/theme/colours.h"

#include <QAccessible>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QSpinBox>
#include <QTextDocumentFragment>
#include <QTreeView>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_editing {

using namespace std::chrono_literals;

/// With a line break for each space that stands for one in `text`.
QString shownText(const Editor &editor, const QString &text)
{
    QString shown = editor.document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    for (qsizetype i = 0; i < std::min(shown.size(), text.size()); ++i)
        shown[i] = shown[i] == u' ' && text[i] == u'\n' ? text[i] : shown[i];
    return shown;
}

QTextCharFormat formatAt(const Editor &editor, qsizetype position)
{
    const QTextBlock block = editor.document()->findBlock(int(position));
    QTextCharFormat merged;
    for (const QTextLayout::FormatRange &run : block.layout()->formats()) {
        if (Range{run.start, run.start + run.length}.contains(position - block.position()))
            merged.merge(run.format);
    }
    return merged;
}

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void oddSpacesSurviveSavingAndTheClipboard()
    {
        const QString odd = "Quoi\u00A0? a\u2028b\n";
        const WindowFixture fixture(odd.toUtf8());
        fixture.press(QKeySequence::MoveToEndOfDocument);
        QTest::keyClicks(&fixture.editor(), "x");
        QVERIFY(saved(fixture.parts().book.source()));
        QCOMPARE(fixture.scratch.read("draft.md"), odd.toUtf8() + 'x');

        fixture.press(QKeySequence::SelectAll);
        fixture.press(QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(), odd + u'x');
        fixture.press(QKeySequence::MoveToStartOfDocument);
        fixture.press(QKeySequence::Paste);
        fixture.press(Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(fixture.text(), odd + "x\n" + odd + u'x');
    }

    void whatIsShownIsAlwaysWhatWouldBeSaved()
    {
        RandomText random(3);
        const WindowFixture fixture(random.text(200).toUtf8());
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the text is about to change.
        const QString original = fixture.text();
        const QList<QKeySequence> keys{
            Qt::Key_A,          Qt::Key_Space,        Qt::Key_Return,       Qt::Key_Backspace,
            Qt::Key_Delete,     QKeySequence::Cut,    QKeySequence::Paste,  QKeySequence::Undo,
            QKeySequence::Redo, QKeySequence::Italic, Qt::CTRL | Qt::Key_2, QKeySequence::DeleteStartOfWord};
        for (int step = 0; step < 400; ++step) {
            if (random.below(3) == 0)
                fixture.editor().select(random.below(8) == 0 ? Range() : random.rangeIn(fixture.text(), 30));
            fixture.press(keys[random.below(keys.size())]);
            QCOMPARE(shownText(fixture.editor(), fixture.text()), fixture.text());
        }
        QVERIFY(fixture.text() != original);
        fixture.document().undoStack().setIndex(0);
        QCOMPARE(shownText(fixture.editor(), fixture.text()), original);
    }

    void pastingKeepsEmphasis()
    {
        const WindowFixture fixture("");
        auto *clip = new QMimeData;
        clip->setText("plain");
        clip->setHtml("<h2>Salt</h2><p>It was <i>very </i><span style='font-weight:700'>calm</span>, "
                      "2*3.</p><ul><li>one<li>two</ul>");
        QGuiApplication::clipboard()->setMimeData(clip);
        fixture.trigger("paste");
        QCOMPARE(fixture.text(), "## Salt\n\nIt was *very* **calm**, 2\\*3.\n\n- one\n- two");
        fixture.trigger("undo");
        fixture.trigger("pastePlain");
        QCOMPARE(fixture.text(), "plain");
    }

    void stylesMarkdownAsItIsTyped()
    {
        WindowFixture fixture("```\n*code*\n```\n\n# Salt\n\nA calm* sea.");
        const qsizetype calm = fixture.text().indexOf("calm");
        QVERIFY(!formatAt(fixture.editor(), 6).fontItalic()
                && !formatAt(fixture.editor(), calm).fontItalic());
        QCOMPARE(formatAt(fixture.editor(), fixture.text().indexOf("Salt")).fontWeight(), QFont::Bold);
        fixture.editor().select({calm, calm});
        QTest::keyClicks(&fixture.editor(), "*");
        QVERIFY(formatAt(fixture.editor(), calm + 1).fontItalic());
        QCOMPARE(formatAt(fixture.editor(), calm).foreground().color(), Colours::light().markup);
    }

    void smartPunctuationIsOptionalAndCanBeUndone()
    {
        const WindowFixture fixture("");
        QTest::keyClicks(&fixture.editor(), "\"a\"--");
        QCOMPARE(fixture.text(), "\"a\"--");
        fixture.document().undoStack().setIndex(0);
        fixture.workspace->settings().set(smartPunctuationSetting, true);
        QTest::keyClicks(&fixture.editor(), "\"b\"");
        QCOMPARE(fixture.text(), "“b”");
        fixture.press(QKeySequence::Undo);
        QCOMPARE(fixture.text(), "“b\"");
        fixture.workspace->settings().set(smartPunctuationSetting, false);
        QTest::keyClicks(&fixture.editor(), " \"d");
        QVERIFY(fixture.text().endsWith(" “d"));
    }

    void findsAndReplaces()
    {
        const WindowFixture fixture("Sea, seal and sea.");
        const auto countIs = [&](const QString &text) {
            return waitUntil([&] { return fixture.labels("FindBar") == text; });
        };
        fixture.trigger("replace");
        QTest::keyClicks(QApplication::focusWidget(), "sea");
        QVERIFY(countIs("1 of 3"));
        fixture.press(Qt::Key_Return);
        QVERIFY(countIs("2 of 3"));
        QCOMPARE(fixture.editor().selection(), (Range{5, 8}));

        fixture.click("Word");
        QVERIFY(countIs("2 of 2"));
        fixture.window().findChild<QLineEdit *>("replacement")->setText("salt");
        fixture.click("Replace All");
        QVERIFY(countIs("2 replaced"));
        QCOMPARE(fixture.text(), "salt, seal and salt.");
        fixture.press(Qt::Key_Escape);
        QVERIFY(fixture.editor().hasFocus() && !fixture.button("Replace All"));
        fixture.press(QKeySequence::Undo);
        QCOMPARE(fixture.text(), "Sea, seal and sea.");
    }

    void countsWordsAndFollowsTheOutline()
    {
        WindowFixture fixture("# One\n\n她打开了门。 Then left.\n\n# Two\n\nThe end.");
        QCOMPARE(fixture.labels("wordCount"), "8 of 11 words");
        auto *outline = fixture.window().findChild<QTreeView *>("outline");
        QTest::mouseClick(outline->viewport(), Qt::LeftButton, {},
                          outline->visualRect(outline->model()->index(1, 0)).center());
        QCOMPARE(fixture.editor().selection().start, fixture.text().indexOf("# Two"));

        fixture.trigger("wordGoal");
        fixture.window().findChild<QSpinBox *>("goal")->setValue(22);
        fixture.click("OK");
        QCOMPARE(fixture.labels("wordCount"), "3 of 11 words · 50% of 22");
        fixture.editor().select({7, 10});
        fixture.pass(1s);
        QVERIFY(fixture.labels("wordCount").startsWith("3 of 11 words selected"));
    }

    void panelsGiveWayAndFocusModeRewrapsNothing()
    {
        const WindowFixture fixture(
            QByteArray("It is late, and the tide is out at the old pier. ").repeated(40));
        const Editor &editor = fixture.editor();
        const auto firstLine = [&] {
            return editor.document()->firstBlock().layout()->lineAt(0).textLength();
        };
        QVERIFY2(firstLine() >= 64 && firstLine() <= 78, qPrintable(QString::number(firstLine())));
        for (const int width : {1150, 1000, 800}) {
            fixture.window().resize(width, 700);
            QVERIFY(waitUntil([&] { return fixture.window().centralWidget()->width() == width; }));
            QCoreApplication::processEvents();
            const int before = firstLine();
            QVERIFY(before >= 52);
            const QRect column = editor.viewport()->geometry();
            const QRect gutter = editor.findChild<QWidget *>("gutter")->geometry();
            QCOMPARE(gutter.bottomLeft(), column.bottomRight() + QPoint(1, 0));
            fixture.trigger("focusMode");
            QVERIFY(editor.hidesMarks() && !fixture.parts().side.isVisible());
            QCOMPARE(firstLine(), before);
            fixture.press(Qt::Key_Escape);
        }
    }

    void aLongAnnouncementIsWholeInItsTooltip()
    {
        WindowFixture fixture("Text.");
        const int narrowest = fixture.window().minimumSizeHint().width();
        const QString message = QString("The tide is out. ").repeated(40) + "<b>Mind</b> the mud.";
        fixture.parts().status.announce(message);
        QCOMPARE(fixture.labels("announcement"), message);
        QCOMPARE(fixture.window().minimumSizeHint().width(), narrowest);

        const auto *label = fixture.window().findChild<QLabel *>("announcement");
        QCOMPARE(QTextDocumentFragment::fromHtml(label->toolTip()).toPlainText(), message);
        fixture.clock.advance(10s);
        QVERIFY(label->text().isEmpty() && label->toolTip().isEmpty());
    }

    void aClickBetweenLinesKeepsItsColumn()
    {
        const WindowFixture fixture(QByteArray("The sea was calm. ").repeated(40));
        fixture.workspace->settings().set(fontFamilySetting, QString("Inter")); // Its lines leave gaps.
        for (int y = 5; y < 150; y += 3) {
            QTest::mouseClick(fixture.editor().viewport(), Qt::LeftButton, {}, {200, y});
            QVERIFY2(std::abs(fixture.editor().cursorRect().x() - 200) < 15, qPrintable(QString::number(y)));
        }
    }

    void everyCommandHasItsOwnShortcutAndEveryControlAName()
    {
        const WindowFixture fixture("Text.");
        fixture.trigger("replace");
        fixture.trigger("history");
        QSet<QKeySequence> used;
        for (const QMenu *menu :
             fixture.window().menuBar()->findChildren<QMenu *>(Qt::FindDirectChildrenOnly)) {
            for (const QAction *action : menu->actions()) {
                QVERIFY2(action->isSeparator() || action->menu() || !action->shortcut().isEmpty(),
                         qUtf8Printable(action->text()));
                for (const QKeySequence &keys : action->shortcuts()) {
                    QVERIFY2(!used.contains(keys), qUtf8Printable(keys.toString()));
                    used.insert(keys);
                }
            }
        }
        for (QWidget *widget : fixture.window().findChildren<QWidget *>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy())
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         widget->metaObject()->className());
        }
    }
};

STET_TEST(EditingTest)

} // namespace stet::test::tst_editing

#include "tst_editing.moc"
