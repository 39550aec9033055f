#include "support/sampleprojects.h"
#include "support/stetprocess.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

#include <QJsonArray>
#include <QTest>

namespace stet::test::tst_exchangecommands {

QString byPandoc(const StetProcess &stet, const QString &name, const QString &changes)
{
    return word::outputOf("pandoc", {"--track-changes=" + changes, "-t", "plain", stet.scratch.path(name)})
        .simplified();
}

class ExchangeCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aDamagedDatabaseMakesOnlyWhatNeedsItPartial_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<int>("status");
        QTest::newRow("notes") << QStringList{"export", "one.md", "-o", "one.docx", "--with-notes"} << 3;
        QTest::newRow("text") << QStringList{"export", "one.md", "-o", "one.docx"} << 0;
        QTest::newRow("dry run") << QStringList{"review", "one.md", "--dry-run"} << 0;
    }

    void aDamagedDatabaseMakesOnlyWhatNeedsItPartial()
    {
        QFETCH(const QStringList, command);
        QFETCH(const int, status);
        StetProcess stet;
        stet.scratch.write("one.md", "The sea was calm.\n");
        stet.scratch.writeAll("home", Files{{"stet.sqlite", QByteArray(4096, 'x')}});
        const Outcome outcome =
            stet.run(command.first() == u"review" ? command + stet.serverOptions() : command);
        QCOMPARE(outcome.exitCode, status);
        QVERIFY2(outcome.err.contains("damaged"), qUtf8Printable(outcome.err));
    }

    void importsAndExportsWithTheNotes()
    {
        StetProcess stet;
        stet.scratch.write("one.docx", word::editedChapter());
        const Outcome outcome = stet.run({"import", "one.docx", "-o", "one.md"});
        QCOMPARE(outcome.out + outcome.err,
                 "Imported “one.docx” as “one.md”. It brought 1 suggestion, 1 comment and 1 reply.\n");
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(stet.scratch.read("one.md"), "The sea was very calm. Nobody trusted it.\n");

        QCOMPARE(stet.run({"export", "one.md", "-o", "two.docx", "--with-notes", "--format", "json"})
                     .json()["notes"]
                     .toInt(),
                 2);
        QCOMPARE(byPandoc(stet, "two.docx", "accept"), "The sea was calm. Nobody trusted it.");
        const QJsonDocument back =
            stet.run({"import", "two.docx", "-o", "two.md", "--format", "json"}).json();
        QCOMPARE(back["notes"][1]["author"].toString(), "Ana Ruiz");
        QCOMPARE(back["notes"][1]["range_start"].toInt(), 23);
        QCOMPARE(back["threads"][0]["replies"][0]["text"].toString(), "Least of all.");

        QCOMPARE(stet.run({"export", "one.md", "-o", "clean.docx"}).exitCode, 0);
        QCOMPARE(byPandoc(stet, "clean.docx", "all"), "The sea was very calm. Nobody trusted it.");
    }

    void importsAProjectAsAFolderWithItsNotes()
    {
        StetProcess stet;
        sample::unpacked(stet.scratch, "Salt.scriv", sample::scrivener());
        const Outcome outcome = stet.run({"import", "Salt.scriv", "-o", "Salt"});
        QCOMPARE(outcome.out, "Imported “Salt.scriv” as “Salt”. The manuscript has 3 files. The folder also "
                              "holds 4 other documents. It brought 1 comment.\n");
        QVERIFY(outcome.err.contains("trash: “Old start”"));
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(stet.run({"export", "Salt/The-Ferry.md", "-o", "notes.md", "--notes-only"}).exitCode, 0);
        QVERIFY(stet.scratch.read("notes.md").contains("Or dawn?"));

        QCOMPARE(stet.run({"import", "Salt.scriv", "-o", "Salt", "--force"}).exitCode, 2);
        const QJsonDocument again =
            stet.run({"import", "Salt.scriv", "-o", "Again", "--format", "json"}).json();
        QCOMPARE(again["files"][1].toString(), "The-Ferry-2.md");
        QCOMPARE(again["notes"][0]["file"].toString(), "The-Ferry.md");
        QCOMPARE(again["notes"][0]["quote"].toString(), "at dusk");
    }

    void importsRichTextWhateverItIsCalled()
    {
        StetProcess stet;
        for (const QString &name : QStringList{"one.rtf", "two.doc"}) {
            stet.scratch.write(name, sample::rtf(R"(The {\i Mary} left.)"));
            QCOMPARE(stet.run({"import", name, "-o", name + ".md"}).exitCode, 0);
            QCOMPARE(stet.scratch.read(name + ".md"), "The *Mary* left.\n");
        }
    }

    void overwritesOnlyWithForce()
    {
        StetProcess stet;
        stet.scratch.write("one.docx", word::editedChapter());
        stet.scratch.write("one.md", "Mine.");
        QCOMPARE(stet.run({"import", "one.docx", "-o", "one.md"}).exitCode, 2);
        QCOMPARE(stet.run({"export", "one.md", "-o", "one.docx"}).exitCode, 2);
        QCOMPARE(stet.scratch.read("one.md"), "Mine.");
        QCOMPARE(
            stet.run({"import", "one.docx", "-o", "one.md", "--force", "--track-changes", "accept"}).exitCode,
            0);
        QCOMPARE(stet.scratch.read("one.md"), "The sea was calm. Nobody trusted it.\n");
    }

    void bringsACopyOntoADraftAndListsWhatHasNoPlace()
    {
        StetProcess stet;
        stet.scratch.write("copy.docx", word::editedChapter());
        stet.scratch.write("draft.md", "The sea was very calm. Gulls slept.");
        const Outcome outcome = stet.run({"import", "copy.docx", "--onto", "draft.md"});
        QCOMPARE(outcome.exitCode, 3);
        QVERIFY2(outcome.err.contains("Not placed: Ana Ruiz on “Nobody”. Not even <b>Ines</b>?"),
                 qUtf8Printable(outcome.err));
        QCOMPARE(stet.scratch.read("draft.md"), "The sea was very calm. Gulls slept.");
        QVERIFY(
            stet.run({"import", "copy.docx", "--onto", "draft.md"}).out.contains("all its notes already"));
    }

    void notesThatCannotBeStoredMakeAnImportPartial()
    {
        StetProcess stet;
        stet.scratch.write("home", "A file in the folder's place.");
        stet.scratch.write("copy.docx", word::editedChapter());
        stet.scratch.write("draft.md", "The sea was very calm. Nobody trusted it.");
        const Outcome outcome = stet.run({"import", "copy.docx", "--onto", "draft.md"});
        QVERIFY2(outcome.err.contains("cannot write its database"), qUtf8Printable(outcome.err));
        QCOMPARE(outcome.exitCode, 3);
    }

    void reviewsAWordFileAndItsNotesFollowIt()
    {
        StetProcess stet;
        const QByteArray original = word::file(
            word::paragraph(word::run("🌊 She saw the the ") + word::commented(0, word::run("boat."))),
            {{"Tom", "Whose?"}});
        stet.scratch.write("one.docx", original);
        const QJsonDocument review = stet.run({"review", "one.docx", "--provider", "builtin", "--advisors",
                                               "proofreader", "--format", "json"})
                                         .json();
        QCOMPARE(review["advisors"]["proofreader"]["suggestions"][0]["range_start"].toInt(), 10);
        QCOMPARE(stet.scratch.read("one.docx"), original);

        QCOMPARE(stet.run({"export", "one.docx", "-o", "marked.docx", "--with-notes"}).out,
                 "Exported “marked.docx”, with 2 open notes.\n");
        QCOMPARE(byPandoc(stet, "marked.docx", "accept"), "🌊 She saw the boat.");
        QCOMPARE(stet.run({"import", "one.docx", "-o", "one.md"}).exitCode, 0);
        QCOMPARE(stet.run({"export", "one.md", "-o", "report.md", "--notes-only"}).out,
                 "Exported “report.md”, with 2 open notes.\n");
    }

    void detailsAreKeptWithTheBookAndGoIntoItsExports()
    {
        StetProcess stet;
        stet.scratch.write("one.md", "---\ntitle: Salt\n---\n\n# One\n\nCalm.\n\n# Two\n\nRain.\n");
        QVERIFY(stet.run({"export", "one.md", "-o", "bare.epub"}).err.contains("Named no author"));
        QCOMPARE(stet.run({"details", "one.md", "--author", "Ines Vale", "--contact", "Hull", "--contact",
                           "v@example.org", "--language", "en_gb"})
                     .out,
                 "title: Salt\nauthor: Ines Vale\ncontact: Hull\ncontact: v@example.org\nlanguage: en-GB\n");

        const Outcome sent = stet.run({"export", "one.md", "-o", "one.pdf", "--submission", "novel",
                                       "--chapters", "2", "--pen-name", "Marsh"});
        QCOMPARE(sent.err, "");
        QCOMPARE(word::outputOf("pdftotext", {"-layout", stet.scratch.path("one.pdf"), "-"}).simplified(),
                 "Ines Vale about 4 words Hull v@example.org Salt by Marsh Marsh / Salt / 1 Two Rain.");
        QVERIFY(stet.run({"details", "one.md", "--format", "json"}).json()["pen_name"].isNull());

        for (const QString &wrong : QStringList{"--chapters=3", "--submission=poem", "--submission=novel",
                                                "--language=?", "--cover=one.md"})
            QCOMPARE(stet.run({"export", "one.md", "-o", "one.epub", wrong}).exitCode, 2);
        QVERIFY(!QFileInfo::exists(stet.scratch.path("one.epub")));
    }

    void aPictureWithoutAPathIsOnlyListed()
    {
        StetProcess stet;
        stet.scratch.write("one.md", "See ![the map]().");
        QCOMPARE(stet.run({"export", "one.md", "-o", "one.html"}).err,
                 "stet: Left out 1 image that could not be read.\n");
    }

    void makesAPdf()
    {
        StetProcess stet;
        stet.scratch.write("one.fountain", "INT. HOUSE - DAY\n\nRain. /* Cut? */");
        const Outcome outcome = stet.run({"export", "one.fountain", "-o", "one.PDF", "--paper", "letter"});
        QCOMPARE(outcome.err, "stet: Left out 1 hidden remark in the draft.\n");
        QCOMPARE(word::outputOf("pdftotext", {stet.scratch.path("one.PDF"), "-"}).simplified(),
                 "INT. HOUSE - DAY Rain.");
        QVERIFY(word::outputOf("pdfinfo", {stet.scratch.path("one.PDF")}).contains("612 x 792"));
    }

    void namesWhatIsWrongAndWritesNothing_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("no output") << "import one.docx" << "-o" << 2;
        QTest::newRow("missing") << "import gone.docx -o out.md" << "does not exist" << 2;
        QTest::newRow("old") << "import old.doc -o out.md" << "old .doc" << 2;
        QTest::newRow("old, to review") << "review old.doc" << "old .doc" << 2;
        QTest::newRow("onto itself") << "import one.docx -o one.docx --force" << "ends in .md" << 2;
        QTest::newRow("mode") << "import one.docx -o out.md --track-changes all" << "“all”" << 2;
        QTest::newRow("both") << "import one.docx -o out.md --onto one.md" << "--onto" << 2;
        QTest::newRow("no folder to import to")
            << "import one.docx -o gone/out.md" << "could not be saved" << 1;
        QTest::newRow("format") << "export one.md -o out.odt" << ".docx, .pdf" << 2;
        QTest::newRow("paper") << "export one.md -o out.pdf --paper a9" << "“a9”" << 2;
        QTest::newRow("over the draft")
            << "export one.md -o ./one.md --force --with-notes" << "draft itself" << 2;
        QTest::newRow("no folder to export to")
            << "export one.md -o gone/out.html" << "could not be saved" << 1;
    }

    void namesWhatIsWrongAndWritesNothing()
    {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        StetProcess stet;
        const QByteArray original = word::editedChapter();
        stet.scratch.write("one.docx", original);
        stet.scratch.write("old.doc", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");
        stet.scratch.write("one.md", "One.");
        const Outcome outcome = stet.run(command.split(u' '));
        QTEST(outcome.exitCode, "exitCode");
        QVERIFY2(outcome.err.contains(cause) && outcome.out.isEmpty(), qUtf8Printable(outcome.err));
        QCOMPARE(QDir(stet.scratch.path()).entryList(QDir::Files).size(), 3);
        QVERIFY(stet.scratch.read("one.docx") == original && stet.scratch.read("one.md") == "One.");
    }
};

STET_TEST(ExchangeCommandsTest)

} // namespace stet::test::tst_exchangecommands

#include "tst_exchangecommands.moc"
