#include "support/testprogram.h"
#include "support/workspacefixture.h"

#include <QSignalSpy>

namespace stet::test::tst_documentfile {

using namespace std::chrono_literals;

/// Replaces the file as a sync client does, and waits until Stet has looked at it of its own accord.
bool replaceAndNotice(WorkspaceFixture &fixture, BookSource &file, const QByteArray &bytes)
{
    const QSignalSpy looks(&file, &BookSource::stateChanged);
    return writeFileSafely(file.path(), bytes) && waitUntil([&] {
               fixture.clock.advance(10ms);
               return !looks.isEmpty();
           });
}

QStringList historyTexts(Book &book)
{
    QStringList texts;
    for (const Snapshot &snapshot : await(*book.history().list()).value_or(QList<Snapshot>()))
        texts.append(await(*book.history().load(snapshot.id)).value());
    return texts;
}

class DocumentFileTest : public QObject {
    Q_OBJECT

private slots:
    void savesByItselfAfterAPause()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("One.\r\n");
        open.document().type({{{5, 5}, "Two.\n"}});
        fixture.clock.advance(2s);
        QVERIFY(waitUntil([&] { return !open.source().isModified(); }));
        QCOMPARE(fixture.scratch.read("draft.md"), "One.\r\nTwo.\r\n");

        fixture.workspace->settings().set(autosaveSetting, false);
        open.document().type({{{0, 0}, "x"}});
        fixture.clock.advance(1min);
        QVERIFY(!open.source().isSaving() && open.source().isModified());
    }

    void whatIsTypedDuringASaveIsStillUnsaved()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("a");
        open.document().type({{{1, 1}, "b"}});
        open.source().save();
        open.document().type({{{2, 2}, "c"}});
        QVERIFY(waitUntil([&] { return !open.source().isSaving(); }));
        QCOMPARE(fixture.scratch.read("draft.md"), "ab");
        QVERIFY(open.source().isModified());
    }

    void aCleanDocumentReloadsAndKeepsItsNotes()
    {
        WorkspaceFixture fixture;
        const QByteArray moved = "The pilot proceeded to make his way down the ladder.\n\n";
        const QByteArray rest = "The dog barkd at the gulls all morning long.\n\nNobody on the island "
                                "trusted the sea in that mood.\n\n";
        Book &open = fixture.open(moved + rest);
        Document &document = open.document();
        const QList<Note> notes{noteOn(document.text(), "barkd", "barked"),
                                noteOn(document.text(), "proceeded to make", "made")};
        document.notes().put(notes);

        // More than once, since a plain watch ends at the first replacement.
        for (const QByteArray &bytes : QByteArrayList{"New.\n\n" + moved + rest, rest + moved}) {
            QVERIFY(replaceAndNotice(fixture, open.source(), bytes));
            QCOMPARE(document.text().toUtf8(), bytes);
            QVERIFY(!open.source().isModified());
            QVERIFY(waitUntil(
                [&] { return std::ranges::all_of(document.notes().all(), &TrackedNote::canBeAccepted); }));
        }
        QVERIFY(historyTexts(open).contains(QString::fromUtf8("New.\n\n" + moved + rest)));
    }

    void unsavedWorkMeetsAChangedFile_data()
    {
        QTest::addColumn<bool>("keepsMine");
        QTest::newRow("keep mine") << true;
        QTest::newRow("use theirs") << false;
    }

    void unsavedWorkMeetsAChangedFile()
    {
        QFETCH(bool, keepsMine);
        WorkspaceFixture fixture;
        fixture.workspace->settings().set(autosaveSetting, false);
        Book &open = fixture.open("One.");
        SourceFile &file = *open.loneFile();
        open.document().type({{{4, 4}, " Mine."}});

        QVERIFY(replaceAndNotice(fixture, file, "One."));
        QVERIFY(!file.conflict() && !file.problem());
        QVERIFY(replaceAndNotice(fixture, file, "One. Theirs."));
        QVERIFY(file.conflict());
        fixture.workspace->settings().set(autosaveSetting, true);
        fixture.clock.advance(1min);
        QVERIFY(!file.isSaving());
        QVERIFY(!saved(file));
        QCOMPARE(fixture.scratch.read("draft.md"), "One. Theirs.");
        QVERIFY(historyTexts(open).contains("One. Mine.") && historyTexts(open).contains("One. Theirs."));

        keepsMine ? file.keepMine() : file.takeTheirs();
        QVERIFY(waitUntil([&] { return !file.isModified(); }));
        QCOMPARE(open.document().text(), keepsMine ? QString("One. Mine.") : QString("One. Theirs."));
        QCOMPARE(fixture.scratch.read("draft.md"), open.document().text().toUtf8());
    }

    void aSaveLooksAtTheFileEvenIfNoEventCame()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("One.");
        open.document().type({{{4, 4}, " Mine."}});
        fixture.scratch.write("draft.md", "Two.");
        QVERIFY(!saved(open.source()));
        QVERIFY(waitUntil([&] { return open.source().conflict().has_value(); }));
        QCOMPARE(fixture.scratch.read("draft.md"), "Two.");
    }

    void aDeletedFileIsReportedAndCanBeSavedAgain()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("One.");
        QVERIFY(QFile::remove(open.source().path()));
        open.source().checkDisk();
        QVERIFY(waitUntil([&] { return open.source().problem().has_value(); }));
        QVERIFY(saved(open.source()));
        QCOMPARE(fixture.scratch.read("draft.md"), "One.");
    }

    void aConflictEndsWhenTheFileIsDeleted()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("One.");
        SourceFile &file = *open.loneFile();
        open.document().type({{{4, 4}, " Mine."}});
        fixture.scratch.write("draft.md", "Two.");
        file.checkDisk();
        QVERIFY(waitUntil([&] { return file.conflict().has_value(); }));
        QVERIFY(QFile::remove(file.path()));
        file.checkDisk();
        QVERIFY(waitUntil([&] { return file.problem().has_value(); }));
        QVERIFY(!file.conflict());
        QVERIFY(saved(file));
        QCOMPARE(fixture.scratch.read("draft.md"), "One. Mine.");
    }

    void savingWaitsWhileTheFileIsNotText()
    {
        WorkspaceFixture fixture;
        SourceFile &file = *fixture.open("One.").loneFile();
        QVERIFY(replaceAndNotice(fixture, file, "%PDF-1.7"));
        QVERIFY(file.isHeldUp());
        QCOMPARE(file.problem()->code, ErrorCode::Conflict);
        fixture.scratch.write("draft.md", "One.");
        file.checkDisk();
        QVERIFY(waitUntil([&] { return !file.isHeldUp(); }));
    }

    void theOldFileIsStillSavedAfterSaveAsHasFailed()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("One.");
        SourceFile &file = *open.loneFile();
        open.document().type({{{4, 4}, " Two."}});
        file.saveAs(fixture.scratch.path("gone/copy.md"));
        QVERIFY(waitUntil([&] { return !file.isSaving(); }));
        QVERIFY(file.problem() && !file.isHeldUp());

        fixture.clock.advance(2s);
        QVERIFY(waitUntil([&] { return !file.isModified(); }));
        QCOMPARE(fixture.scratch.read("draft.md"), "One. Two.");
        QVERIFY(file.failedTarget().endsWith("gone/copy.md"));
        QVERIFY(saved(file));
        QVERIFY(file.failedTarget().isEmpty());
    }

    void aSaveAsThatTheEncodingStoppedGoesOnInAnother()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("Caf\xE9 \x93hi\x94");
        SourceFile &file = *open.loneFile();
        open.document().type({{{0, 0}, "🌊"}});
        file.saveAs(fixture.scratch.path("copy.md"));
        QVERIFY(waitUntil([&] { return file.problem().has_value(); }));
        file.convertTo("UTF-8");
        QVERIFY(waitUntil([&] { return !file.isSaving(); }));
        QVERIFY(fixture.scratch.read("copy.md").startsWith("🌊Caf"));
        QCOMPARE(fixture.scratch.read("draft.md"), "Caf\xE9 \x93hi\x94");
    }

    void saveAsKeepsTheTextThatItWritesOver()
    {
        WorkspaceFixture fixture;
        const QString other = fixture.scratch.write("other.md", "The only copy.");
        Book &open = fixture.open("One.");
        open.loneFile()->saveAs(other);
        QVERIFY(waitUntil([&] { return !open.source().isSaving(); }));
        QCOMPARE(fixture.scratch.read("other.md"), "One.");
        fixture.restart();
        QCOMPARE(historyTexts(fixture.reopen("other.md")).count("The only copy."), 1);
        QCOMPARE(historyTexts(fixture.reopen()), QStringList("One."));
    }

    void aWrongGuessAtTheEncodingCanBeCorrected()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("Wa\xB3sa");
        VERIFY_OK(open.loneFile()->reinterpretAs("windows-1250"));
        QCOMPARE(open.document().text(), "Wałsa");
        QVERIFY(saved(open.source()));
        QCOMPARE(fixture.scratch.read("draft.md"), "Wa\xB3sa");
    }

    void historyKeepsVersionsAndRestoresThem()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("First.");
        open.document().type({{{0, 5}, "Second"}});
        fixture.pass(10min);
        open.changeInBulk("Replace All", {{{0, 6}, "Third"}});
        open.history().restore("First.");
        QCOMPARE(open.document().text(), "First.");
        QCOMPARE(historyTexts(open), (QStringList{"Third.", "Second.", "Second.", "First."}));
        open.document().undoStack().undo();
        QCOMPARE(open.document().text(), "Third.");
    }
};

STET_TEST(DocumentFileTest)

} // namespace stet::test::tst_documentfile

#include "tst_documentfile.moc"
