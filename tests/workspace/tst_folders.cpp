#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "workspace/binder/binder.h"
#include "workspace/exchange/conversions.h"
#include "workspace/exchange/exports.h"

namespace stet::test::tst_folders {

using namespace std::chrono_literals;

const Files three{
    {"1.md", "# One\n\nThe sea was very calm that night.\n"},
    {"2.md", "# Two\r\n\r\nThe caf\xe9 by the harbour was d\xe9j\xe0 shut, so the dog barkd.\r\n"},
    {"3.md", "\xef\xbb\xbf# Three\n\nNobody came back before the morning."}};

void replace(Book &book, const QString &words, const QString &others)
{
    book.document().type({{wholeOf(words).shifted(book.text().indexOf(words)), others}});
}

QStringList liveWords(Book &book)
{
    QStringList words;
    for (const TrackedNote &tracked : book.notes().all())
        words.append(tracked.isLive() ? tracked.note.range.of(book.text()).toString() : QString("(stale)"));
    words.sort();
    return words;
}

Book *recovered(WorkspaceFixture &fixture)
{
    fixture.restart();
    Book *book = nullptr;
    bool isFinished = false;
    const QObject listener;
    QObject::connect(fixture.workspace.get(), &Workspace::bookRecovered, &listener,
                     [&](Book *back) { book = back; });
    QObject::connect(fixture.workspace.get(), &Workspace::recoveryFinished, &listener,
                     [&] { isFinished = true; });
    fixture.workspace->recover();
    return waitUntil([&] { return isFinished; }) ? book : nullptr;
}

class FoldersTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatHasChangedIsSavedInItsOwnEncoding()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(three);
        const QDateTime before = QFileInfo(fixture.scratch.path("book/1.md")).metadataChangeTime();
        replace(book, "barkd.", "barked.\nÇa va.");
        QVERIFY(saved(book.source()));
        Files wanted = three;
        wanted["2.md"].replace("barkd.", "barked.\r\n\xc7"
                                         "a va.");
        QCOMPARE(fixture.scratch.readAll("book"), wanted);
        QCOMPARE(QFileInfo(fixture.scratch.path("book/1.md")).metadataChangeTime(), before);

        replace(book, "harbour", "港");
        QVERIFY(!saved(book.source()) && book.source().problem()->message.contains("2.md"));
        book.source().convertTo("UTF-8");
        QVERIFY(waitUntil([&] { return !book.source().isModified(); }));
        QVERIFY(QString::fromUtf8(fixture.scratch.read("book/2.md")).contains("café by the 港"));
    }

    void eachFileIsParsedAlone()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll({{"1.md", "# One\n\n```\nnever closed"},
                                      {"2.md", "---\ntitle: Second\n---\nTwo words."},
                                      {"Part/3.md", "Three more words."}});
        const AnalysisPtr analysis = book.analysis().current();
        QStringList chapters;
        for (const OutlineEntry &chapter : analysis->manuscript().chapters())
            chapters.append(chapter.heading + u' ' + QString::number(chapter.words));
        QCOMPARE(chapters, QStringList({"One 3", "Second 2", "3 3"}));
        QVERIFY(!analysis->manuscript()
                     .sendable(wholeOf(book.text()))
                     .contains(QRegularExpression("title|\\.md|\uFDD2")));
    }

    void aChangeFromOutsideReloadsThatFileAlone()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(three);
        book.notes().put({noteOn(book.text(), "Nobody came", "None came")});
        replace(book, "very calm", "calm");
        fixture.scratch.write("book/3.md", "# Three\n\nLater. Nobody came back before the morning.");
        fixture.notice(book);
        QVERIFY(book.text().contains("was calm") && book.text().contains("Later."));
        QVERIFY(book.source().isModified() && !book.source().hasConflict());
        QCOMPARE(liveWords(book), QStringList{"Nobody came"});
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.read("book/3.md"), "# Three\n\nLater. Nobody came back before the morning.");
    }

    void theWatchSeesAFileChange()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(three);
        for (const QByteArray &words : QByteArrayList{"Once.", "Twice."}) {
            fixture.scratch.write("book/1.md", words);
            QVERIFY(waitUntil([&] {
                fixture.clock.advance(300ms);
                return book.text().contains(QString::fromUtf8(words));
            }));
        }
    }

    void aConflictIsAboutOneFileAndKeepsBothSides_data()
    {
        QTest::addColumn<bool>("keepsMine");
        QTest::newRow("mine") << true;
        QTest::newRow("theirs") << false;
    }

    void aConflictIsAboutOneFileAndKeepsBothSides()
    {
        QFETCH(bool, keepsMine);
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(three);
        replace(book, "very calm", "mine");
        replace(book, "Nobody", "Somebody");
        fixture.scratch.write("book/1.md", "Theirs.");
        QVERIFY(!saved(book.source()));
        QVERIFY(waitUntil([&] { return book.source().hasConflict(); }));
        QCOMPARE(book.source().conflict()->file, "1.md");
        QCOMPARE(fixture.scratch.read("book/1.md"), "Theirs.");
        const QList<Snapshot> history = await(*book.history().list()).value();
        QCOMPARE(std::ranges::count(history, QString("1.md"), &Snapshot::file), 2);

        keepsMine ? book.source().keepMine() : book.source().takeTheirs();
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.read("book/1.md").contains("mine"), keepsMine);
        QVERIFY(fixture.scratch.read("book/3.md").contains("Somebody"));
    }

    void aFileThatCannotBeReadKeepsItsPlace()
    {
        WorkspaceFixture fixture;
        const QByteArray index = "- [A](a.md)\n- [B](b.md)\n- [C](c.md)\n- [D](d.md)\n- [E](e.md)\n";
        Book &book = fixture.openAll({{"SUMMARY.md", index},
                                      {"a.md", "Aye."},
                                      {".c.md.icloud", ""},
                                      {"d.md", QByteArray("\x7f"
                                                          "ELF\0\1\2\0\0\0\3",
                                                          11)},
                                      {"e.md", "Eee."}});
        QCOMPARE(book.folder()->faults().keys(), QStringList({"b.md", "c.md", "d.md"}));
        QVERIFY(book.folder()->faults()["c.md"].message.contains("syncing"));
        book.document().type({{wholeOf(book.text()), "All of it."}});
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.read("book/SUMMARY.md"), index);
        QVERIFY(!QFileInfo::exists(fixture.scratch.path("book/b.md")));

        fixture.scratch.write("book/b.md", "Arrived.");
        fixture.notice(book);
        QCOMPARE(book.document().files()[1].text.of(book.text()), u"Arrived.");
        QVERIFY(!book.source().isModified());
    }

    void aFileThatIsDeletedStaysInSight()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(three);
        QVERIFY(QFile::remove(fixture.scratch.path("book/2.md")));
        fixture.notice(book);
        QVERIFY(book.text().contains("barkd") && book.folder()->faults().contains("2.md"));
        book.folder()->restoreMissingFiles();
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.readAll("book"), three);
    }

    void aNewFileIsOfferedAndARenamedOneFollowed()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(three);
        book.notes().put({noteOn(book.text(), "barkd", "barked")});
        fixture.pass(1s);
        QVERIFY(QFile::rename(fixture.scratch.path("book/2.md"), fixture.scratch.path("book/4.md")));
        fixture.notice(book);
        QCOMPARE(book.document().files().last().entry.path, "4.md");
        QCOMPARE(liveWords(book), QStringList{"barkd"});

        fixture.scratch.write("book/2.md", "New.");
        fixture.notice(book);
        QCOMPARE(book.folder()->others(), QStringList{"2.md"});
        VERIFY_OK(Binder(book).include("2.md"));
        QCOMPARE(book.document().files()[1].entry.path, "2.md");
        QVERIFY(saved(book.source()) && !QFileInfo::exists(fixture.scratch.path("book/SUMMARY.md")));
    }

    void anIndexThatAnotherProgramChangesIsFollowedOrMerged()
    {
        WorkspaceFixture fixture;
        Files files = three;
        files.insert({{"SUMMARY.md", "- [A](1.md)\n- [B](2.md)\n"}});
        Book &book = fixture.openAll(files);
        fixture.scratch.write("book/SUMMARY.md", "- [B](2.md)\n- [A](1.md)\n");
        fixture.notice(book);
        QCOMPARE(book.document().files().first().entry.path, "2.md");
        QVERIFY(!book.source().isModified());

        Binder binder(book);
        book.analysis().catchUpNow();
        QVERIFY(binder.step(binder.rows().last(), Binder::Direction::Up));
        fixture.scratch.write("book/SUMMARY.md", "- [B](2.md)\n- [A](1.md)\n- [C](3.md)\n");
        QVERIFY(!saved(book.source()));
        fixture.notice(book);
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.read("book/SUMMARY.md"), "- [A](1.md)\n- [B](2.md)\n- [C](3.md)\n");
    }

    void aChapterHasOneSetOfNotesAndOneHistory()
    {
        WorkspaceFixture fixture;
        fixture.scratch.writeAll("book", three);
        Book &alone = fixture.reopen("book/2.md");
        const Note early = noteOn(alone.text(), "barkd", "barked");
        alone.notes().put({early});
        alone.history().take(Snapshot::Kind::Named, "Alone");
        fixture.workspace->close(alone);

        Book &book = fixture.reopen("book");
        QCOMPARE(liveWords(book), QStringList{"barkd"});
        book.notes().put({noteOn(book.text(), "harbour"), noteOn(book.text(), "very calm")});
        acceptNotes(book.document(), {early.id});
        QVERIFY(saved(book.source()));
        const QList<Snapshot> history = await(*book.history().list()).value();
        const auto named = std::ranges::find(history, QString("Alone"), &Snapshot::name);
        QVERIFY(named != history.end());
        QCOMPARE(await(*book.history().load(named->id, named->file)).value(),
                 QString(book.text()).replace("barked", "barkd"));
        fixture.workspace->close(book);

        Book &again = fixture.reopen("book/2.md");
        QCOMPARE(again.notes().all().size(), 2U);
        QCOMPARE(again.notes().find(early.id)->note.state, NoteState::Accepted);
        QVERIFY(liveWords(again).contains("harbour"));
    }

    void recoveryPutsBackOnlyWhatNeverReachedTheDisk()
    {
        WorkspaceFixture fixture;
        fixture.workspace->settings().set(autosaveSetting, false);
        Book &book = fixture.openAll(three);
        replace(book, "very calm", "unsaved");
        replace(book, "Nobody", "Contested");
        Binder binder(book);
        QVERIFY(binder.step(binder.rows().last(), Binder::Direction::Up));
        fixture.pass(1s);
        fixture.scratch.writeAll("book", Files{{"2.md", "Changed since."}, {"3.md", "Also changed."}});

        Book *back = recovered(fixture);
        QVERIFY(back && back->folder());
        QCOMPARE(withoutLabels(back->text(), back->document().files(), wholeOf(back->text())),
                 "# One\n\nThe sea was unsaved that night.\n\n# Three\n\nContested came back before the "
                 "morning.\nChanged since.");
        QCOMPARE(back->source().conflict()->theirs, "Also changed.");
        back = recovered(fixture);
        QVERIFY(back && back->source().hasConflict());
    }

    void aBookWhoseFolderHasGoneComesBackAsOneText()
    {
        WorkspaceFixture fixture;
        replace(fixture.openAll(three), "very calm", "unsaved");
        fixture.pass(1s);
        QVERIFY(QDir(fixture.scratch.path("book")).removeRecursively());
        Book *back = recovered(fixture);
        QVERIFY(back && back->source().isUntitled() && !back->text().contains(labelMark));
        QVERIFY(back->text().contains("unsaved") && back->text().contains("morning"));
    }

    void splittingAndJoiningKeepTextNotesAndHistory()
    {
        const QByteArray novel = "# Salt\n\nFor Ann.\n\n## Chapter 1\n\nThe sea was very calm.[^1] "
                                 "![Map](map.png)\n\n## Chapter 2: Why?\n\nThe dog barkd.\n\n[^1]: So far.\n";
        WorkspaceFixture fixture;
        Book &lone = fixture.open(novel);
        lone.history().keep(QString::fromUtf8(novel).replace("dog", "cat"), Snapshot::Kind::Named, "Cats");
        lone.notes().put({noteOn(lone.text(), "very calm", "calm"), noteOn(lone.text(), "barkd", "barked")});
        VERIFY_OK(await(*splitIntoFiles(lone, fixture.scratch.path("book"))));
        QCOMPARE(fixture.scratch.readAll("book").keys(),
                 QStringList({"01 Salt.md", "02 Chapter 1.md", "03 Chapter 2 Why.md", "SUMMARY.md"}));
        QVERIFY(fixture.scratch.read("book/02 Chapter 1.md").contains("(../map.png)"));
        QVERIFY(await(*splitIntoFiles(lone, fixture.scratch.path("book")))
                    .error()
                    .message.contains("is there already"));

        Book &book = fixture.reopen("book");
        QCOMPARE(liveWords(book), QStringList({"barkd", "very calm"}));
        const QList<Snapshot> history = await(*book.history().list()).value();
        const auto cats = std::ranges::find(history, QString("Cats"), &Snapshot::name);
        QVERIFY(cats != history.end());
        QCOMPARE(await(*book.history().load(cats->id)).value(),
                 QString(book.text()).replace("dog", "cat").replace("../", ""));

        VERIFY_OK(await(*joinIntoFile(*fixture.workspace, book, fixture.scratch.path("joined.md"))));
        QCOMPARE(fixture.scratch.read("joined.md"), novel);
        QCOMPARE(liveWords(fixture.reopen("joined.md")), QStringList({"barkd", "very calm"}));
    }

    void aNewBookIsAFolderWithOneChapter()
    {
        WorkspaceFixture fixture;
        VERIFY_OK(await(*makeBook(fixture.scratch.path("Salt"))));
        QCOMPARE(fixture.scratch.readAll("Salt"),
                 Files({{"Chapter 1.md", "# Chapter 1\n\n"},
                        {"SUMMARY.md", "# Summary\n\n- [Chapter 1](Chapter%201.md)\n"}}));
    }

    void anExportIsOneTextAndItsReturnedCopyFindsTheFiles()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(
            {{"SUMMARY.md",
              "# Summary\n\n# Winter\n\n- [Ice](a.md)\n  - [More](b.md)\n  - [Yet](b2.md)\n- [x](x/c.md)\n"},
             {"a.md", "---\nstatus: done\n---\n# Ice\n\nIt froze.[^1]\n\n[^1]: First."},
             {"b.md", "It thawed.[^1]\n\n[^1]: Second.\n"},
             {"b2.md", "The dog barkd at it.\n"},
             {"x/c.md", "# Snow\n\n![](flake.png)\n"},
             {"research.md", "Never printed."}});
        const Note note = noteOn(book.text(), "barkd", "barked");
        book.notes().put({note});
        const Typescript draft = draftOf(*fixture.workspace, {&book});
        QCOMPARE(draft.text, "# Winter\n\n\n## Ice\n\nIt froze.[^1]\n\n[^1]: First.\n\n* * *\n\nIt "
                             "thawed.[^1-2]\n\n[^1-2]: Second.\n\n* * *\n\n"
                             "The dog barkd at it.\n\n## Snow\n\n![](x/flake.png)\n");
        QVERIFY(!await(*exportTo(draft, fixture.scratch.path("book/b.md"), {ExportFormat::Markdown})));

        const QString copy = fixture.scratch.path("copy.docx");
        VERIFY_OK(await(*exportTo(draft, copy, {ExportFormat::Docx, Contents::TextAndNotes})));
        book.notes().remove({note.id});
        VERIFY_OK(await(*bringBack(*fixture.workspace, book, copy)));
        QCOMPARE(acceptNotes(book.document(), {book.notes().all().front().note.id}).accepted, 1);
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.read("book/b2.md"), "The dog barked at it.\n");
    }
};

STET_TEST(FoldersTest)

} // namespace stet::test::tst_folders

#include "tst_folders.moc"
