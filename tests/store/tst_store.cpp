#include "base/resource.h"
#include "manuscript/brief.h"
#include "manuscript/cast.h"
#include "manuscript/letter.h"
#include "store/calls.h"
#include "store/conversations.h"
#include "store/databasefile.h"
#include "store/journals.h"
#include "store/notes.h"
#include "store/results.h"
#include "store/snapshots.h"
#include "store/store.h"
#include "store/texts.h"
#include "support/await.h"
#include "support/randomtext.h"
#include "support/scratch.h"
#include "support/testprogram.h"

#include <QCryptographicHash>
#include <QTimeZone>

namespace stet::test::tst_store {

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void isInWalMode()
    {
        const Scratch scratch;
        const OpenedDatabase opened = openDatabase(scratch.path("data"));
        QVERIFY(!opened.problem);
        QCOMPARE(opened.database->value("PRAGMA journal_mode").toString(), "wal");
    }

    void aFailedTaskLeavesNothing()
    {
        const Scratch scratch;
        Store store(scratch.path());
        const auto failed = await(*store.run<DocumentId>([](Database &database) {
            const DocumentId id = documents::identify(database, "/a.md", u"text");
            documents::setProperty(database, id + 1, "no such", "document");
            return id;
        }));
        QVERIFY(failed.error().message.contains("FOREIGN KEY"));
        QCOMPARE(await(*store.run<int>([](Database &database) {
                     return database.value("SELECT count(*) FROM documents").toInt();
                 })).value(),
                 0);
    }

    void versionsOfATextShareTheirChunks()
    {
        const Scratch scratch;
        const auto database = openDatabase(scratch.path()).database;
        const auto stored = [&] {
            return database->value("SELECT sum(length(data)) FROM chunks").toLongLong();
        };
        RandomText random(1);
        QString text = u'\uFEFF' + QString(QChar(0)) + random.text(200'000);
        QCOMPARE(texts::load(*database, texts::add(*database, text)), text);
        const qint64 first = stored();
        QVERIFY(first < text.toUtf8().size() / 2);

        text.insert(2, "A new first sentence. ");
        QCOMPARE(texts::load(*database, texts::add(*database, text)), text);
        QVERIFY(stored() - first < first / 10);
        texts::removeUnused(*database);
        QCOMPARE(stored(), 0);
    }

    void aTextsHashIsThatOfItsUtf8()
    {
        for (const int lines : {0, 1, 9000}) {
            const QString text = QString("The 🌊 came in.\n").repeated(lines);
            QCOMPARE(texts::hashOf(text),
                     QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Blake2b_160));
        }
    }

    void thinsSnapshotsByItsRule()
    {
        const Scratch scratch;
        const auto database = openDatabase(scratch.path()).database;
        const QDateTime now(QDate(2026, 6, 1), QTime(0, 0), QTimeZone::utc());
        const DocumentId id = documents::identify(*database, "/a.md", u"");
        const auto countBetween = [&](int fromDays, int toDays) {
            return std::ranges::count_if(snapshots::list(*database, id), [&](const Snapshot &each) {
                return each.taken < now.addDays(-fromDays) && each.taken >= now.addDays(-toDays);
            });
        };
        VERIFY_OK(database->transact([&] {
            for (const int day : {1, 3, 30, 200}) {
                for (int minute = 10; minute < 130; minute += 20)
                    snapshots::add(*database, id, {.taken = now.addDays(-day).addSecs(minute * 60)},
                                   QString("%1 %2").arg(day).arg(minute));
            }
            snapshots::add(*database, id,
                           {.taken = now.addDays(-200), .kind = Snapshot::Kind::Named, .name = "First draft"},
                           u"named");
            snapshots::thin(*database, {id}, now);
        }));
        QCOMPARE(countBetween(0, 1), 6);
        QCOMPARE(countBetween(2, 3), 2);
        QCOMPARE(countBetween(29, 30), 1);
        QCOMPARE(countBetween(199, 200), 2);
        QCOMPARE(snapshots::loadText(*database, snapshots::list(*database, id).last().id), "named");
    }

    void thinningKeepsBothSidesOfALargeCut()
    {
        const Scratch scratch;
        const auto database = openDatabase(scratch.path()).database;
        const QDateTime start(QDate(2026, 6, 1), QTime(10, 0), QTimeZone::utc());
        const DocumentId id = documents::identify(*database, "/a.md", u"");
        qint64 minute = 0;
        for (const int words : {900, 1000, 100, 200, 950})
            snapshots::add(*database, id, {.taken = start.addSecs(60 * ++minute)},
                           QString("word ").repeated(words));
        for (const int days : {2, 200})
            snapshots::thin(*database, {id}, start.addDays(days));

        QList<qsizetype> kept;
        for (const Snapshot &snapshot : snapshots::list(*database, id))
            kept.prepend(snapshot.words);
        QCOMPARE(kept, (QList<qsizetype>{1000, 100, 950}));
    }

    void aDamagedDatabaseIsSetAside_data()
    {
        QTest::addColumn<int>("from");
        QTest::newRow("header") << 0;
        QTest::newRow("pages") << 8192;
    }

    void aDamagedDatabaseIsSetAside()
    {
        QFETCH(int, from);
        const Scratch scratch;
        QVERIFY(!openDatabase(scratch.path()).problem);
        const QByteArray damaged = scratch.read("stet.sqlite").replace(from, 9000, QByteArray(9000, 'x'));
        scratch.write("stet.sqlite", damaged);

        const OpenedDatabase opened = openDatabase(scratch.path());
        const QString aside = QDir(scratch.path()).entryList({"*damaged*"}).value(0);
        QVERIFY(opened.problem->remedy.contains(aside));
        QCOMPARE(scratch.read(aside), damaged);
        QCOMPARE(documents::identify(*opened.database, "/a.md", u""), 1);
    }

    void aNewerDatabaseIsLeftUntouched()
    {
        const Scratch scratch;
        openDatabase(scratch.path())
            .database->exec(QString("PRAGMA user_version = %1").arg(databaseFormatVersion() + 1));
        const QByteArray before = scratch.read("stet.sqlite");
        {
            const OpenedDatabase opened = openDatabase(scratch.path());
            QVERIFY(opened.problem->message.contains("newer"));
            QCOMPARE(documents::identify(*opened.database, "/a.md", u""), 1);
        }
        QCOMPARE(scratch.read("stet.sqlite"), before);
    }

    /// fixtures/README.md says what each of these holds.
    void aDatabaseOfTheFirstFormatOpensWhole()
    {
        const Scratch scratch;
        QVERIFY(QFile::copy(QFINDTESTDATA("fixtures/format-1.sqlite"), scratch.path("stet.sqlite")));
        const OpenedDatabase opened = openDatabase(scratch.path());
        Database &database = *opened.database;
        QVERIFY(!opened.problem);
        QCOMPARE(database.value("PRAGMA user_version").toInt(), databaseFormatVersion());

        const DocumentId id = documents::identify(database, "/books/salt.md", u"");
        const notes::Batch batch = notes::load(database, id).batches.value(0);
        QCOMPARE(batch.notes.size(), 3);
        QVERIFY(
            std::ranges::all_of(batch.notes, [&](const Note &note) { return note.standsIn(batch.text); }));
        QCOMPARE(batch.notes[1].replacement(), "calm");
        QCOMPARE(batch.notes[2].state, NoteState::Dismissed);
        QCOMPARE(notes::load(database, id).threads.value(0).replies.value(0).stance, Stance::Disagree);
        QCOMPARE(documents::properties(database, id).value("goal"), "50000");
        const Snapshot snapshot = snapshots::list(database, id).value(0);
        QCOMPARE(snapshot.name, "First draft");
        QCOMPARE(snapshots::loadText(database, snapshot.id), batch.text);
        const QStringList orphans =
            journals::inherit(database, "heir", [](const QString &) { return false; });
        QCOMPARE(journals::load(database, orphans.value(0)).steps, (Edits{{{0, 0}, "Typed. "}}));
        VERIFY_OK(database.status());
    }

    void theFirstReleasesDatabaseOpensWhole()
    {
        const Scratch scratch;
        QVERIFY(QFile::copy(QFINDTESTDATA("fixtures/format-4.sqlite"), scratch.path("stet.sqlite")));
        const OpenedDatabase opened = openDatabase(scratch.path());
        Database &database = *opened.database;
        QVERIFY(!opened.problem);

        const DocumentId id = documents::identify(database, "/books/salt.md", u"");
        const notes::Batch batch = notes::load(database, id).batches.value(0);
        QCOMPARE(batch.notes.size(), 6);
        const auto noteOn = [&](const QString &words) {
            const auto found = std::ranges::find(batch.notes, words, &Note::words);
            return found == batch.notes.end() ? Note() : *found;
        };
        QVERIFY(noteOn("very, very calm").standsIn(batch.text));
        QCOMPARE(noteOn("could of").replacement(), "might have");
        QCOMPARE(noteOn("teh gulls").state, NoteState::Dismissed);
        QCOMPARE(noteOn("said the pilot").state, NoteState::Protected);
        const Thread thread = notes::load(database, id).threads.value(0);
        QVERIFY(thread.noteIds.contains(noteOn("very, very calm").id));
        QCOMPARE(thread.replies.value(0).stance, Stance::Disagree);
        QCOMPARE(thread.replies.value(1).text, "It is her voice.");

        const QHash<QString, QString> values = documents::properties(database, id);
        QCOMPARE(values.size(), 10);
        QCOMPARE(Brief::fromJson(values["brief"]).protectedTerms, QStringList("yourn"));
        QCOMPARE(Letter::fromJson(values["letter"]).points.value(0).text, "The calm works.");
        QCOMPARE(CastEdits::fromJson(values["cast"]).added(), QStringList("the pilot"));
        const QList<Snapshot> versions = snapshots::list(database, id);
        const auto named = std::ranges::find(versions, QString("First draft"), &Snapshot::name);
        QVERIFY(named != versions.end() && snapshots::loadText(database, named->id).contains("teh gulls"));
        const QStringList orphans =
            journals::inherit(database, "heir", [](const QString &) { return false; });
        QCOMPARE(journals::load(database, orphans.value(0)).steps, (Edits{{{0, 0}, "Typed. "}}));
        QCOMPARE(calls::loadAll(database).value(0).calls.size(), 2);
        QCOMPARE(
            results::load(database, id, database.value("SELECT kind FROM result_kinds").toString()).size(),
            1);
        QCOMPARE(conversations::load(database, id).value(0).exchanges.value(0)["question"].toString(),
                 "Where is the pilot?");
        VERIFY_OK(database.status());
    }

    void everyEarlierFormatTakesConversations_data()
    {
        QTest::addColumn<int>("format");
        for (int format = 1; format < databaseFormatVersion(); ++format)
            QTest::addRow("format %d", format) << format;
    }

    void everyEarlierFormatTakesConversations()
    {
        QFETCH(const int, format);
        const Scratch scratch;
        QVERIFY(QFile::copy(QFINDTESTDATA("fixtures/format-1.sqlite"), scratch.path("stet.sqlite")));
        for (int version = 2; version <= format; ++version) {
            Database earlier(scratch.path("stet.sqlite"));
            for (const QString &statement :
                 resourceText(QString("migrations/%1.sql").arg(version)).split(";\n"))
                earlier.exec(statement);
            earlier.exec(QString("PRAGMA user_version = %1").arg(version));
            VERIFY_OK(earlier.status());
        }

        const OpenedDatabase opened = openDatabase(scratch.path());
        QVERIFY(!opened.problem);
        const DocumentId id = documents::identify(*opened.database, "/books/salt.md", u"");
        conversations::append(*opened.database, id, {"a", {}, {{{"question", "Who?"}}}});
        QCOMPARE(conversations::load(*opened.database, id).value(0).exchanges.size(), 1);
        QCOMPARE(notes::load(*opened.database, id).batches.value(0).notes.size(), 3);
    }

    void conversationsGoWithTheirDocument()
    {
        const Scratch scratch;
        const auto database = openDatabase(scratch.path()).database;
        const DocumentId untitled = documents::identify(*database, {}, u"");
        conversations::append(*database, untitled, {"a", {}, {{{"n", 1}}}});
        conversations::append(*database, untitled, {"b", {}, {{{"n", 2}}}});
        conversations::append(*database, untitled, {"a", {{"text", "So far."}}, {{{"n", 3}}}});

        const DocumentId saved = documents::saveAs(*database, untitled, "/a.md");
        const QList<conversations::Stored> all = conversations::load(*database, saved);
        QCOMPARE(all.size(), 2);
        QCOMPARE(all.last().summary["text"], "So far.");
        QCOMPARE(all.last().exchanges, (QList<QJsonObject>{{{"n", 1}}, {{"n", 3}}}));

        conversations::remove(*database, saved, "a");
        QCOMPARE(database->value("SELECT count(*) FROM exchanges").toInt(), 1);
        documents::remove(*database, saved);
        QCOMPARE(database->value("SELECT count(*) FROM exchanges").toInt(), 0);
        VERIFY_OK(database->status());
    }
};

STET_TEST(StoreTest)

} // namespace stet::test::tst_store

#include "tst_store.moc"
