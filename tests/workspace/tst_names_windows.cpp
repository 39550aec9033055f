#include "support/testprogram.h"
#include "support/workspacefixture.h"

namespace stet::test::tst_names_windows {

class WindowsNamesTest : public QObject {
    Q_OBJECT

private slots:
    void aFileOpenedInAnotherCaseIsTheSameBook()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.open("One.", "Draft.md");
        QCOMPARE(fixture.workspace->open(fixture.scratch.path("dRAFT.MD")).value(), &book);
    }

    void anIndexMaySpellAChapterInAnotherCase()
    {
        WorkspaceFixture fixture;
        Book &book =
            fixture.openAll({{"SUMMARY.md", "- [A](ebb.md)\n- [B](EBB.md)\n"}, {"Ebb.md", "Low water."}});
        QCOMPARE(book.text().count("Low water."), 1);
        QVERIFY(book.folder()->contents().others.isEmpty());
        book.document().type({{{book.text().size(), book.text().size()}, " Mud."}});
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.read("book/Ebb.md"), "Low water. Mud.");
        QCOMPARE(fixture.scratch.readAll("book").keys(), (QStringList{"Ebb.md", "SUMMARY.md"}));
    }

    void aChapterNamedAfterADeviceGetsAFileThatCanBeSaved()
    {
        WorkspaceFixture fixture;
        for (const QString &title : QStringList{"Aux", "Con. Air", "What?"})
            VERIFY_OK(writeFileSafely(fixture.scratch.path(fileNameFor(title) + ".md"), "Text."));
    }
};

STET_TEST(WindowsNamesTest)

} // namespace stet::test::tst_names_windows

#include "tst_names_windows.moc"
