#include "formats/drafts.h"
#include "formats/projects/importedbook.h"
#include "support/sampleprojects.h"
#include "support/testprogram.h"

#include <QDirIterator>

namespace stet::test::tst_projects {

using namespace sample;

QMap<QString, QByteArray> contentsOf(const QString &folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         each.hasNext();) {
        QFile file(each.next());
        files.insert(QDir(folder).relativeFilePath(file.fileName()),
                     file.open(QIODevice::ReadOnly) ? file.readAll() : "?");
    }
    return files;
}

ImportedBook bookOf(const ProjectParts &files)
{
    const Scratch scratch;
    const auto book = importProject(unpacked(scratch, "project", files), panelNames);
    if (!book)
        qFatal("%s", qUtf8Printable(book.error().fullText()));
    return *book;
}

QByteArray item(const QByteArray &handle, const QByteArray &parent, const QByteArray &kind,
                const QByteArray &name, const QByteArray &flags = "active='yes'")
{
    return "<item handle='" + handle + "' parent='" + parent + "' " + kind + "><name " + flags + '>' + name
           + "</name></item>";
}

const QByteArray novel = "type='ROOT' class='NOVEL'";
const QByteArray document = "type='FILE' layout='DOCUMENT'";

docx::Part novelWriterIndex(const QByteArray &items, const QByteArray &version = "1.5",
                            const QByteArray &project = {})
{
    return {"nwProject.nwx",
            "<novelWriterXML fileVersion='" + version + "'><project><name>Salt</name>" + project
                + "</project><settings><status><entry key='s'>Finished</entry><entry key='t'>With "
                  "Tom</entry></status>"
                  "<autoReplace><entry key='ship'>Mary</entry></autoReplace></settings><content>"
                + items + "</content></novelWriterXML>"};
}

class ProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void aScrivenerProjectBecomesAFolder_data()
    {
        QTest::addColumn<QString>("chosen");
        QTest::newRow("folder") << "Salt.scriv";
        QTest::newRow("index") << "Salt.scriv/Salt.scrivx";
        QTest::newRow("backup") << "Salt.bak.zip";
    }

    void aScrivenerProjectBecomesAFolder()
    {
        QFETCH(QString, chosen);
        const Scratch scratch;
        const auto original = contentsOf(unpacked(scratch, "Salt.scriv", scrivener()));
        ProjectParts zipped = scrivener();
        for (docx::Part &file : zipped)
            file.name.prepend("Salt.scriv/");
        scratch.write("Salt.bak.zip",
                      docx::pack(zipped << docx::Part{"__MACOSX/._Salt.scrivx", "x"}).value());

        QVERIFY(isProject(scratch.path(chosen)));
        QCOMPARE(checkProject(scratch.path(chosen)).value(), "Salt");
        ImportedBook book = importProject(scratch.path(chosen), panelNames).value();
        QVERIFY(saveBook(book, scratch.path("Salt")));
        const QMap<QString, QByteArray> expected{
            {"SUMMARY.md", "# Salt\n\n- [Part \\[One\\]]()\n  - [The Ferry](The-Ferry.md)\n  - [The "
                           "Ferry](The-Ferry-2.md)\n"
                           "- [Summary](Summary-2.md)\n"},
            {"The-Ferry.md", "---\nstatus: revised\nsynopsis: \"She leaves: for good.\"\n---\n\nThe *Mary* "
                             "left at dusk.\n\nInes waved.\n"},
            {"The-Ferry-2.md", "It came back.\n\n![](The-Ferry-2-images/image1.png)\n"},
            {"The-Ferry-2-images/image1.png", "PNG"},
            {"Summary-2.md", ""},
            {"Notes/The-Ferry.md", "Check the tides.\n"},
            {"Not-compiled/Cut-scene.md", "It sank.\n"},
            {"Research/Ines.md", "Forty, a pilot.\n"},
            {"Research/Map.png", "PNG"}};
        QCOMPARE(contentsOf(scratch.path("Salt")).keys(), expected.keys());
        QCOMPARE(contentsOf(scratch.path("Salt")).values(), expected.values());
        QCOMPARE(listed(book.files.first().draft.annotations), "Tom: [at dusk] Or dawn?");
        QVERIFY(book.files.first().draft.annotations.notes.first().standsIn(book.files.first().draft.text));
        QCOMPARE(book.losses.describe().size(), 2);
        QVERIFY(book.losses.describe()[0].contains("Old start")
                && book.losses.describe()[1].contains("Cut scene"));
        QCOMPARE(contentsOf(scratch.path("Salt.scriv")), original);
    }

    void scrivenersTagsBecomeWhatTheyMean_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("notes");
        const auto row = [](const char *name, const char *body, const QString &markdown,
                            const QString &notes = {}) {
            QTest::newRow(name) << QByteArray(body) << markdown << notes;
        };
        row("inline footnote", R"(Late.\{\\Scrv_fn=In {\i 1911}.\par Or so.\\end_Scrv_fn\} Go.)",
            "Late.[^1] Go.\n\n[^1]: In *1911*.\n\n    Or so.");
        row("linked footnote",
            "So {\\field{\\*\\fldinst HYPERLINK \"scrivcmt://F\"}{\\fldrslt very {\\b late}}}.",
            "So very **late**[^1].\n\n[^1]: At six.");
        row("annotation",
            R"(Late\{\\Scrv_annot \\color=\{\\R=1.0\\G=0.0\} \\text=How late?\\end_Scrv_annot\} again.)",
            "Late again.", "writer: [Late] How late?");
        row("a tag across runs", R"(<$Scr_{\b Cs::}0>Go<!$Scr_Cs::0>.<$ScrKeepWithNext>)", "Go.");
        row("styles", R"(<$Scr_Ps::1>Wait.\par<!$Scr_Ps::1>She did.\par<$Scr_H::2>Two<!$Scr_H::2>)",
            "> Wait.\n\nShe did.\n\n## Two");
        row("code", R"(<$Scr_Ps::2>a\par\par b<!$Scr_Ps::2>)", "```\na\n\nb\n```");
        row("scene breaks", R"(One.\par Two.\par Three.\par\par Four.\par #\par Five.)",
            "One.\n\nTwo.\n\nThree.\n\n* * *\n\nFour.\n\n* * *\n\nFive.");
        row("a link within the project",
            "{\\field{\\*\\fldinst HYPERLINK \"scrivlnk://B\"}{\\fldrslt See}} it.", "See it.");
        row("a missing picture", R"(One.\par\{$SCRImageLink[w:2]=/home/map.png\}\par Two.)", "One.\n\nTwo.");
        row("never closed", R"(Go.\{\\Scrv_fn=Now.)", "Go.[^1]\n\n[^1]: Now.");
    }

    void scrivenersTagsBecomeWhatTheyMean()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, markdown);
        ProjectParts files{
            scrivenerIndex(binderItem("D", "DraftFolder", "Draft", binderItem("A", "Text", "One"))),
            {"Files/styles.xml", "<Styles><Style ID='e' Name='Emphasis'/><Style ID='q' Name='Block "
                                 "Quote'/><Style ID='c' Name='Code Block'/></Styles>"},
            {"Files/Data/A/content.styles", "e,q,c"},
            {"Files/Data/A/content.rtf", rtf(body)}};
        if (body.contains("scrivcmt"))
            files.append({"Files/Data/A/content.comments", "<Comments><Comment ID='F' Footnote='Yes'>"
                                                               + rtf("At six.") + "</Comment></Comments>"});
        const Imported draft = bookOf(files).files.first().draft;
        QCOMPARE(draft.text, markdown + u'\n');
        QTEST(listed(draft.annotations), "notes");
    }

    void aNovelWriterProjectKeepsItsOrder_data()
    {
        QTest::addColumn<QByteArray>("version");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("header");
        QTest::newRow("1.5") << QByteArray("1.5") << "content/a.nwd"
                             << QByteArray("%%~name: One\n%%~kind: NOVEL/DOCUMENT\n");
        QTest::newRow("1.6") << QByteArray("1.6") << "content/a.md"
                             << QByteArray("+++\nname = \"One\"\n+++\n");
    }

    void aNovelWriterProjectKeepsItsOrder()
    {
        QFETCH(QByteArray, version);
        QFETCH(QString, file);
        QFETCH(QByteArray, header);
        const QByteArray items =
            item("n", "None", novel, "Novel") + item("a", "n", document, "One", "active='yes' status='s'")
            + item("f", "n", "type='FOLDER'", "Later") + item("c", "f", document, "Off", "active='no'")
            + item("d", "c", document, "Two", "active='yes' status='t'") + item("b", "a", document, "Scene")
            + item("p", "None", "type='ROOT' class='CHARACTER'", "People")
            + item("i", "p", "type='FILE' layout='NOTE'", "Ines")
            + item("t", "None", "type='ROOT' class='TRASH'", "Trash") + item("x", "t", document, "Old")
            + item("y", "z", document, "Ring") + item("z", "y", document, "Ring");
        const ImportedBook book =
            bookOf({novelWriterIndex(items, version, "<author>Ines Vale</author>"),
                    {file, header + "## One\n\n@pov: Ines\n%Synopsis: She leaves.\n\nGo.\n"}});
        QCOMPARE(book.summary,
                 "# Salt\n\n- [One](One.md)\n  - [Scene](Scene.md)\n- [Later]()\n  - [Two](Two.md)\n");
        QStringList paths;
        for (const ImportedBook::File &each : book.files)
            paths.append(each.path);
        QCOMPARE(paths.join(u' '), "One.md Scene.md Not-compiled/Off.md Two.md People/Ines.md "
                                   "Not-compiled/Ring.md Not-compiled/Ring/Ring.md");
        QCOMPARE(
            book.files[0].draft.text,
            "---\nauthor: Ines Vale\npov: Ines\nstatus: done\nsynopsis: She leaves.\n---\n\n## One\n\nGo.\n");
        QCOMPARE(book.files[3].draft.text, "---\nstage: With Tom\n---\n");
        QVERIFY(book.losses.contains(Loss::Trash) && book.losses.contains(Loss::Uncompiled));
    }

    void novelWritersMarkupBecomesMarkdown_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("notes");
        QTest::newRow("emphasis") << "A **bold _and_ brave** snake_case, H[sub]2[/sub]O and 2 * 3."
                                  << "A **bold *and* brave** snake_case, H<sub>2</sub>O and 2 \\* 3." << "";
        QTest::newRow("headings") << "#! Salt\n##! Prologue\nGo." << "# Salt\n\n## Prologue\n\nGo." << "";
        QTest::newRow("verse") << "Low[br]\nwater <<\n\n> Wait. <\n\n>> * * * <<"
                               << "Low\\\nwater\n\n> Wait.\n\n* * *" << "";
        QTest::newRow("footnote") << "Late.[footnote:k]\n\n%Footnote.k: At _six_."
                                  << "Late.[^1]\n\n[^1]: At *six*." << "";
        QTest::newRow("replacement") << "The <ship>, <other>." << "The Mary, \\<other>." << "";
        QTest::newRow("comments") << "Go.\n\n% Too soon?\nShe went home.\n%~Cut this."
                                  << "Go.\n\nShe went home."
                                  << "writer: [She] Too soon?\nwriter: [She] Cut this.";
    }

    void novelWritersMarkupBecomesMarkdown()
    {
        QFETCH(QString, source);
        QFETCH(QString, markdown);
        const Imported draft =
            bookOf({novelWriterIndex(item("n", "None", novel, "Novel") + item("a", "n", document, "One")),
                    {"content/a.nwd", source.toUtf8()}})
                .files.first()
                .draft;
        QCOMPARE(draft.text, markdown + u'\n');
        QTEST(listed(draft.annotations), "notes");
    }

    void namesWhatIsWrongWithAProject_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no index") << "a.txt" << QByteArray() << "no Scrivener or novelWriter";
        QTest::newRow("damaged") << "a.scrivx" << QByteArray("<ScrivenerProject>\n<Binder>") << "line 2";
        QTest::newRow("Scrivener 2") << "a.scrivx" << scrivenerIndex("<a/>").bytes.replace("2.0", "1.5")
                                     << "Scrivener 3";
        QTest::newRow("deep") << "a.scrivx" << QByteArray("<a>").repeated(1000) << "256 levels";
        QTest::newRow("many") << "a.scrivx"
                              << scrivenerIndex(binderItem("A", "Folder", "A").repeated(5001)).bytes
                              << "documents";
        QTest::newRow("newer") << "nwProject.nwx" << novelWriterIndex({}, "2.0").bytes << "“2.0”";
    }

    void namesWhatIsWrongWithAProject()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Scratch scratch;
        const auto book = importProject(unpacked(scratch, "project", {{name, bytes}}));
        QVERIFY(!book);
        QVERIFY2(book.error().fullText().contains(cause), qUtf8Printable(book.error().fullText()));
    }

    void listsWhatItCannotReadAndReadsNothingOutsideTheProject()
    {
        const Scratch scratch;
        const QByteArray texts = binderItem("../../../outside", "Text", "../Up")
                                 + binderItem("B", "Text", "Bad") + binderItem("C", "Text", "Good")
                                 + binderItem("M", "PDF", "Gone", {}, "<FileExtension>pdf</FileExtension>");
        scratch.write("outside/content.rtf", rtf("Private."));
        const QString project = unpacked(scratch, "Salt.scriv",
                                         {scrivenerIndex(binderItem("D", "DraftFolder", "Draft", texts)),
                                          {"Files/Data/B/content.rtf", "Not rich."},
                                          {"Files/Data/C/content.rtf", rtf("Go.")}});
        ImportedBook book = importProject(project).value();
        QVERIFY(saveBook(book, scratch.path("Salt")));
        QCOMPARE(contentsOf(scratch.path("Salt")).keys(),
                 QStringList({"Bad.md", "Good.md", "SUMMARY.md", "Up.md"}));
        QCOMPARE(scratch.read("Salt/Up.md") + scratch.read("Salt/Good.md"), "Go.\n");
        QVERIFY(book.losses.omitsContent());
        QVERIFY(book.losses.describe().first().contains("3 files"));
    }

    void writesOnlyIntoANewOrEmptyFolder()
    {
        const Scratch scratch;
        ImportedBook book = importProject(unpacked(scratch, "Salt.scriv", scrivener())).value();
        scratch.write("Mine/SUMMARY.md", "Mine.");
        const auto before = contentsOf(scratch.path());
        for (const QString &folder :
             QStringList{"Mine", "Mine/SUMMARY.md", "Salt.scriv/Book", "Nowhere/Book"})
            QVERIFY2(!saveBook(book, scratch.path(folder)), qPrintable(folder));
        QCOMPARE(contentsOf(scratch.path()), before);
        QVERIFY(QDir(scratch.path()).mkdir("Empty"));
        QVERIFY(saveBook(book, scratch.path("Empty/")));
        QCOMPARE(scratch.read("Empty/Research/Ines.md"), "Forty, a pilot.\n");
    }
};

STET_TEST(ProjectsTest)

} // namespace stet::test::tst_projects

#include "tst_projects.moc"
