#include "store/databasefile.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"

#include <QSignalSpy>

namespace stet::test::tst_persistence {

using namespace std::chrono_literals;

const char *const draft = "The sea was very, very calm that night.\n\nThe dog barkd at the gulls.\n";

/// Opens the draft with two notes in a thread and one apart, and closes it.
QList<Note> storeNotes(WorkspaceFixture &fixture)
{
    Book &open = fixture.open(draft);
    const QString text = open.document().text();
    const QList<Note> notes{noteOn(text, "very, very calm", "calm"),
                            noteOn(text, "calm that night", {}, "skeptic"),
                            noteOn(text, "barkd", "barked", "proofreader")};
    open.document().notes().put(notes);
    open.document().notes().putThreads(
        {{.noteIds = {notes[0].id, notes[1].id},
          .replies = {{"skeptic", "line_editor", Stance::Disagree, "Keep it."}}}});
    fixture.workspace->close(open);
    fixture.restart();
    return notes;
}

QList<Book *> recoverAll(Workspace &workspace)
{
    QList<Book *> documents;
    const QObject listener;
    QObject::connect(&workspace, &Workspace::bookRecovered, &listener,
                     [&](Book *book) { documents.append(book); });
    const QSignalSpy finished(&workspace, &Workspace::recoveryFinished);
    workspace.recover();
    return waitUntil([&] { return !finished.isEmpty(); }) ? documents : QList<Book *>();
}

/// For as long as it lives, adding a row to the table fails, as it would on a full disk.
class FullTable {
public:
    FullTable(WorkspaceFixture &fixture, const QString &table) : m_store(fixture.workspace->store())
    {
        run("CREATE TEMP TRIGGER no_room BEFORE INSERT ON " + table
            + " BEGIN SELECT RAISE(ABORT, 'no room'); END");
    }
    ~FullTable() { run("DROP TRIGGER no_room"); }
    Q_DISABLE_COPY_MOVE(FullTable)

private:
    void run(const QString &sql)
    {
        m_store.write([sql](Database &database) { database.exec(sql); });
        if (!await(*m_store.settle()))
            qFatal("The store failed to settle");
    }

    Store &m_store;
};

class PersistenceTest : public QObject {
    Q_OBJECT

private slots:
    void notesAndThreadsOutliveARestartAndAMove()
    {
        WorkspaceFixture fixture;
        const QList<Note> notes = storeNotes(fixture);
        QVERIFY(QFile::rename(fixture.scratch.path("draft.md"), fixture.scratch.path("moved.md")));
        Book &moved = fixture.reopen("moved.md");
        for (const Note &note : notes)
            QVERIFY(moved.document().notes().find(note.id)->note == note);
        QCOMPARE(moved.cardModel().cards().first().replies.value(0).text, "Keep it.");
        QVERIFY(fixture.open(draft, "copy.md").cardModel().cards().isEmpty());
    }

    void notesAreAnchoredAgainAfterAnEditElsewhere()
    {
        WorkspaceFixture fixture;
        const QList<Note> notes = storeNotes(fixture);
        Book &open = fixture.open("A seal barkd once.\n\nSo. The sea was very,\nvery calm that "
                                  "night.\n\nThe dog barked at the gulls.\n");
        const NoteTable &book = open.document().notes();
        QVERIFY(book.find(notes[2].id)->isStale); // Its typo is mended, and the other is not its own.
        QCOMPARE(acceptNotes(open.document(), {notes[0].id}).accepted, 1);
        QVERIFY(open.document().text().simplified().contains("The sea was calm that night."));
    }

    void aDocumentIsKnownByItsTextBeforeItsPath_data()
    {
        QTest::addColumn<QStringList>("order");
        QStringList order{"ch1.md", "ch2.md", "ch3.md"};
        do
            QTest::newRow(qPrintable(order.join(u' '))) << order;
        while (std::ranges::next_permutation(order).found);
    }

    void aDocumentIsKnownByItsTextBeforeItsPath()
    {
        QFETCH(const QStringList, order);
        WorkspaceFixture fixture;
        for (const auto &[name, text] :
             {std::pair<QString, QByteArray>("ch1.md", "The ferry left the harbour at four."),
              std::pair<QString, QByteArray>("ch2.md", "Nobody in the village owned a clock.")}) {
            Book &book = fixture.open(text, name);
            setReason(book.document(), addOwnNote(book.document(), {0, 3}), name);
            fixture.workspace->close(book);
        }
        fixture.restart();
        QVERIFY(QFile::rename(fixture.scratch.path("ch2.md"), fixture.scratch.path("ch3.md")));
        QVERIFY(QFile::rename(fixture.scratch.path("ch1.md"), fixture.scratch.path("ch2.md")));
        fixture.scratch.write("ch1.md", "A new beginning, written on a train.");

        const QHash<QString, QStringList> earlierNames{{"ch2.md", {"ch1.md"}}, {"ch3.md", {"ch2.md"}}};
        for (const QString &name : order) {
            Book &book = fixture.reopen(name);
            QStringList reasons;
            for (const TrackedNote &tracked : book.notes().all())
                reasons.append(tracked.note.reason);
            QCOMPARE(reasons, earlierNames.value(name));
            QCOMPARE(await(*book.history().list())->size(), 1);
        }
    }

    void aBackupTakesNothingFromItsRevisedOriginal()
    {
        WorkspaceFixture fixture;
        storeNotes(fixture);
        fixture.scratch.write("draft.md", QByteArray(draft) + "It rained.\n");
        QVERIFY(fixture.open(draft, "backup.md").notes().all().empty());
        QCOMPARE(fixture.reopen().cardModel().shownNoteIds().size(), 3);
    }

    void theNotesOfAFileSavedOverComeBackWithItsVersion()
    {
        WorkspaceFixture fixture;
        storeNotes(fixture);
        Book &other = fixture.open("Other words altogether.", "other.md");
        other.loneFile()->saveAs(fixture.scratch.path("draft.md"));
        QVERIFY(waitUntil([&] { return !other.source().isSaving(); }));
        fixture.workspace->close(other);
        fixture.restart();

        Book &book = fixture.reopen();
        QVERIFY(book.notes().all().empty());
        book.history().restore(QString::fromUtf8(draft));
        QVERIFY(
            waitUntil([&] { return std::ranges::count_if(book.notes().all(), &TrackedNote::isLive) == 3; }));
        QCOMPARE(book.notes().threads().size(), 1);
    }

    void aChapterReplacedByAnotherOfItsLengthStaysInHistory()
    {
        WorkspaceFixture fixture;
        const auto chapter = [](const QString &stem, int words) {
            QString text;
            for (int i = 0; i < words; ++i)
                text += stem + QString::number(i) + (i % 20 == 19 ? QString("\n\n") : QString(" "));
            return text;
        };
        Book &book = fixture.open(chapter("mine", 1500).toUtf8());
        for (const int words : {1460, 1461, 1462}) {
            fixture.pass(1s);
            book.history().keep(chapter("theirs", words), Snapshot::Kind::Automatic);
        }
        fixture.pass(48h);
        book.history().thin();
        const QList<Snapshot> kept = await(*book.history().list()).value();
        QCOMPARE(kept.size(), 3);
        QCOMPARE(await(*book.history().load(kept.last().id)).value(), chapter("mine", 1500));
    }

    void theJournalTriesAgainByItself()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.open(draft);
        {
            const FullTable full(fixture, "journals");
            book.document().type({{{0, 0}, "Typed. "}});
            fixture.pass(300ms);
        }
        fixture.workspace->settings().set(autosaveSetting, false);
        fixture.pass(6s);
        fixture.restart();
        const QList<Book *> back = recoverAll(*fixture.workspace);
        QCOMPARE(back.size(), 1);
        QCOMPARE(back[0]->text(), "Typed. " + QString::fromUtf8(draft));
    }

    void savedTextWhoseFileHasGoneComesBackUntitled()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.open(draft);
        book.document().type({{{0, 0}, "Typed. "}});
        QVERIFY(saved(book.source()));
        QVERIFY(QFile::remove(book.source().path()));
        fixture.restart();
        const QList<Book *> back = recoverAll(*fixture.workspace);
        QCOMPARE(back.size(), 1);
        QVERIFY(back[0]->source().isUntitled());
        QCOMPARE(back[0]->text(), "Typed. " + QString::fromUtf8(draft));
    }

    void saveAsLeavesBothFilesTheirNotes()
    {
        WorkspaceFixture fixture;
        storeNotes(fixture);
        Book &open = fixture.reopen();
        open.loneFile()->saveAs(fixture.scratch.path("second.md"));
        QVERIFY(waitUntil([&] { return !open.source().isSaving(); }));
        fixture.restart();
        QCOMPARE(fixture.reopen().cardModel().shownNoteIds().size(), 3);
        QCOMPARE(fixture.reopen("second.md").cardModel().shownNoteIds().size(), 3);
    }

    void twoCopiesKeepEachOthersNotesAndJournals()
    {
        WorkspaceFixture fixture;
        Book &mine = fixture.open(draft);
        mine.document().type({{{0, 0}, "Typed. "}});
        mine.document().notes().put({noteOn(mine.document().text(), "barkd", "barked")});
        fixture.pass(1s);
        {
            Workspace other(fixture.clock, fixture.workspace->home());
            QVERIFY(recoverAll(other).isEmpty());
            Book &theirs = *other.open(mine.source().path()).value();
            theirs.load();
            theirs.document().notes().put({noteOn(theirs.document().text(), "sea")});
        }
        fixture.restart();
        Book *back = recoverAll(*fixture.workspace).value(0);
        QVERIFY(back && waitUntil([&] { return back->notePersistence().isLoaded(); }));
        QCOMPARE(std::ranges::count_if(back->document().notes().all(), &TrackedNote::isLive), 2);
    }

    void unsavedTextComesBackWithItsFormat()
    {
        WorkspaceFixture fixture;
        fixture.open("Caf\xE9\r\nb\nc\r\n").document().type({{{0, 0}, "x"}});
        fixture.workspace->create().document().type({{{0, 0}, "A sentence."}});
        fixture.restart();
        QCOMPARE(recoverAll(*fixture.workspace).size(), 2);
        fixture.restart(); // A second crash, before anything is saved.

        const QList<Book *> documents = recoverAll(*fixture.workspace);
        QCOMPARE(documents.size(), 2);
        QVERIFY(saved(documents[0]->source()));
        QCOMPARE(fixture.scratch.read("draft.md"), "xCaf\xE9\r\nb\nc\r\n");
        QCOMPARE(documents[1]->document().text(), "A sentence.");
    }

    void whatWasSavedOrLetGoIsNotRecovered()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("One.");
        open.document().type({{{0, 0}, "x"}});
        QVERIFY(saved(open.source()));
        Book &untitled = fixture.workspace->create();
        untitled.document().type({{{0, 0}, "Unwanted."}});
        fixture.pass(1s);
        fixture.workspace->close(untitled);
        fixture.restart();
        fixture.scratch.write("draft.md", "Edited elsewhere since.");
        QVERIFY(recoverAll(*fixture.workspace).isEmpty());
    }

    void recoveryNeverWritesOverAFileThatChangedMeanwhile()
    {
        WorkspaceFixture fixture;
        fixture.open("One.").document().type({{{4, 4}, " Mine."}});
        fixture.restart();
        fixture.scratch.write("draft.md", "One. Theirs.");
        Book *back = recoverAll(*fixture.workspace).value(0);
        QVERIFY(back && back->source().conflict());
        QCOMPARE(back->document().text(), "One. Mine.");
        fixture.pass(1min);
        QVERIFY(!saved(back->source()));
        QCOMPARE(fixture.scratch.read("draft.md"), "One. Theirs.");

        fixture.restart(); // A second crash, before the writer has chosen.
        back = recoverAll(*fixture.workspace).value(0);
        QVERIFY(back && back->source().conflict());
        QCOMPARE(back->document().text(), "One. Mine.");
    }

    void recoveryOverUnsavedWorkOffersWhatTheFileHolds()
    {
        WorkspaceFixture fixture;
        fixture.open("One.").document().type({{{4, 4}, " Before the crash."}});
        fixture.restart();
        Book &open = fixture.reopen();
        open.document().type({{{4, 4}, " After it."}});
        QCOMPARE(recoverAll(*fixture.workspace).size(), 1);
        QCOMPARE(open.document().text(), "One. Before the crash.");
        open.source().takeTheirs();
        QVERIFY(!open.source().isModified());
        QCOMPARE(open.document().text(), "One.");
    }

    void theJournalHasNoGapAfterAFailedWrite()
    {
        WorkspaceFixture fixture;
        Document &document = fixture.workspace->create().document();
        const auto typeAtStart = [&](const QString &words) {
            document.type({{{0, 0}, words}});
            fixture.pass(1s);
        };
        typeAtStart("Three.");
        {
            const FullTable full(fixture, "journal_edits");
            typeAtStart("Two. ");
        }
        typeAtStart("One. ");
        fixture.restart();
        Book *back = recoverAll(*fixture.workspace).value(0);
        QVERIFY(back);
        QCOMPARE(back->document().text(), "One. Two. Three.");
    }

    void aJournalOutlivesARecoveryThatCannotBeStored()
    {
        WorkspaceFixture fixture;
        fixture.workspace->create().document().type({{{0, 0}, "The only copy."}});
        fixture.restart();
        {
            const FullTable full(fixture, "journals");
            QCOMPARE(recoverAll(*fixture.workspace).size(), 1);
        }
        fixture.restart();
        Book *back = recoverAll(*fixture.workspace).value(0);
        QVERIFY(back);
        QCOMPARE(back->document().text(), "The only copy.");
    }

    void aDocumentThatCouldNotBeStoredAtFirstIsStoredLater()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.workspace->create();
        {
            const FullTable full(fixture, "documents");
            open.load();
        }
        open.document().type({{{0, 0}, "Typed."}});
        fixture.restart();
        QCOMPARE(recoverAll(*fixture.workspace).size(), 1);
    }

    void aNoteThatCouldNotBeStoredIsStoredAtClosing()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open(draft);
        const Note note = noteOn(open.document().text(), "barkd", "barked");
        {
            const FullTable full(fixture, "notes");
            open.document().notes().put({note});
            open.notePersistence().flush();
        }
        fixture.workspace->close(open);
        QVERIFY(fixture.reopen().document().notes().find(note.id));
    }

    void aBriefThatCouldNotBeStoredIsReportedAndStoredAtClosing()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open(draft);
        int reports = 0;
        const QObject listener;
        connect(&fixture.workspace->store(), &Store::problemFound, &listener, [&] { ++reports; });
        {
            const FullTable full(fixture, "properties");
            open.record().setValue(properties::caret, 1);
            open.record().setValue(properties::caret, 2);
            open.storedBrief().setBrief({.protectedTerms = {"barkd"}});
        }
        QCOMPARE(reports, 2);
        open.record().setValue(properties::caret, 3);
        fixture.workspace->close(open);
        Book &again = fixture.reopen();
        QCOMPARE(again.storedBrief().brief().protectedTerms, QStringList("barkd"));
        QCOMPARE(again.record().value(properties::caret), 3);
    }

    void aNamedVersionThatCouldNotBeStoredIsStoredOnceLater()
    {
        WorkspaceFixture fixture;
        History &history = fixture.open(draft).history();
        {
            const FullTable full(fixture, "snapshots");
            history.take(Snapshot::Kind::Named, "Sent out");
        }
        fixture.pass(2min);
        const QList<Snapshot> versions = await(*history.list()).value();
        QCOMPARE(std::ranges::count(versions, Snapshot::Kind::Named, &Snapshot::kind), 1);
    }

    void aDamagedJournalDoesNotCostTheOthers()
    {
        WorkspaceFixture fixture;
        fixture.workspace->create().document().type({{{0, 0}, "Damaged."}});
        fixture.pass(1s);
        fixture.workspace->store().write(
            [](Database &database) { database.exec("DELETE FROM text_chunks"); });
        fixture.workspace->create().document().type({{{0, 0}, "Whole."}});
        fixture.restart();
        const QList<Book *> documents = recoverAll(*fixture.workspace);
        QCOMPARE(documents.size(), 1);
        QCOMPARE(documents.first()->document().text(), "Whole.");
    }

    void whatWasSavedBeforeACrashIsInTheHistory()
    {
        WorkspaceFixture fixture;
        Book &open = fixture.open("One.");
        open.document().type({{{4, 4}, " Two."}});
        QVERIFY(saved(open.source()));
        fixture.restart();
        fixture.scratch.write("draft.md", "An older copy.");
        QVERIFY(recoverAll(*fixture.workspace).isEmpty());
        const History &history = fixture.reopen().history();
        QCOMPARE(await(*history.load(await(*history.list()).value().value(1).id)).value_or(QString()),
                 "One. Two.");
    }

    void editingAndSavingNeedNoDatabase_data()
    {
        QTest::addColumn<QString>("trouble");
        QTest::newRow("damaged") << "damaged";
        QTest::newRow("newer") << "newer";
        QTest::newRow("out of reach") << "cannot write";
    }

    void editingAndSavingNeedNoDatabase()
    {
        QFETCH(QString, trouble);
        WorkspaceFixture fixture;
        if (trouble == u"newer")
            openDatabase(fixture.scratch.path("home")).database->exec("PRAGMA user_version = 999");
        else
            fixture.scratch.write(trouble == u"damaged" ? QString("home/stet.sqlite") : QString("home"),
                                  QByteArray(5000, 'x'));
        QString told;
        connect(&fixture.workspace->store(), &Store::problemFound, this,
                [&](const Error &problem) { told += problem.message; });
        Book &open = fixture.open("One.");
        open.document().type({{{4, 4}, " Two."}});
        QVERIFY(saved(open.source()));
        QCOMPARE(fixture.scratch.read("draft.md"), "One. Two.");
        QVERIFY2(told.contains(trouble), qUtf8Printable(told));
    }
};

STET_TEST(PersistenceTest)

} // namespace stet::test::tst_persistence

#include "tst_persistence.moc"
