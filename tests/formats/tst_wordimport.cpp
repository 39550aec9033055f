#include "formats/drafts.h"
#include "support/scratch.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

namespace stet::test::tst_wordimport {

using namespace word;

QString item(const QString &text, int list, int level = 0)
{
    return paragraph(
        run(text),
        QString("<w:numPr><w:ilvl w:val='%1'/><w:numId w:val='%2'/></w:numPr>").arg(level).arg(list));
}

QString tableRow(const QStringList &cells)
{
    return "<w:tr><w:tc>" + cells.join("</w:tc><w:tc>") + "</w:tc></w:tr>";
}

QString picture(const QString &id, const QString &description)
{
    return "<w:r><w:drawing><a:docPr descr='" + description + "'/><a:blip r:embed='" + id
           + "'/></w:drawing></w:r>";
}

/// With styles, lists, a footnote, a header, a link and a picture for the body to use.
QByteArray furnished(const QString &body)
{
    const auto list = [](int id, const QString &format, const QString &label) {
        return QString("<w:abstractNum w:abstractNumId='%1'><w:lvl w:ilvl='0'><w:numFmt "
                       "w:val='%2'/><w:lvlText w:val='%3'/></w:lvl>"
                       "<w:lvl w:ilvl='1'><w:numFmt w:val='bullet'/></w:lvl></w:abstractNum><w:num "
                       "w:numId='%1'><w:abstractNumId w:val='%1'/></w:num>")
            .arg(QString::number(id), format, label);
    };
    const bool hasFootnote = body.contains("footnoteReference");
    return file(
        body, {},
        {part("styles.xml", "w:styles",
              "<w:style w:styleId='berschrift2'><w:name w:val='heading 2'/></w:style>"
              "<w:style w:styleId='Kapitel'><w:name w:val='Kapitel'/><w:basedOn "
              "w:val='berschrift2'/></w:style>"
              "<w:style w:styleId='Ship'><w:name w:val='Ship'/><w:rPr><w:i/></w:rPr></w:style>"
              "<w:style w:styleId='Aside'><w:rPr><w:vanish/></w:rPr></w:style>"
              "<w:style w:styleId='Query'><w:basedOn w:val='Aside'/></w:style>"
              "<w:style w:styleId='Greek'><w:rPr><w:rFonts w:ascii='Symbol'/></w:rPr></w:style>"),
         part("numbering.xml", "w:numbering",
              list(1, "decimal", "%1.") + list(2, "upperRoman", "Chapter %1") + list(3, "lowerLetter", "%1)")
                  + list(4, "decimal", "%1.")),
         part("footnotes.xml", "w:footnotes",
              hasFootnote ? "<w:footnote w:id='7'>" + line("In 1911.") + line("Or so.") + "</w:footnote>"
                          : QString()),
         part("_rels/document.xml.rels", "Relationships",
              "<Relationship Id='inn' Type='x/hyperlink' Target='https://inn.example/a (b)' "
              "TargetMode='External'/>"
              "<Relationship Id='map' Type='x/image' Target='media/../media/Map.PNG'/>"),
         {"word/media/map.png", tinyPng()}});
}

class WordImportTest : public QObject {
    Q_OBJECT

private slots:
    void writesMarkdown_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("markdown");
        QTest::newRow("headings") << line("Salt", "Title") + line("One", "berschrift2")
                                         + line("Two", "Kapitel")
                                         + paragraph(run("Deep"), "<w:outlineLvl w:val='2'/>")
                                  << "# Salt\n\n## One\n\n## Two\n\n### Deep";
        QTest::newRow("emphasis") << paragraph(run("The ") + run("Mary ", "<w:rStyle w:val='Ship'/>")
                                               + run("sank", "<w:b/>") + run(" fast", "<w:b w:val='0'/>")
                                               + run(" here", "<w:strike/>"))
                                  << "The *Mary* **sank** fast ~~here~~";
        QTest::newRow("a word in many runs")
            << paragraph(run("ca", "<w:i/>") + "<w:proofErr/>" + run("lm", "<w:i/><w:lang w:val='en'/>"))
            << "*calm*";
        QTest::newRow("lists") << item("Rope", 1) + item("Tarred", 1, 1) + item("Salt", 1)
                               << "1. Rope\n   - Tarred\n2. Salt";
        QTest::newRow("a list that starts again")
            << item("Rope", 1) + item("Tar", 1) + paragraph(run("Then:"), "<w:ind w:left='720'/>")
                   + item("Sail", 4) + item("Oar", 1)
            << "1. Rope\n2. Tar\n\n   Then:\n\n1) Sail\n\n3. Oar";
        QTest::newRow("a list in a table")
            << "<w:tbl>" + tableRow({item("Rope", 1) + item("Tar", 1)}) + "</w:tbl>"
            << "| 1. Rope <br>2. Tar |\n| --- |";
        QTest::newRow("symbol fonts")
            << paragraph(run("5 ") + "<w:r><w:sym w:font='Symbol' w:char='F06D'/></w:r>" + run("g ")
                         + "<w:r><w:sym w:font='Wingdings' w:char='F0E0'/></w:r>" + run(" 5 ")
                         + run("m", "<w:rFonts w:ascii='Symbol'/>") + run("g, ")
                         + run("a\uF062", "<w:rStyle w:val='Greek'/>"))
            << "5 μg → 5 μg, αβ";
        QTest::newRow("an empty paragraph in prose")
            << line("She slept.") + line("It rained.") + paragraph({}) + line("He came.")
            << "She slept.\n\nIt rained.\n\n* * *\n\nHe came.";
        QTest::newRow("an empty paragraph after each")
            << QStringList{line("One."), line("Two."), line("Three."), line(" ") + line("Four.")}.join(
                   paragraph({}))
            << "One.\n\nTwo.\n\nThree.\n\n* * *\n\nFour.";
        QTest::newRow("empty paragraphs around a title")
            << QStringList{line("End."), line("Chapter Two"), line("Next.")}.join(paragraph({}))
            << "End.\n\nChapter Two\n\nNext.";
        QTest::newRow("numbered chapters")
            << item("Ebb", 2) + item("Flood", 2) << "Chapter I Ebb\n\nChapter II Flood";
        QTest::newRow("quotations") << line("She read:") + line("Wait.", "Quote") + line("Then:")
                                           + paragraph(run("Go."), "<w:ind w:left='720'/>")
                                    << "She read:\n\n> Wait.\n\nThen:\n\n> Go.";
        QTest::newRow("link") << paragraph("<w:hyperlink r:id='inn'>"
                                           + run("the inn", "<w:u w:val='single'/>") + "</w:hyperlink>")
                              << "[the inn](https://inn.example/a%20%28b%29)";
        QTest::newRow("link as a field")
            << paragraph("<w:r><w:fldChar w:fldCharType='begin'/><w:instrText> HYPERLINK "
                         "\"https://a.example\" </w:instrText><w:fldChar w:fldCharType='separate'/></w:r>"
                         + run("here") + "<w:r><w:fldChar w:fldCharType='end'/></w:r>" + run(" only"))
            << "[here](https://a.example) only";
        QTest::newRow("footnote") << paragraph(run("Late") + "<w:r><w:footnoteReference w:id='7'/></w:r>")
                                  << "Late[^1]\n\n[^1]: In 1911.\n\n    Or so.";
        QTest::newRow("table") << "<w:tbl>" + tableRow({line("Boat"), line("a|b")})
                                      + tableRow({line("Mary") + line("Jane"), paragraph({})}) + "</w:tbl>"
                               << "| Boat | a\\|b |\n| --- | --- |\n| Mary <br>Jane | |";
        QTest::newRow("line break") << paragraph(run("One") + "<w:r><w:br/></w:r>" + run("- two"))
                                    << "One\\\n\\- two";
        QTest::newRow("scene break") << line("End.") + paragraph(run("#"), "<w:jc w:val='center'/>")
                                            + line("Next.")
                                     << "End.\n\n* * *\n\nNext.";
        QTest::newRow("content control") << "<w:sdt><w:sdtPr><w:alias w:val='x'/></w:sdtPr><w:sdtContent>"
                                                + line("Inside") + "</w:sdtContent></w:sdt>"
                                         << "Inside";
        QTest::newRow("looks like Markdown")
            << line("# 1 *fan* of [it](x) <b> &amp; snake_case _x_") + line("1984. A year") + line("> no")
            << "\\# 1 \\*fan\\* of \\[it\\](x) \\<b> \\&amp; snake_case \\_x\\_\n\n1984\\. A year\n\n\\> no";
    }

    void writesMarkdown()
    {
        QFETCH(QString, body);
        QFETCH(QString, markdown);
        const Imported draft = imported(furnished(body));
        QCOMPARE(draft.text, markdown + u'\n');
        QCOMPARE(draft.losses.describe(), QStringList());
    }

    void numbersStartAgainBelowEachBullet()
    {
        const docx::Part numbering =
            part("numbering.xml", "w:numbering",
                 "<w:abstractNum w:abstractNumId='1'><w:lvl w:ilvl='0'><w:numFmt w:val='bullet'/></w:lvl>"
                 "<w:lvl w:ilvl='1'><w:numFmt w:val='decimal'/></w:lvl></w:abstractNum>"
                 "<w:num w:numId='1'><w:abstractNumId w:val='1'/></w:num>");
        const QString body = item("Rope", 1) + item("Tar", 1, 1) + item("Salt", 1) + item("Dry", 1, 1);
        QCOMPARE(imported(file(body, {}, {numbering})).text, "- Rope\n  1. Tar\n- Salt\n  1. Dry\n");
    }

    void savesImagesInAFolderOfItsOwn()
    {
        const Scratch scratch;
        QVERIFY(QDir(scratch.path()).mkdir("Low-Water-images"));
        const QString target = scratch.path("Low Water.md");
        const Imported draft =
            importDocx(furnished(paragraph(picture("map", "The [bay]") + picture("map", {}))),
                       {.imageFolder = newImageFolderFor(target)})
                .value();
        QCOMPARE(draft.text,
                 "![The \\[bay\\]](Low-Water-images-2/image1.png)![](Low-Water-images-2/image1.png)\n");
        QVERIFY(saveImages(draft, target));
        QCOMPARE(scratch.read("Low-Water-images-2/image1.png"), tinyPng());
    }

    void listsWhatItCannotCarry_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("kept");
        QTest::addColumn<QString>("told");
        QTest::addColumn<bool>("omits");
        QTest::newRow("chart") << paragraph(run("See")
                                            + "<w:r><w:drawing><a:docPr descr='Tides'/></w:drawing></w:r>")
                               << "See" << "embedded object: “Tides”" << true;
        QTest::newRow("missing picture")
            << paragraph(picture("gone", "A gull")) << "A gull" << "1 image that could not be read" << true;
        QTest::newRow("text box") << paragraph(run("Main") + "<w:r><w:pict><w:txbxContent>" + line("Aside")
                                               + "</w:txbxContent></w:pict></w:r>")
                                  << "Main\n\nAside" << "text box" << false;
        QTest::newRow("hidden text") << paragraph(run("Go") + run("Secret", "<w:vanish/>")) << "Go"
                                     << "Left out hidden text: “Secret”" << false;
        QTest::newRow("hidden by styles")
            << paragraph(run("Go.") + run("Ask Pia", "<w:rStyle w:val='Query'/>")) + line("Cut?", "Aside")
                   + paragraph(run("Stay.", "<w:vanish w:val='0'/>"), "<w:pStyle w:val='Aside'/>")
            << "Go.\n\nStay." << "“Ask Pia”, “Cut?”" << false;
        QTest::newRow("a hidden footnote")
            << paragraph(run("Go") + "<w:r><w:rPr><w:vanish/></w:rPr><w:footnoteReference w:id='7'/></w:r>")
            << "Go" << "In 1911." << false;
        QTest::newRow("an unknown symbol")
            << paragraph(run("a", "<w:rFonts w:ascii='Webdings'/>")) << "\uF061" << "“Webdings”" << true;
        QTest::newRow("equation") << paragraph("<a:oMath><a:r><a:t>x=1</a:t></a:r></a:oMath>") << "x=1"
                                  << "1 equation" << false;
        const auto code = [](const QString &runs) {
            return paragraph(runs, "<w:pStyle w:val='SourceCode'/>");
        };
        QTest::newRow("footnote in code")
            << code(run("a")) + code(run("b *c*") + "<w:r><w:footnoteReference w:id='7'/></w:r>")
                   + code(run("d"))
            << "```\na\n```\n\n`b *c*`[^1]\n\n```\nd\n```\n\n[^1]: In 1911.\n\n    Or so."
            << "pictures or links: “b *c*”" << false;
        QTest::newRow("picture in code")
            << code(run("See ") + picture("map", "Bay")) << "`See` ![Bay](images/image1.png)"
            << "paragraphs of code" << false;
        QTest::newRow("link in code")
            << code("<w:hyperlink r:id='inn'>" + run("inn") + "</w:hyperlink>")
            << "[`inn`](https://inn.example/a%20%28b%29)" << "paragraphs of code" << false;
        QTest::newRow("letters") << item("First", 3) << "1. First" << "letters or Roman" << false;
        QTest::newRow("retracted") << paragraph(run("Yes")
                                                + tracked("ins", tracked("del", run("maybe"), "Tom")))
                                   << "Yes" << "deleted again: “maybe”" << false;
    }

    void listsWhatItCannotCarry()
    {
        QFETCH(QString, body);
        QFETCH(QString, kept);
        QFETCH(QString, told);
        const Imported draft = imported(furnished(body));
        QCOMPARE(draft.text, kept + u'\n');
        QVERIFY2(draft.losses.describe().join(u'\n').contains(told),
                 qUtf8Printable(draft.losses.describe().join(u'\n')));
        QTEST(draft.losses.omitsContent(), "omits");
    }

    void makesSuggestionsOfTrackedChanges_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("notes");
        QTest::newRow("replacement") << paragraph(run("🌊 She saw ") + tracked("del", run("teh"))
                                                  + tracked("ins", run("the")) + run(" boat."))
                                     << "🌊 She saw teh boat." << "🌊 She saw the boat."
                                     << "Ana Ruiz: [teh] → [the]";
        QTest::newRow("two editors") << paragraph(tracked("ins", run("So ")) + run("it went on")
                                                  + tracked("ins", run("!"), "Tom"))
                                     << "it went on" << "So it went on!"
                                     << "Ana Ruiz: [it] → [So it]\nTom: [on] → [on!]";
        QTest::newRow("split") << paragraph(run("One.") + tracked("del", run(" ")), trackedMark("ins"))
                                      + line("Two.")
                               << "One. Two."
                               << "One.\n\nTwo." << "Ana Ruiz: [One. ] → [One.\n\n]";
        QTest::newRow("new italics") << paragraph(
            run("The ") + run("Mary", "<w:i/><w:rPrChange w:author='Tom'><w:rPr/></w:rPrChange>"))
                                     << "The Mary" << "The *Mary*" << "Tom: [Mary] → [*Mary*]";
        QTest::newRow("move") << paragraph(tracked("moveFrom", run("Rain fell. ")) + run("He waited.")
                                           + tracked("moveTo", run(" Rain fell.")))
                              << "Rain fell. He waited." << "He waited. Rain fell."
                              << "Ana Ruiz: [Rain fell. ] → [] Moved from here to another place.\nAna Ruiz: "
                                 "[waited.] → [waited. Rain fell.] Moved here from another place.";
    }

    void makesSuggestionsOfTrackedChanges()
    {
        QFETCH(QString, body);
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Imported draft = imported(file(body));
        QCOMPARE(draft.text, before + u'\n');
        QTEST(listed(draft.annotations), "notes");
        QCOMPARE(withAllAccepted(draft.text, draft.annotations.notes), after + u'\n');
        QCOMPARE(imported(file(body), TrackedChanges::Accept).text, after + u'\n');
        const Imported rejected = imported(file(body), TrackedChanges::Reject);
        QCOMPARE(rejected.text, draft.text);
        QVERIFY(rejected.annotations.notes.isEmpty());
    }

    void aChangeAtASceneBreakLosesNoWords_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("break added") << paragraph(run("End."), trackedMark("ins"))
                                            + paragraph(tracked("ins", run("* * *")))
                                     << "End." << "End.\n\n* * *";
        QTest::newRow("break added to a quotation")
            << paragraph(run("End."), "<w:pStyle w:val='Quote'/>" + trackedMark("ins"))
                   + paragraph(tracked("ins", run("#")), "<w:jc w:val='center'/>")
            << "> End." << "> End.\n\n* * *";
        QTest::newRow("break joined to the words above")
            << paragraph(run("End."), trackedMark("del")) + line("* * *") << "End.\n\n* * *"
            << "End.\\* \\* \\*";
        QTest::newRow("words added below")
            << paragraph(run("* * *"), trackedMark("ins")) + paragraph(tracked("ins", run("New."))) << "* * *"
            << "* * *\n\nNew.";
        QTest::newRow("ornament centred")
            << paragraph(run("#"), "<w:jc w:val='center'/><w:pPrChange w:author='Tom'><w:pPr/></w:pPrChange>")
            << "\\#" << "* * *";
    }

    void aChangeAtASceneBreakLosesNoWords()
    {
        QFETCH(QString, body);
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Imported draft = imported(file(line("First.") + body + line("Last.")));
        QCOMPARE(draft.text, "First.\n\n" + before + "\n\nLast.\n");
        QCOMPARE(withAllAccepted(draft.text, draft.annotations.notes), "First.\n\n" + after + "\n\nLast.\n");
    }

    void makesNotesOfComments()
    {
        const Imported draft = imported(file(paragraph(commented(0, run("The ") + run("sea", "<w:i/>"))
                                                       + run(" was ") + commented(3, run("calm")) + run(".")),
                                             {{"Ana Ruiz", "Which sea?"},
                                              {"Tom", "The *North* Sea.", 0},
                                              {"Ines Vale", "Yes.", 1},
                                              {"", "Mended.", -1, true},
                                              {"Tom", "In general."}}));
        QCOMPARE(listed(draft.annotations), "Ana Ruiz: [The *sea] Which sea?\n  Tom to Ana Ruiz: The *North* "
                                            "Sea.\n  writer to Ana Ruiz: Yes.\n"
                                            "Unknown author: [calm] Mended.\nTom: lost [] In general.");
        QCOMPARE(draft.annotations.notes[0].source, Source::Person);
        QCOMPARE(draft.annotations.notes[1].state, NoteState::Done);
    }

    void readsWhatOtherProgramsWrite()
    {
        const Scratch scratch;
        const QString markdown =
            "# Salt\n\nShe *waited*[^1] at [the inn](https://inn.example/).\n\n> Not yet.\n\n- Rope\n- "
            "Tar\n\n| A | B |\n| --- | --- |\n| 1 | 2 |\n\n[^1]: In 1911.\n";
        outputOf("pandoc", {scratch.write("in.md", markdown.toUtf8()), "-o", scratch.path("pandoc.docx")});
        QCOMPARE(imported(scratch.read("pandoc.docx")).text, markdown);
    }
};

STET_TEST(WordImportTest)

} // namespace stet::test::tst_wordimport

#include "tst_wordimport.moc"
