#include "support/randomtext.h"
#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "text/words.h"
#include "workspace/binder/binder.h"

namespace stet::test::tst_binder {

using enum Binder::Direction;
using Change = std::function<Binder::Position(Binder &, const BinderRow &)>;

const QByteArray novel = "# Part One\n\n## Ice\n\nIt froze.\n\n* * *\n\nIt thawed.\n\n## Snow\n\nIt "
                         "fell.\n\n# Part Two\n\n## Rain\n\nIt poured.\n";

BinderRow rowCalled(Book &book, const QString &heading)
{
    book.analysis().catchUpNow();
    const BinderRows &rows = book.analysis().rows();
    const auto found = std::ranges::find(rows, heading, &BinderRow::heading);
    if (found == rows.end())
        qFatal("There is no row called %s", qUtf8Printable(heading));
    return *found;
}

Change stepping(Binder::Direction direction)
{
    return [=](Binder &binder, const BinderRow &row) { return binder.step(row, direction); };
}

/// Each file's path and text, in order.
QStringList contentsOf(Book &book)
{
    QStringList contents;
    for (const FileSpan &file : book.document().files())
        contents << file.entry.path << file.text.of(book.text()).toString();
    return contents;
}

QMap<QString, QString> liveNotesOf(Book &book)
{
    QMap<QString, QString> places;
    for (const TrackedNote &tracked : book.notes().all()) {
        const FileSpan &file =
            book.document().files()[indexOfFileAt(book.document().files(), tracked.note.range.start)];
        if (tracked.isLive())
            places.insert(tracked.note.id, file.entry.path + u':'
                                               + QString::number(tracked.note.range.start - file.text.start));
    }
    return places;
}

/// The words that are a `w` and a number, each of which the book has once.
QStringList numberedWords(const QString &text)
{
    QStringList words;
    for (const auto &match : QRegularExpression(R"(w\d+w)").globalMatch(text))
        words.append(match.captured());
    words.sort();
    return words;
}

Files randomBook(RandomText &random)
{
    Files files;
    int word = 0;
    for (int number = 1; number <= 6; ++number) {
        QString text = number % 3 == 0 ? QString() : QString("# Title %1\n\n").arg(number);
        for (qsizetype paragraph = 0; paragraph < 5; ++paragraph) {
            for (int i = 0; i < 6; ++i)
                text += QString("w%1w ").arg(++word);
            text += random.from({"end.\n\n", "end.\n\n", "end.\n\n* * *\n\n", "end.\n\n## Inner\n\n"}, 1);
        }
        text += random.from({"Last.", "Last.\n"}, 1);
        files.insert(QString("%1.md").arg(number),
                     (number % 2 == 0 ? text.replace("\n", "\r\n") : text).toUtf8());
    }
    return files;
}

/// Returns whether the change may take words away.
bool changeAtRandom(Book &book, Binder &binder, RandomText &random)
{
    book.analysis().catchUpNow();
    const auto anyRow = [&] { return binder.rows()[random.below(binder.rows().size())]; };
    const auto anySpace = [&] { return book.text().indexOf(u' ', random.below(book.text().size())) + 1; };
    switch (random.below(11)) {
    case 0:
        book.document().undoStack().undo();
        return true;
    case 1:
        book.document().undoStack().redo();
        return true;
    case 2:
        book.document().type({{random.rangeIn(book.text(), 150), random.from({"so ", "\n", ""}, 2)}});
        return true;
    case 3:
        binder.split(anySpace());
        break;
    case 4:
        binder.mergeWithPrevious(anyRow());
        return true; // With the heading go the words that typing has put in it.
    case 5:
        binder.add(anyRow());
        break;
    case 6:
        binder.setStatus(anyRow(), Progress(random.below(3)));
        break;
    case 7:
        binder.step(anyRow(), Binder::Direction(random.below(4)));
        break;
    default: {
        const BinderRow row = anyRow();
        const BinderRow target = anyRow();
        binder.move(row, target, Binder::Place(random.below(3)));
    }
    }
    return false;
}

class BinderTest : public QObject {
    Q_OBJECT

private slots:
    void changesALoneFileInOneStep_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<Change>("change");
        QTest::addColumn<QString>("result"); // With a bar for each blank line.
        QTest::newRow("a chapter up") << "Snow" << stepping(Up)
                                      << "# Part One|## Snow|It fell.|## Ice|It froze.|* * *|It thawed.|# "
                                         "Part Two|## Rain|It poured.\n";
        QTest::newRow("the last up") << "Rain" << stepping(Up)
                                     << "# Part One|## Ice|It froze.|* * *|It thawed.|## Snow|It fell.|## "
                                        "Rain|It poured.|# Part Two\n";
        QTest::newRow("into the next part") << "Snow" << stepping(Down)
                                            << "# Part One|## Ice|It froze.|* * *|It thawed.|# Part Two|## "
                                               "Snow|It fell.|## Rain|It poured.\n";
        QTest::newRow("a part down") << "Part One" << stepping(Down)
                                     << "# Part Two|## Rain|It poured.|# Part One|## Ice|It froze.|* * *|It "
                                        "thawed.|## Snow|It fell.\n";
        QTest::newRow("in") << "Snow" << stepping(In)
                            << "# Part One|## Ice|It froze.|* * *|It thawed.|### Snow|It fell.|# Part Two|## "
                               "Rain|It poured.\n";
        QTest::newRow("out")
            << "Ice" << stepping(Out)
            << "# Part One|## Snow|It fell.|# Ice|It froze.|* * *|It thawed.|# Part Two|## Rain|It poured.\n";
        QTest::newRow("a scene up") << "It thawed." << stepping(Up)
                                    << "# Part One|## Ice|It thawed.|* * *|It froze.|## Snow|It fell.|# Part "
                                       "Two|## Rain|It poured.\n";
        QTest::newRow("a scene to the next chapter") << "It thawed." << stepping(Down)
                                                     << "# Part One|## Ice|It froze.|## Snow|It fell.|* * "
                                                        "*|It thawed.|# Part Two|## Rain|It poured.\n";
        QTest::newRow("add") << "Snow" << Change(&Binder::add)
                             << "# Part One|## Ice|It froze.|* * *|It thawed.|## Snow|It fell.|## New "
                                "Chapter||# Part Two|## Rain|It poured.\n";
        QTest::newRow("merge chapters")
            << "Snow" << Change(&Binder::mergeWithPrevious)
            << "# Part One|## Ice|It froze.|* * *|It thawed.|It fell.|# Part Two|## Rain|It poured.\n";
        QTest::newRow("merge scenes")
            << "It thawed." << Change(&Binder::mergeWithPrevious)
            << "# Part One|## Ice|It froze.|It thawed.|## Snow|It fell.|# Part Two|## Rain|It poured.\n";
        QTest::newRow("remove")
            << "Rain" << Change(&Binder::remove)
            << "# Part One|## Ice|It froze.|* * *|It thawed.|## Snow|It fell.|# Part Two\n";
        QTest::newRow("rename") << "Ice" << Change([](Binder &binder, const BinderRow &row) {
            return binder.rename(row, "Frost");
        })
                                << "# Part One|## Frost|It froze.|* * *|It thawed.|## Snow|It fell.|# Part "
                                   "Two|## Rain|It poured.\n";
        QTest::newRow("split") << "Rain" << Change([](Binder &binder, const BinderRow &row) {
            return binder.split(row.range.end - 8);
        })
                               << "# Part One|## Ice|It froze.|* * *|It thawed.|## Snow|It fell.|# Part "
                                  "Two|## Rain|It|## New Chapter|poured.\n";
    }

    void changesALoneFileInOneStep()
    {
        QFETCH(QString, row);
        QFETCH(Change, change);
        QFETCH(QString, result);
        WorkspaceFixture fixture;
        Book &book = fixture.open(novel);
        book.notes().put({noteOn(book.text(), "It thawed"), noteOn(book.text(), "It fell")});
        Binder binder(book);
        QVERIFY(change(binder, rowCalled(book, row)));
        QCOMPARE(QString(book.text()).replace("\n\n", "|"), result);
        QCOMPARE(liveNotesOf(book).size(), 2);
        book.document().undoStack().undo();
        QCOMPARE(book.text().toUtf8(), novel);
    }

    void whatDoesNotApplyLeavesNoUndoStep()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.open(novel);
        Binder binder(book);
        QVERIFY(!binder.step(rowCalled(book, "Part One"), Up));
        QVERIFY(!binder.move(rowCalled(book, "Part One"), rowCalled(book, "Ice"), Binder::Place::Into));
        QVERIFY(!binder.mergeWithPrevious(rowCalled(book, "It froze.")));
        QVERIFY(!binder.split(0));
        QCOMPARE(book.document().undoStack().count(), 0);
    }

    void statusAndSynopsisGoWithTheirRowAndAreNeitherCountedNorSent()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.open(novel);
        Binder binder(book);
        const qsizetype words = book.analysis().words();
        binder.setStatus(rowCalled(book, "Ice"), Progress::Done);
        binder.setSynopsis(rowCalled(book, "Ice"), "The lake --> shuts.");
        binder.setStatus(rowCalled(book, "It froze."), Progress::Revised);
        binder.step(rowCalled(book, "It froze."), Down);
        binder.step(rowCalled(book, "Ice"), Down);
        QCOMPARE(rowCalled(book, "Ice").status, Progress::Done);
        QCOMPARE(rowCalled(book, "Ice").synopsis, "The lake → shuts.");
        QCOMPARE(rowCalled(book, "It froze.").status, Progress::Revised);
        QCOMPARE(rowCalled(book, "It thawed.").status, Progress::Draft);
        QCOMPARE(book.analysis().words(), words);
        QVERIFY(!book.analysis().current()->manuscript().sendable(wholeOf(book.text())).contains("lake"));

        binder.setStatus(rowCalled(book, "Ice"), Progress::Draft);
        binder.setSynopsis(rowCalled(book, "Ice"), {});
        binder.setStatus(rowCalled(book, "It froze."), Progress::Draft);
        QVERIFY(book.text().contains("## Ice\n\nIt thawed.\n\n* * *\n\nIt froze.\n\n# Part Two"));
    }

    void aFilesFieldsAreInItsFrontMatterIfItHasThemThere()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(
            {{"a.md", "---\ntitle: Ice\nstatus: revised\nsynopsis: >\n  It is\n  cold.\n---\nIt froze.\n"},
             {"b.md", "It fell.\n"}});
        QCOMPARE(rowCalled(book, "Ice").synopsis, "It is cold.");
        Binder binder(book);
        binder.setSynopsis(rowCalled(book, "Ice"), "Say: \"no\"");
        binder.rename(rowCalled(book, "Ice"), "Frost");
        binder.setStatus(rowCalled(book, "b"), Progress::Done);
        QCOMPARE(
            contentsOf(book),
            QStringList(
                {"a.md",
                 "---\ntitle: \"Frost\"\nstatus: revised\nsynopsis: \"Say: \\\"no\\\"\"\n---\nIt froze.\n",
                 "b.md", "<!-- status: done -->\n\nIt fell.\n"}));
        QCOMPARE(rowCalled(book, "Frost").synopsis, "Say: \"no\"");
    }

    void aRemovedPassageIsRestoredWithItsNotesAfterARestart()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.open(novel);
        book.notes().put({noteOn(book.text(), "It fell")});
        Binder(book).remove(rowCalled(book, "Snow"));
        QVERIFY(saved(book.source()));
        fixture.restart();
        Book &again = fixture.reopen();
        Binder binder(again);
        QCOMPARE(binder.removed().size(), 1);
        binder.restore(binder.removed().first(), again.text().indexOf("froze"));
        QCOMPARE(again.text().toUtf8(), novel);
        QVERIFY(binder.removed().isEmpty());
        QCOMPARE(liveNotesOf(again).size(), 1);
    }

    void aRemovedFileGoesToTheTrashAsItIsAndComesBackWithItsNotes()
    {
        WorkspaceFixture fixture;
        Book &book =
            fixture.openAll({{"a.md", "# Ice\n\nIt froze.\n"}, {"b.md", "# Snow\r\n\r\nIt fell.\r\n"}});
        book.notes().put({noteOn(book.text(), "It fell")});
        book.document().type({{{book.text().size(), book.text().size()}, "Unsaved."}});
        Binder binder(book);
        QVERIFY(binder.remove(rowCalled(book, "Snow")));
        QVERIFY(!binder.remove(rowCalled(book, "Ice")));
        QVERIFY(saved(book.source()));
        fixture.settle(book);
        QVERIFY(book.notes().all().empty());
        QCOMPARE(fixture.scratch.readAll("book").keys(), QStringList({".trash/b.md", "a.md"}));

        fixture.restart();
        Book &again = fixture.reopen("book");
        QCOMPARE(again.folder()->others(), QStringList{".trash/b.md"});
        VERIFY_OK(Binder(again).include(".trash/b.md"));
        QVERIFY(saved(again.source()));
        fixture.settle(again);
        QCOMPARE(fixture.scratch.readAll("book"),
                 Files({{"a.md", "# Ice\n\nIt froze.\n"}, {"b.md", "# Snow\r\n\r\nIt fell.\r\nUnsaved."}}));
        QCOMPARE(liveNotesOf(again).size(), 1);
    }

    void aFileThatIsLeftOutStaysWhereItIsAndUndoBringsItsNotesBack()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll({{"a.md", "It froze.\n"}, {"b.md", "It fell.\n"}});
        book.notes().put({noteOn(book.text(), "It froze")});
        QVERIFY(Binder(book).leaveOut(rowCalled(book, "a")));
        QVERIFY(saved(book.source()));
        QCOMPARE(book.folder()->others(), QStringList{"a.md"});
        QCOMPARE(fixture.scratch.read("book/SUMMARY.md"), "# Summary\n\n- [b](b.md)\n");
        book.document().undoStack().undo();
        fixture.settle(book);
        QCOMPARE(liveNotesOf(book).values(), QStringList{"a.md:0"});
    }

    void aFileIsRenamedOnlyIfItsNameIsItsTitle()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll({{"a.md", "# Ice {#ice}\n\nIt froze.\n"}, {"b.md", "It fell.\n"}});
        book.notes().put({noteOn(book.text(), "It fell")});
        Binder binder(book);
        binder.rename(rowCalled(book, "Ice"), "Frost");
        binder.rename(rowCalled(book, "b"), "Snow: Why?");
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.readAll("book"),
                 Files({{"a.md", "# Frost {#ice}\n\nIt froze.\n"}, {"Snow Why.md", "It fell.\n"}}));
        fixture.restart();
        Book &alone = fixture.reopen("book/Snow Why.md");
        QCOMPARE(liveNotesOf(alone).size(), 1);
    }

    void mergedFilesKeepTheirFootnotesApart()
    {
        WorkspaceFixture fixture;
        Book &book = fixture.openAll(
            {{"a.md", "# Ice\n\nFroze.[^1]\n\n[^1]: A.\n"}, {"b.md", "# Snow\n\nFell.[^1]\n\n[^1]: B.\n"}});
        Binder(book).mergeWithPrevious(rowCalled(book, "Snow"));
        QVERIFY(saved(book.source()));
        QCOMPARE(fixture.scratch.read("book/a.md"),
                 "# Ice\n\nFroze.[^1]\n\n[^1]: A.\n\nFell.[^1-2]\n\n[^1-2]: B.\n");
        QCOMPARE(fixture.scratch.readAll("book").keys(), QStringList({".trash/b.md", "a.md"}));
    }

    void anyMixOfChangesIsTheSameAfterSavingAndReopening()
    {
        const int seeds = std::max(25, qEnvironmentVariableIntValue("STET_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            RandomText random{quint32(seed)};
            WorkspaceFixture fixture;
            const Files files = randomBook(random);
            Book &book = fixture.openAll(files);
            const QStringList first = contentsOf(book);
            for (const QString &word : numberedWords(book.text()).first(40))
                book.notes().put({noteOn(book.text(), word, "other")});
            Binder binder(book);
            for (int step = 0; step < 14; ++step) {
                const QStringList words = numberedWords(book.text());
                const auto notes = liveNotesOf(book).keys();
                if (!changeAtRandom(book, binder, random)) {
                    QCOMPARE(numberedWords(book.text()), words);
                    QVERIFY2(std::ranges::includes(liveNotesOf(book).keys(), notes),
                             qPrintable(QString("Seed %1").arg(seed)));
                }
                QVERIFY(random.below(4) > 0 || saved(book.source()));
                fixture.settle(book);
            }
            QVERIFY(saved(book.source()));
            const QStringList contents = contentsOf(book);
            const auto notes = liveNotesOf(book);
            for (qsizetype i = 0; i < contents.size(); i += 2) {
                if (const qsizetype was = first.indexOf(contents[i]);
                    was >= 0 && first[was + 1] == contents[i + 1])
                    QCOMPARE(fixture.scratch.read("book/" + contents[i]), files[contents[i]]);
            }
            fixture.restart();
            Book &again = fixture.reopen("book");
            QCOMPARE(contentsOf(again), contents);
            QCOMPARE(liveNotesOf(again).values(), notes.values());
            QCOMPARE(liveNotesOf(again).keys(), notes.keys());
        }
    }
};

STET_TEST(BinderTest)

} // namespace stet::test::tst_binder

#include "tst_binder.moc"
