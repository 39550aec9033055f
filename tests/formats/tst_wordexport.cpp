#include "formats/drafts.h"
#include "support/scratch.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

namespace stet::test::tst_wordexport {

const QString chapter = "# Salt\n\n## The Ferry\n\nThe sea was very, very calm, like a thing told to wait. "
                        "It was *realy* late[^1] at [the inn](https://inn.example/).\n\n"
                        "> He proceeded to make his way down. R&D \\<b> 🌊 stayed.\n\n1. Rope\n   - "
                        "Tarred\n2. Salt\n\n| Boat | Tons |\n| --- | --- |\n| Mary | forty |\n\n"
                        "* * *\n\nShe held out her hand.\n\n[^1]: In teh year 1911.\n";

/// Of the two notes on "very, very calm", only the major one can be tracked.
Typescript reviewed()
{
    QList<Note> notes{remarkOn(chapter, "very, very calm", "calm", "The doubled word slows you."),
                      remarkOn(chapter, "very calm, like a thing", "still, like a dog",
                               "Be <concrete> & brief.", "skeptic"),
                      remarkOn(chapter, "realy", "really", "Spelling.", "proofreader"),
                      remarkOn(chapter, "proceeded to make his way", "came", "Wordy."),
                      remarkOn(chapter, "forty", "fifty", "Check the ledger.", "Ana Ruiz"),
                      remarkOn(chapter, "her hand", {}, "Which one?\nLeft?", theWriter),
                      remarkOn(chapter, "teh", "the", "A slip.", "proofreader"),
                      {.author = "skeptic", .reason = "Who is he?", .words = "the pilot"}};
    notes[0].severity = Severity::Major;
    notes[2].source = Source::Builtin;
    const Thread quarrel{
        .noteIds = {notes[0].id, notes[1].id},
        .replies = {{"skeptic", "line_editor", Stance::Disagree, "It sets the mood."},
                    {theWriter, "skeptic", {}, "I like it too.", Source::Person},
                    {"line_editor", theWriter, {}, "Once is enough.", Source::Model, Verdict::Hold}}};
    return draftWith(chapter, {notes, {quarrel}});
}

QString trackedApplied()
{
    QList<Note> notes = reviewed().annotations.notes;
    notes.remove(1);
    return withAllAccepted(chapter, notes);
}

/// Word's lists are neither tight nor loose.
const QRegularExpression looseItem(R"(\n\n(?= *(-|\d\.) ))");

class WordExportTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString byPandoc(const QByteArray &bytes, const QString &changes,
                                   const QString &format = "gfm") const
    {
        return word::outputOf("pandoc", {"--track-changes=" + changes, "--wrap=none", "-t", format,
                                         m_scratch.write("out.docx", bytes)})
            .replace(looseItem, "\n");
    }

    /// As pandoc writes it, and with a scene break as a manuscript has it.
    [[nodiscard]] QString inPandocsHand(QString markdown) const
    {
        return word::outputOf("pandoc", {"--wrap=none", "-f", "gfm+footnotes", "-t", "gfm",
                                         m_scratch.write("in.md", markdown.replace("* * *", "\\#").toUtf8())})
            .replace(looseItem, "\n");
    }

    Scratch m_scratch;

private slots:
    void pandocReadsTheDraftAndTheSuggestions()
    {
        const QByteArray bytes = exported(reviewed());
        QCOMPARE(byPandoc(bytes, "reject"), inPandocsHand(chapter));
        QCOMPARE(byPandoc(bytes, "accept"), inPandocsHand(trackedApplied()));
    }

    void pandocReadsEveryComment()
    {
        const Typescript draft = reviewed();
        const QString all = byPandoc(exported(draft), "all", "html");
        QStringList wanted{"Disagrees with Line Editor: It sets the mood.",
                           "To Skeptic: I like it too.",
                           "Holds to the note: Once is enough.",
                           "Suggests: “still, like a dog”",
                           "author=\"Line Editor (AI)\"",
                           "author=\"Proofreader (built-in check)\"",
                           "author=\"Ana Ruiz\"",
                           "author=\"Ines Vale\""};
        for (const Note &note : draft.annotations.notes)
            wanted += note.reason.toHtmlEscaped().split(u'\n');
        for (const QString &words : std::as_const(wanted))
            QVERIFY2(all.contains(words), qUtf8Printable(words + " in " + all));
        QCOMPARE(all.count("comment-start"), 11);
    }

    void aCleanCopyHoldsNothingOfTheReview()
    {
        Typescript draft = reviewed();
        draft.text += "\nEnd.<!-- Ask Tom. -->\n";
        const Exported clean = exportDraft(draft, {}).value();
        QCOMPARE(byPandoc(clean.bytes, "all"), inPandocsHand(chapter + "\nEnd.\n"));
        QVERIFY(clean.losses.contains(Loss::Aside));
    }

    void aPrivateRemarkIsLeftOutOrListed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("printed");
        QTest::addColumn<QString>("told");
        QTest::newRow("over a line") << "One.<!-- Ask.\nTom. --> Two.\n"
                                     << "One. Two.\n"
                                     << "1 hidden remark in the draft: “<!-- Ask. Tom. -->”";
        QTest::newRow("over paragraphs") << "One<!-- Ask\n\n## Tom\n\n* * *\n\nnow --> two.\n\nEnd.\n"
                                         << "One two.\n\nEnd.\n"
                                         << "1 hidden remark";
        QTest::newRow("one after another") << "One<!-- a\n\nb --> two<!-- c\n\nd -->.\n"
                                           << "One two.\n"
                                           << "2 hidden remarks";
        QTest::newRow("never closed") << "One <!-- Ask\n\nTwo.<!-- Tom -->\n"
                                      << "One \\<!-- Ask\n\nTwo.\n"
                                      << "never closed: “<!-- Ask”";
        QTest::newRow("opened in code") << "```\n<!--\n```\n\nOne --> two.\n"
                                        << "```\n<!--\n```\n\nOne --> two.\n"
                                        << "";
    }

    void aPrivateRemarkIsLeftOutOrListed()
    {
        QFETCH(QString, text);
        QFETCH(QString, told);
        const Exported result = exportDraft(draftWith(text), {}).value();
        QTEST(imported(result.bytes).text, "printed");
        const QString losses = result.losses.describe().join(u'\n');
        QVERIFY2(told.isEmpty() ? losses.isEmpty() : losses.contains(told), qUtf8Printable(losses));
    }

    void aTableStaysATable_data()
    {
        QTest::addColumn<QString>("table");
        QTest::newRow("short rule") << "| Boat | Tons |\n|-|-|\n| Mary | forty |\n";
        QTest::newRow("aligned") << "| Boat | Tons |\n| :- | -: |\n| Mary | forty |\n";
        QTest::newRow("long rule") << "| Boat | Tons |\n|--------------|--------------|\n| Mary | forty |\n";
        QTest::newRow("no outer bars") << "Boat | Tons\n-|-\nMary | forty\n";
        QTest::newRow("more cells than the rule has") << "| Boat | Tons |\n|---|\n| Mary | forty |\n";
    }

    void aTableStaysATable()
    {
        QFETCH(QString, table);
        const QString text = "She read.\n\n" + table + "\nThat was all.\n";
        const Imported back =
            imported(exported(draftWith(text, {{remarkOn(text, "forty", "fifty", "Check.")}})));
        QCOMPARE(back.text,
                 "She read.\n\n| Boat | Tons |\n| --- | --- |\n| Mary | forty |\n\nThat was all.\n");
        QCOMPARE(listed(back.annotations), "line_editor: [forty] → [fifty] Check.");
    }

    void settledNotesStayBehind()
    {
        Typescript draft = reviewed();
        for (Note &note : draft.annotations.notes)
            note.state = note.words == u"realy" ? NoteState::Open : NoteState::Dismissed;
        QCOMPARE(listed(imported(exported(draft)).annotations), "proofreader: [realy] → [really] Spelling.");
    }

    void importGivesBackTextNotesAuthorsAndThreads()
    {
        const Typescript draft = reviewed();
        const Imported back = imported(exported(draft));
        QCOMPARE(back.text, chapter);
        QCOMPARE(listed(back.annotations), listed(draft.annotations));
        for (qsizetype i = 0; const Note &note : back.annotations.notes) {
            QCOMPARE(note.source, draft.annotations.notes[i].source);
            QCOMPARE(note.severity, draft.annotations.notes[i++].severity);
        }
        QCOMPARE(back.annotations.threads.first().replies, draft.annotations.threads.first().replies);
    }

    void theReviewComesBackInAnotherLanguage_data()
    {
        QTest::addColumn<QString>("out");
        QTest::addColumn<QString>("in");
        QTest::newRow("German to English") << "de" << "en";
        QTest::newRow("English to Spanish") << "en" << "es";
        QTest::newRow("Spanish to German") << "es" << "de";
    }

    void theReviewComesBackInAnotherLanguage()
    {
        QFETCH(QString, out);
        QFETCH(QString, in);
        const Typescript draft = reviewed();
        const QByteArray bytes = inLanguage(out, [&] { return exported(draft); });
        const Annotations back = inLanguage(in, [&] { return imported(bytes).annotations; });
        QCOMPARE(listed(back), listed(draft.annotations));
        for (qsizetype i = 0; const Note &note : back.notes) {
            QCOMPARE(note.source, draft.annotations.notes[i].source);
            QCOMPARE(note.severity, draft.annotations.notes[i++].severity);
        }
        QCOMPARE(back.threads.first().replies, draft.annotations.threads.first().replies);
    }

    void libreOfficeKeepsTheReviewWhenItSavesTheFile()
    {
        const Typescript draft = reviewed();
        word::outputOf("soffice",
                       {"-env:UserInstallation=" + QUrl::fromLocalFile(m_scratch.path("profile")).toString(),
                        "--headless", "--convert-to", "docx:MS Word 2007 XML", "--outdir",
                        m_scratch.path("saved"), m_scratch.write("review.docx", exported(draft))});
        const Imported back = imported(m_scratch.read("saved/review.docx"));
        QCOMPARE(back.text, chapter);
        QCOMPARE(imported(m_scratch.read("saved/review.docx"), TrackedChanges::Accept).text,
                 trackedApplied());
        QCOMPARE(back.annotations.threads.first().replies, draft.annotations.threads.first().replies);
        for (const Note &note : draft.annotations.notes)
            QVERIFY2(listed(back.annotations).contains(listed({{note}})),
                     qUtf8Printable(listed(back.annotations)));
    }

    void anEditorsInsertionThreadAndJoinSurviveBothWays()
    {
        using namespace word;
        const Imported first = imported(
            file(paragraph(run("She waited") + commented(0, commented(1, tracked("ins", run(" all night"))))
                               + run(". "),
                           trackedMark("del", "Tom"))
                     + line("Nobody came."),
                 {{"Ana Ruiz", "How long?"}, {"Tom", "Too long.", 0}}));
        const QByteArray bytes = exported(draftWith(first.text, first.annotations));
        QCOMPARE(byPandoc(bytes, "reject"), "She waited.\n\nNobody came.\n");
        QCOMPARE(byPandoc(bytes, "accept"), "She waited all night. Nobody came.\n");

        const Imported second = imported(bytes);
        QCOMPARE(second.text, first.text);
        QCOMPARE(listed(first.annotations), "Tom: [waited.\n\n] → [waited. ]\nAna Ruiz: [waited] → [waited "
                                            "all night] How long?\n  Tom to Ana Ruiz: Too long.");
        QCOMPARE(listed(second.annotations), listed(first.annotations));
        QCOMPARE(second.annotations.notes.first().range, first.annotations.notes.first().range);
    }

    void aFootnoteHasOneMarkAndThatInTheBody()
    {
        const QString text =
            "a[^1] b[^1] c[^3]\n\n[^1]: One.\n\n[^2]: Two.[^2]\n\n[^3]: Three,[^2] as in[^1].\n";
        const QByteArray bytes = exported(draftWith(text));
        const docx::Package package = docx::Package::open(bytes).value();
        for (const char *id : {"1", "2", "3"})
            QCOMPARE(
                package.read("word/document.xml")->count("<w:footnoteReference w:id=\"" + QByteArray(id)), 1);
        QVERIFY(!package.read("word/footnotes.xml")->contains("<w:footnoteReference"));
        QCOMPARE(imported(bytes).text,
                 "a[^1] b[^2] c[^3]\n\n[^1]: One.\n\n[^2]: One.\n\n[^3]: Three,<sup>a</sup> as "
                 "in<sup>1</sup>.\n\n    <sup>a</sup> Two.<sup>a</sup>\n");
    }

    void namesTheLanguageAndMarksWhatRunsRightToLeft()
    {
        const QString body = "הסירה Mary Rose (בלי אור).\n\nShe said שלום לך, and left.\n";
        const Typescript draft = draftWith("---\nlang: he\n---\n\n" + body);
        const docx::Package package = docx::Package::open(exported(draft)).value();
        QVERIFY(package.read("word/styles.xml")->contains("<w:lang w:val=\"he\" w:bidi=\"he\"/>"));
        QStringList marked;
        for (const auto &match : QRegularExpression("<w:rtl/></w:rPr><w:t[^>]*>([^<]*)")
                                     .globalMatch(QString::fromUtf8(*package.read("word/document.xml"))))
            marked.append(match.captured(1));
        QCOMPARE(marked, QStringList({"הסירה ", " (בלי אור).", "שלום לך"}));
        QCOMPARE(imported(exported(draft)).text, body);
        QVERIFY(exported(draft, ExportFormat::Html).contains("<html lang=\"he\">"));

        const Typescript detected =
            draftWith("Er ist nicht mit dem Boot gekommen, und sie hat auch nicht auf ihn gewartet.");
        QVERIFY(docx::Package::open(exported(detected))
                    ->read("word/styles.xml")
                    ->contains("<w:lang w:val=\"de\"/>"));
    }

    void listsThatMeetKeepTheirNumbers()
    {
        const QString text = "1. Rope\n2. Tar\n\n1) Sail\n2) Oar\n";
        QCOMPARE(imported(exported(draftWith(text))).text, text);
    }

    void embedsPicturesAndFetchesNothing()
    {
        m_scratch.write("the map.png", tinyPng());
        Typescript draft = draftWith("![Bay](the%20map.png) ![Gull](https://birds.example/gull.png)\n");
        draft.path = m_scratch.path("salt.md");
        const Exported result = exportDraft(draft, {}).value();
        const Imported back = imported(result.bytes);
        QCOMPARE(back.text, "![Bay](images/image1.png) \\[Gull\\]\n");
        QCOMPARE(back.images.first(), tinyPng());
        QVERIFY(result.losses.omitsContent());
    }

    void charactersThatXmlForbidsDoNotSpoilTheFile()
    {
        const QString text = "A\x01"
                             "b.\n";
        const QByteArray bytes =
            exported(draftWith(text, {{remarkOn(text, "b", {}, "Bell\x07", "<\"Tom\">")}}));
        QCOMPARE(byPandoc(bytes, "accept"), "A\uFFFDb.\n");
        QCOMPARE(listed(imported(bytes).annotations), "<\"Tom\">: [b] Bell\uFFFD");
    }
};

STET_TEST(WordExportTest)

} // namespace stet::test::tst_wordexport

#include "tst_wordexport.moc"
