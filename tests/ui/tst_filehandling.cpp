#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "ui/history/comparedialog.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QTextBrowser>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_filehandling {

using namespace std::chrono_literals;

bool bannerSays(const WindowFixture &fixture, const QString &topic, const QString &words)
{
    return waitUntil([&] { return fixture.parts().banners.textOf(topic).contains(words); });
}

bool comparisonShows(const WindowFixture &fixture, const QString &words)
{
    return waitUntil([&] {
        const auto *passages = fixture.window().findChild<QTextBrowser *>("passages");
        return passages && passages->toPlainText().contains(words);
    });
}

class FileHandlingTest : public QObject {
    Q_OBJECT

private slots:
    void offersUtf8ForWhatTheEncodingCannotHold()
    {
        const WindowFixture fixture("Caf\xE9 \x93hi\x94");
        QCOMPARE(fixture.text(), "Café “hi”");
        QVERIFY(fixture.button("windows-1252"));
        fixture.editor().insertPlainText("🌊");
        fixture.press(QKeySequence::Save);
        QVERIFY(bannerSays(fixture, "save", "🌊"));
        QCOMPARE(fixture.scratch.read("draft.md"), "Caf\xE9 \x93hi\x94");
        fixture.click("Save as UTF-8");
        QVERIFY(waitUntil([&] { return fixture.labels("saveState") == u"Saved"; }));
        QCOMPARE(fixture.scratch.read("draft.md"), "🌊Café “hi”");
    }

    void aReadOnlyFileLeadsToSaveAsAndHoldsTheWindowOpen()
    {
        const WindowFixture fixture("One.");
        QVERIFY(QFile::setPermissions(fixture.scratch.path("draft.md"), QFile::ReadOwner));
        QTest::keyClicks(&fixture.editor(), "x");
        fixture.window().close();
        QVERIFY(bannerSays(fixture, "save", "read-only"));
        fixture.click("Cancel");
        QVERIFY(fixture.window().isVisible());

        fixture.click("Save As…");
        QDialog *dialog = fixture.window().findChild<QFileDialog *>();
        dialog->findChild<QLineEdit *>("fileNameEdit")->setText("copy");
        dialog->accept();
        QVERIFY(waitUntil([&] { return fixture.labels("saveState") == u"Saved"; }));
        QCOMPARE(fixture.scratch.read("copy.md"), "xOne.");
        QVERIFY(fixture.parts().banners.isHidden() || fixture.parts().banners.textOf("save").isEmpty());
    }

    void tryAgainRepeatsTheSaveAsThatFailed()
    {
        const WindowFixture fixture("One.");
        SourceFile &file = *fixture.parts().book.loneFile();
        file.saveAs(fixture.scratch.path("later/copy.md"));
        QVERIFY(bannerSays(fixture, "save", "copy.md"));
        QCOMPARE(fixture.labels("saveState"), "Saved");
        QVERIFY(QDir(fixture.scratch.path()).mkdir("later"));
        fixture.click("Try Again");
        QVERIFY(waitUntil([&] { return file.path().endsWith("later/copy.md"); }));
        QCOMPARE(fixture.scratch.read("later/copy.md"), "One.");
        QVERIFY(fixture.parts().banners.textOf("save").isEmpty());
    }

    void aFileThatIsNoLongerTextLeadsToSaveAs()
    {
        const WindowFixture fixture("One.");
        SourceFile &file = *fixture.parts().book.loneFile();
        fixture.scratch.write("draft.md", "%PDF-1.7");
        file.checkDisk();
        QVERIFY(bannerSays(fixture, "save", "under the same one"));
        QVERIFY(waitUntil([&] { return fixture.button("Save As…") != nullptr; }));
        QVERIFY(!fixture.button("Save"));
        file.saveAs(file.path());
        QVERIFY(waitUntil([&] { return fixture.labels("saveState") == u"Saved"; }));
        QCOMPARE(fixture.scratch.read("draft.md"), "One.");
    }

    void aConflictOffersAComparison()
    {
        const WindowFixture fixture("The sea was calm.");
        QTest::keyClicks(&fixture.editor(), "So. ");
        fixture.scratch.write("draft.md", "The sea was wild.");
        fixture.parts().book.source().checkDisk();
        fixture.click("Compare");
        QVERIFY(comparisonShows(fixture, "calm wild"));
        fixture.click("Keep Mine");
        QVERIFY(waitUntil([&] { return fixture.scratch.read("draft.md") == "So. The sea was calm."; }));
    }

    void closingSavesAndTheNextStartReturnsToThePlace()
    {
        WindowFixture fixture(QByteArray("A line of the book.\n\n").repeated(300));
        fixture.editor().select({4200, 4200});
        QTest::keyClicks(&fixture.editor(), "x");
        const QString second = fixture.scratch.write("second.md", "Two.");
        fixture.windows->open({second, second}, fixture.window());
        QCOMPARE(fixture.windows->all().size(), 2);
        QVERIFY(waitUntil([&] { return fixture.parts().book.notePersistence().isLoaded(); }));
        fixture.trigger("quit");
        QVERIFY(waitUntil([&] { return fixture.windows->all().isEmpty(); }));

        fixture.relaunch();
        QCOMPARE(fixture.windows->all().size(), 2);
        const WindowParts &first = fixture.windows->all().first()->parts();
        QVERIFY(waitUntil([&] { return first.editor.selection().start == 4201; }));
        QVERIFY(first.editor.isOnScreen(4201) && first.book.document().text()[4200] == u'x');
        QVERIFY(fixture.workspace->settings().get(recentFilesSetting).first().endsWith("second.md"));
    }

    void theNextStartSaysWhatItRecovered()
    {
        WindowFixture fixture("");
        QTest::keyClicks(&fixture.windows->create().parts().editor, "The only copy.");
        fixture.relaunch();
        QCOMPARE(fixture.text(), "The only copy.");
        QVERIFY(bannerSays(fixture, "recovery", "recovered"));
    }

    void theCaretReturnsToTheRecoveredWords_data()
    {
        QTest::addColumn<bool>("isUntitled");
        QTest::newRow("a file") << false;
        QTest::newRow("untitled") << true;
    }

    void theCaretReturnsToTheRecoveredWords()
    {
        QFETCH(const bool, isUntitled);
        WindowFixture fixture("");
        if (isUntitled)
            fixture.windows->create();
        fixture.document().type({{{0, 0}, "One. Three."}});
        fixture.clock.advance(std::chrono::seconds(1)); // The journal opens with the whole text.
        fixture.document().type({{{4, 4}, " Tw"}});
        fixture.relaunch();
        QVERIFY(bannerSays(fixture, "recovery", "recovered"));
        QVERIFY(waitUntil([&] { return fixture.editor().selection() == Range{7, 7}; }));
    }

    void aDocumentTakesTheSizeOfTheBlankWindowThatItReplaces()
    {
        const WindowFixture fixture("One.");
        MainWindow &blank = fixture.windows->create();
        const QSize size = blank.size() - QSize(0, 90);
        blank.resize(size);
        fixture.windows->open({fixture.scratch.write("two.md", "Two.")}, blank);
        QCOMPARE(fixture.text(), "Two.");
        QCOMPARE(fixture.window().height(), size.height());
    }

    void anUntitledWindowWithOnlyABriefIsNotTakenForBlank()
    {
        const WindowFixture fixture("One.");
        MainWindow &untitled = fixture.windows->create();
        QVERIFY(waitUntil([&] { return untitled.parts().book.record().isLoaded(); }));
        untitled.parts().book.storedBrief().setBrief({.topics = {{Topic::Structure, "The ferry"}}});
        fixture.windows->open({fixture.scratch.write("two.md", "Two.")}, untitled);
        QVERIFY(untitled.isVisible() && !untitled.findChild<QMessageBox *>());

        QVERIFY(!untitled.close());
        QVERIFY(untitled.findChild<QMessageBox *>("unsavedChanges"));
    }

    void aDroppedFileOpensAndOneThatIsNotTextIsNamed()
    {
        const WindowFixture fixture("One.");
        MainWindow &first = fixture.window();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(fixture.scratch.write("&lt;.pdf", "%PDF-1.7")),
                       QUrl::fromLocalFile(fixture.scratch.write("two.md", "Two."))});
        QDragEnterEvent enter({20, 20}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({20, 20}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(first.parts().editor.viewport(), &enter);
        QCoreApplication::sendEvent(first.parts().editor.viewport(), &drop);
        QVERIFY(waitUntil([&] { return fixture.text() == u"Two."; }));
        QVERIFY(first.parts().banners.textOf("open").contains("&lt;.pdf"));
        QCOMPARE(first.parts().book.document().text(), "One.");
    }

    void aNamedVersionCanBeComparedAndRestored()
    {
        const WindowFixture fixture("The sea was calm.");
        fixture.trigger("keepVersion");
        QTest::keyClicks(QApplication::focusWidget(), "Before the storm");
        fixture.press(Qt::Key_Return);
        fixture.document().type({{{12, 16}, "wild"}});
        auto *versions = fixture.window().findChild<QListWidget *>("snapshots");
        QVERIFY(waitUntil([&] { return versions->count() == 2; }));
        QCOMPARE(versions->item(0)->text(), "Before the storm");
        QTest::mouseClick(versions->viewport(), Qt::LeftButton, {}, {20, 20});
        QVERIFY(comparisonShows(fixture, "calm wild"));
        fixture.click("Restore This Version");
        QCOMPARE(fixture.text(), "The sea was calm.");
    }
};

STET_TEST(FileHandlingTest)

} // namespace stet::test::tst_filehandling

#include "tst_filehandling.moc"
