#include "support/await.h"
#include "support/showndialog.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "support/wordfile.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTextBrowser>
#include <QtTest/qtest_widgets.h>

namespace stet::test::tst_exchanging {

/// Without a name it takes the one that is proposed.
void chooseFile(const WindowFixture &fixture, const QString &name = {})
{
    QDialog &dialog = shown<QFileDialog>(fixture);
    if (!name.isEmpty())
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(name);
    dialog.accept();
}

QString banner(const WindowFixture &fixture, const QString &topic)
{
    std::ignore = waitUntil([&] { return !fixture.parts().banners.textOf(topic).isEmpty(); });
    return fixture.parts().banners.textOf(topic);
}

class ExchangingTest : public QObject {
    Q_OBJECT

private slots:
    void aWordFileOpensAsMarkdownWithItsNotes()
    {
        WindowFixture fixture("");
        const QByteArray original = word::editedChapter();
        fixture.windows = std::make_unique<WindowSet>(*fixture.workspace);
        fixture.windows->start({.files = {fixture.scratch.write("one.docx", original)}});
        chooseFile(fixture);
        QVERIFY(waitUntil([&] { return !fixture.labels("announcement").isEmpty(); }));
        QCOMPARE(fixture.parts().banners.textOf("imported"), "");
        QCOMPARE(
            fixture.labels("announcement"),
            "Imported “one.docx”, which stays as it was. It brought 1 suggestion, 1 comment and 1 reply.");
        QVERIFY(waitUntil(
            [&] { return fixture.windows->all().size() == 1 && fixture.cardModel().cards().size() == 2; }));

        fixture.window().resize(1440, 900);
        fixture.cardModel().activate(fixture.cardModel().shownNoteIds().last());
        QVERIFY(waitUntil([&] {
            return fixture.labels().contains("Not even <b>Ines</b>?")
                   && fixture.labels().contains("Least of all.");
        }));
        fixture.cardModel().activate(fixture.cardModel().shownNoteIds().first());
        fixture.click("Accept");
        QVERIFY(saved(fixture.parts().book.source()));
        QCOMPARE(fixture.scratch.read("one.md"), "The sea was calm. Nobody trusted it.\n");
        QCOMPARE(fixture.scratch.read("one.docx"), original);
    }

    void severalFilesAreTakenInTurnAndABadOneIsNamed()
    {
        const WindowFixture fixture("Mine.");
        const QByteArray chart = word::file(
            word::paragraph(word::run("See") + "<w:r><w:drawing><a:docPr descr='Tides'/></w:drawing></w:r>"));
        fixture.windows->open({fixture.scratch.write("old.doc", "\xD0\xCF\x11\xE0"),
                               fixture.scratch.write("skipped.docx", chart),
                               fixture.scratch.write("a.docx", word::editedChapter()),
                               fixture.scratch.write("b.docx", chart)},
                              fixture.window());
        QVERIFY(banner(fixture, "importFailure").contains("old .doc format"));
        shown<QFileDialog>(fixture).reject();
        chooseFile(fixture);
        chooseFile(fixture);
        QVERIFY(waitUntil([&] { return fixture.text() == u"See\n"; }));
        QCOMPARE(QDir(fixture.scratch.path()).entryList({"*.md"}), QStringList({"a.md", "b.md", "draft.md"}));
        fixture.click("Details…");
        QVERIFY(fixture.window().findChild<QPlainTextEdit *>("lines")->toPlainText().contains("“Tides”"));
    }

    void onlyAWarningOutlastsTheFirstEditOfAnImport_data()
    {
        QTest::addColumn<QString>("run");
        QTest::addColumn<bool>("stays");
        QTest::newRow("form") << "<w:rPr><w:highlight w:val='yellow'/></w:rPr><w:t>n</w:t>" << false;
        QTest::newRow("content") << "<w:drawing><a:docPr descr='Tides'/></w:drawing>" << true;
    }

    void onlyAWarningOutlastsTheFirstEditOfAnImport()
    {
        QFETCH(QString, run);
        QFETCH(bool, stays);
        const WindowFixture fixture("Mine.");
        const QByteArray file = word::file(word::paragraph(word::run("See") + "<w:r>" + run + "</w:r>"));
        fixture.windows->open({fixture.scratch.write("one.docx", file)}, fixture.window());
        chooseFile(fixture);
        QVERIFY(banner(fixture, "imported").contains("could not be carried over"));
        fixture.editor().insertPlainText("x");
        QCOMPARE(!fixture.parts().banners.textOf("imported").isEmpty(), stays);
    }

    void anEditorsCopyComesOntoTheOpenDraft()
    {
        const WindowFixture fixture("The sea was very calm. Gulls slept.");
        fixture.scratch.write("copy.docx", word::editedChapter());
        fixture.trigger("bringBack");
        chooseFile(fixture, "copy.docx");
        QVERIFY(banner(fixture, "copy").contains("1 note could not be placed"));
        QCOMPARE(fixture.cardModel().cards().first().kind, Card::Kind::Live);
        QCOMPARE(fixture.cardModel().cards().last().kind, Card::Kind::Unplaced);
        fixture.click("Details…");
        QVERIFY(fixture.window().findChild<QPlainTextEdit *>("lines")->toPlainText().contains(
            "Ana Ruiz on “Nobody”"));
        fixture.click("Compare");
        QVERIFY(waitUntil([&] {
            return fixture.window()
                .findChild<QTextBrowser *>("passages")
                ->toPlainText()
                .contains("Nobody trusted");
        }));
    }

    void exportsTheReviewUnderTheWritersName()
    {
        const WindowFixture fixture("The sea was very calm.");
        addOwnNote(fixture.document(), {4, 7});
        setReason(fixture.document(), fixture.cardModel().shownNoteIds().first(), "Which sea?");
        fixture.addNotes({noteOn(fixture.text(), "very calm", "calm")});
        fixture.trigger("export");
        auto &dialog = shown<QDialog>(fixture);
        dialog.findChild<QComboBox *>("contents")->setCurrentText("The text with the review");
        QTest::keyClicks(dialog.findChild<QLineEdit *>("name"), "Ines Vale");
        fixture.click("Export…");
        chooseFile(fixture);
        QVERIFY(waitUntil([&] { return fixture.labels().contains("Exported “draft (with notes).docx”."); }));
        const QString read = word::outputOf("pandoc", {"--track-changes=all", "--wrap=none",
                                                       fixture.scratch.path("draft (with notes).docx")});
        QVERIFY2(read.contains("author=\"Ines Vale\"") && read.contains("class=\"deletion\""),
                 qUtf8Printable(read));
    }

    void asksOnceForTheDetailsThatAnAgentNeeds()
    {
        const WindowFixture fixture(
            "# One\n\nCalm.\n\n# Two\n\nRain.\n\n# Three\n\nFog.\n\n# Four\n\nSun.\n");
        fixture.trigger("export");
        auto &dialog = shown<QDialog>(fixture);
        dialog.findChild<QAbstractButton *>("agent")->click();
        dialog.findChild<QComboBox *>("format")->setCurrentText("PDF");
        dialog.findChild<QComboBox *>("extent")->setCurrentText("The first three");
        QVERIFY(waitUntil([&] { return fixture.labels().contains("Preview, 1 of 4"); }));
        QVERIFY(fixture.labels().contains("It needs your name"));
        fixture.click("Export…");
        auto &details = shown<QDialog>(fixture);
        QTest::keyClicks(details.findChild<QLineEdit *>("author"), "Ines Vale");
        details.findChild<QLineEdit *>("cover")->setText("gone.png");
        details.accept();
        QVERIFY(details.isVisible() && details.findChild<QLabel *>("problem")->text().contains("gone.png"));
        details.findChild<QLineEdit *>("cover")->clear();
        details.accept();
        chooseFile(fixture);
        QVERIFY(banner(fixture, "export").contains("draft (sample).pdf"));
        const QString read =
            word::outputOf("pdftotext", {fixture.scratch.path("draft (sample).pdf"), "-"}).simplified();
        QVERIFY2(read.contains("by Ines Vale") && read.endsWith("Three Fog."), qUtf8Printable(read));

        fixture.trigger("export");
        shown<QDialog>(fixture).findChild<QAbstractButton *>("ebook")->click();
        fixture.click("Export…");
        chooseFile(fixture);
        QVERIFY(waitUntil([&] { return fixture.labels().contains("Exported “draft.epub”."); }));
    }

    void criticMarkupIsTurnedIntoNotesInOneStep()
    {
        const QString text = "The tide {~~come~>came~~}{>>Tense.<<} in.";
        const WindowFixture fixture("");
        fixture.document().change({}, {{{}, text}});
        QVERIFY(await(*fixture.parts().book.analysis().catchUp()));
        QVERIFY(banner(fixture, "criticMarkup").contains("CriticMarkup"));
        fixture.click("Turn Them into Notes");
        QCOMPARE(fixture.text(), "The tide come in.");
        QVERIFY(waitUntil([&] { return fixture.cardModel().cards().size() == 1; }));
        fixture.trigger("undo");
        QCOMPARE(fixture.text(), text);
        QVERIFY(waitUntil([&] { return fixture.cardModel().cards().isEmpty(); }));
        fixture.trigger("redo");
        QVERIFY(waitUntil([&] { return fixture.cardModel().cards().size() == 1; }));
        QCOMPARE(fixture.cardModel().cards().first().kind, Card::Kind::Live);
    }

    void theWriterCanLetModelsReadPrivateComments()
    {
        const WindowFixture fixture("Calm. %% Too calm. %%");
        const auto sendable = [&] {
            return fixture.parts().book.analysis().current()->manuscript().sendable(wholeOf(fixture.text()));
        };
        QCOMPARE(sendable(), "Calm.");
        fixture.trigger("preferences");
        shown<QDialog>(fixture).findChild<QAbstractButton *>("sharedComments")->click();
        QCOMPARE(sendable(), fixture.text());
    }

    void saveAsDoesNotPutTextInAWordFile()
    {
        const WindowFixture fixture("One.");
        fixture.trigger("saveAs");
        chooseFile(fixture, "one.docx");
        QVERIFY(banner(fixture, "open").contains("Export"));
        QVERIFY(!QFileInfo::exists(fixture.scratch.path("one.docx")));
    }
};

STET_TEST(ExchangingTest)

} // namespace stet::test::tst_exchanging

#include "tst_exchanging.moc"
