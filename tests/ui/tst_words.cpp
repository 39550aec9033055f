#include "support/printing.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"

#include <QListWidget>
#include <QTabBar>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_words {

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void aSynonymTakesTheWordsPlaceAndItsCapital()
    {
        const WindowFixture fixture("Tranquil water lay in the bay.");
        fixture.trigger("synonyms");
        auto *menu = fixture.window().findChild<QMenu *>("synonymList");
        QVERIFY(waitUntil([&] { return menu->actions().size() > 1; }));
        const QList<QAction *> entries = menu->findChildren<QAction *>();
        const auto placid = std::ranges::find(entries, QString("placid"), &QAction::text);
        QVERIFY(placid != entries.end());
        (*placid)->trigger();
        QCOMPARE(fixture.text(), "Placid water lay in the bay.");
        menu->close();
        fixture.trigger("undo");
        QVERIFY(fixture.text().startsWith("Tranquil"));
    }

    void aRepeatedPhraseLeadsToItsPlacesThroughLaterEdits()
    {
        const WindowFixture fixture("book", {{"1.md", "# Ebb\n\nHer heart skipped a beat."},
                                             {"2.md", "# Flood\n\nThen his heart skipped a beat too."}});
        fixture.trigger("repetitions");
        auto *page = fixture.window().findChild<QWidget *>("repetitionsPage");
        auto *tree = page->findChild<QTreeWidget *>();
        page->findChild<QTabBar *>()->setCurrentIndex(1);
        QVERIFY(waitUntil([&] { return tree->topLevelItemCount() == 1; }));
        const qsizetype start = fixture.text().indexOf("Her");
        fixture.document().type({{{start, start}, "So. "}});
        QVERIFY(fixture.button("Count Again"));
        tree->topLevelItem(0)->setExpanded(true);
        QTreeWidgetItem *second = tree->topLevelItem(0)->child(1);
        QCOMPARE(second->text(1), "Flood");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(second).center());
        QCOMPARE(fixture.editor().selection(),
                 wholeOf(u"heart skipped a beat").shifted(fixture.text().lastIndexOf("heart")));
    }

    void onePassageIsRestoredFromHistory()
    {
        const WindowFixture fixture(
            "book", {{"1.md", "The sea was calm.\n\nThe inn was shut."}, {"2.md", "The gulls had gone.\n"}});
        const auto change = [&](const QString &words, const QString &to) {
            fixture.document().change("Edit", {{wholeOf(words).shifted(fixture.text().indexOf(words)), to}});
        };
        change("calm", "very wild");
        change("shut", "open");
        change("had gone", "stayed");
        fixture.trigger("history");
        auto *versions = fixture.window().findChild<QListWidget *>("snapshots");
        QVERIFY(waitUntil([&] { return versions->count() > 0; }));
        emit versions->itemActivated(versions->item(0));
        QTextBrowser *passages = nullptr;
        QVERIFY(waitUntil([&] {
            passages = fixture.window().findChild<QTextBrowser *>("passages");
            return passages && passages->toPlainText().count("Restore this passage") == 3;
        }));

        change("open", "full");
        for (const char *link : {"0", "1", "2"})
            emit passages->anchorClicked(QUrl(QString::fromLatin1(link)));
        QVERIFY(waitUntil([&] { return passages->toPlainText().count("Restored") == 2; }));
        QVERIFY(passages->toPlainText().contains("You have changed these words since."));
        QVERIFY(saved(fixture.parts().book.source()));
        QCOMPARE(fixture.scratch.read("book/1.md"), "The sea was calm.\n\nThe inn was full.");
        QCOMPARE(fixture.scratch.read("book/2.md"), "The gulls had gone.\n");
    }
};

STET_TEST(WordsTest)

} // namespace stet::test::tst_words

#include "tst_words.moc"
