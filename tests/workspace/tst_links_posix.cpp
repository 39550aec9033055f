#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "workspace/exchange/exports.h"

namespace stet::test::tst_links_posix {

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkOutOfABookIsNotFollowedUnasked()
    {
        WorkspaceFixture fixture;
        fixture.scratch.writeAll("book",
                                 {{"SUMMARY.md", "- [A](a.md)\n- [L](link.md)\n"}, {"a.md", "Words."}});
        QVERIFY(QFile::link(fixture.scratch.write("secret.md", "A secret."),
                            fixture.scratch.path("book/link.md")));
        Book &book = fixture.reopen("book");
        fixture.notice(book);
        QVERIFY(!book.text().contains("A secret"));
        QCOMPARE(book.folder()->faults().keys(), QStringList{"link.md"});
        book.folder()->followOutsideLinks();
        QVERIFY(waitUntil([&] { return book.text().contains("A secret"); }));
    }

    void anExportNeverReachesTheDraftThroughALink()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.open("One.");
        QVERIFY(QFile::link(book.source().path(), fixture.scratch.path("link.html")));
        QVERIFY(!await(*exportTo(draftOf(*fixture.workspace, {&book}), fixture.scratch.path("link.html"),
                                 {ExportFormat::Html})));
        QCOMPARE(fixture.scratch.read("draft.md"), "One.");
    }
};

STET_TEST(LinksTest)

} // namespace stet::test::tst_links_posix

#include "tst_links_posix.moc"
