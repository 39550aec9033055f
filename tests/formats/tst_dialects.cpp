#include "formats/drafts.h"
#include "formats/notes/criticmarkup.h"
#include "formats/zip/package.h"
#include "manuscript/manuscript.h"
#include "support/randomtext.h"
#include "support/scratch.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

#include <QRegularExpression>

namespace stet::test::tst_dialects {

/// The body of the web page, on one line and without `<p>`: a bar ends each paragraph.
QString bodyOf(const QByteArray &page)
{
    const QString body =
        QString::fromUtf8(page).section("<article class=\"manuscript\">", 1).section("</article>", 0, 0);
    return QString(body).remove("<p>").replace("</p>", "|").remove(u'\n');
}

/// Each `P` becomes a word of prose with the next number, and each `S` a private one.
QString mixOfDialects(RandomText &random, QStringList &prose)
{
    static const QStringList phrases{"P ",
                                     "P ",
                                     "*P* ",
                                     "**P P** ",
                                     "==P== ",
                                     "[[Page|P]] ",
                                     "[[P]] ",
                                     "P %% S S %% ",
                                     "P%%S%% ",
                                     "<!-- S --> P ",
                                     "P <!-- S\n\n# S\n\nS --> ",
                                     "P %% S\n\n```\nS %% ",
                                     "P {>>S<<} ",
                                     "{--P--} ",
                                     "{~~P~>S~~} ",
                                     "P {++S++} ",
                                     "{==P==}{>>S<<} ",
                                     "P $a*b*c$ ",
                                     "P \\gls{x_1} ",
                                     "P [@key, p. 4] ",
                                     "P @fig:map ",
                                     "P $5, ",
                                     "[P]{.underline} ",
                                     "`P` ",
                                     "[P](https://e.org/a==b) ",
                                     "*P %% S* %% P* ",
                                     "==P %% S== %% P== ",
                                     "<kbd>P</kbd> ",
                                     "P &amp; "};
    static const QStringList paragraphs{"…",
                                        "…",
                                        "…",
                                        "# P P {#id}",
                                        "> …",
                                        "- …",
                                        "> [!note] P\n> P",
                                        "A> …",
                                        "-# P",
                                        "::: note\n…\n:::",
                                        "{mainmatter}",
                                        "%% S S\n\nP",
                                        "%%\nS\n\n- S\n%%",
                                        "<!--\nS\n-->",
                                        "[//]: # (S S)",
                                        "$$\nx^2\n$$",
                                        "* * *",
                                        "```\nP\n```",
                                        "[P]: P.",
                                        "1984. P",
                                        "- ¿P? - P",
                                        "… ^block1",
                                        "<div>\nP\n</div>",
                                        "| P | P |\n|---|---|\n| P %% S %% | P |"};
    QString pattern = "P\n\n";
    for (int i = 0; i < 40; ++i) {
        const QString paragraph = random.from(paragraphs, 1);
        // A comment that is a line could as well end at the next that is left open on its own line.
        pattern += QString(paragraph).replace("…", "P " + random.from(phrases, 4) + "P.")
                   + (paragraph.startsWith("%% ") ? QString(" %% S %%\n\n") : QString("\n\n"));
    }
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == u'P' && pattern.mid(i, 4) != u"Page")
            text += prose.emplaceBack(QString("w%1w").arg(prose.size()));
        else
            text += pattern[i] == u'S' ? QString("secret") : QString(pattern[i]);
    }
    return text;
}

class DialectsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString wordsIn(const Typescript &draft, ExportFormat format, Contents contents) const
    {
        const QByteArray bytes = exported(draft, format, contents);
        if (format == ExportFormat::Pdf)
            return word::outputOf("pdftotext", {"-raw", m_scratch.write("out.pdf", bytes), "-"});
        if (format == ExportFormat::Docx) {
            const Imported read = imported(bytes);
            return read.text + listed(read.annotations).remove(QRegularExpression("w\\d+w"));
        }
        if (format == ExportFormat::Epub) {
            const docx::Package package = docx::Package::open(bytes).value();
            QString pages;
            for (int i = 2; // After the title page.
                 const auto page = package.read(QString("EPUB/text-%1.xhtml").arg(i, 3, 10, QChar(u'0')));
                 ++i)
                pages += QString::fromUtf8(*page).section("<body", 1);
            return pages;
        }
        return format == ExportFormat::Html ? QString::fromUtf8(bytes).section("<body>", 1)
                                            : QString::fromUtf8(bytes);
    }

    Scratch m_scratch;

private slots:
    void printsWhatAReaderMeetsAndListsTheRest_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("printed");
        QTest::addColumn<QString>("told");
        QTest::newRow("Obsidian")
            << "# One\n\n[[Marta Quill|Marta]] rowed past [[The Salt Stair]]. %% cut this, my agnet hates it "
               "%% The tide turned.\n\n%%\nPrivate: she is the killer.\n%%\n\n> [!note] Ferry times\n> The "
               "boat leaves at six.\n\nIt was ==nearly== dark. ^blk42\n"
            << "<h1>One</h1>Marta rowed past The Salt Stair. The tide turned.|<blockquote><strong>Ferry "
               "times</strong>|The boat leaves at six.|</blockquote>It was nearly dark.|"
            << "2 hidden remarks";
        QTest::newRow("CriticMarkup")
            << "The tide {~~come~>came~~} in {--very --}fast{++ that night++}. {>>Ask Pia abuot this.<<} She "
               "{==waited==} there.\n"
            << "The tide come in very fast. She waited there.|" << "3 changes proposed in CriticMarkup";
        QTest::newRow("a footnote within its sentence")
            << "The ferry left at six.^[The timetabel says seven.] Nobody minded.\n"
            << "The ferry left at six.<sup><a href=\"#note-1\">1</a></sup> Nobody minded.|<h2>Notes</h2><ol "
               "start=\"1\"><li><p id=\"note-1\">The timetabel says seven.|</li></ol>"
            << "";
        QTest::newRow("math") << "The flux is $a*b*c$ and $\\hat{H}_0 + \\vec{k}_{f}$ at noon.\n\n$$\nq = "
                                 "\\{x\\} \\\\\nr = 2\n$$\n"
                              << "The flux is $a*b*c$ and $\\hat{H}_0 + \\vec{k}_{f}$ at noon.|<pre>$$<br/>q "
                                 "= \\{x\\} \\\\<br/>r = 2<br/>$$</pre>"
                              << "math and TeX";
        QTest::newRow("TeX")
            << "We count each \\gls{dredger} twice. The depth is $d_{ij} = a_{ij} * b_{ij} * c$ at "
               "noon.\n\n\\newpage\n\n$$\n\\begin{aligned}\nq_{hkl} &= A e^{-kt} \\\\\nr &= "
               "\\{x\\}\n\\end{aligned}\n$$\n\nThe silt stays.\n"
            << "We count each \\gls{dredger} twice. The depth is $d_{ij} = a_{ij} * b_{ij} * c$ at "
               "noon.|\\newpage|<pre>$$<br/>\\begin{aligned}<br/>q_{hkl} &amp;= A e^{-kt} \\\\<br/>r &amp;= "
               "\\{x\\}<br/>\\end{aligned}<br/>$$</pre>The silt stays.|"
            << "“\\gls{dredger}”";
        QTest::newRow("arrows") << "==> go <==" << "==&gt; go &lt;==|" << "";
        QTest::newRow("a heading that only breaks the page")
            << "One.\n\n# <!-- Page break --> {.unlisted}\n\nTwo." << "One.|<p class=\"new-page\">Two.|"
            << "“{.unlisted}”";
        QTest::newRow("prices") << "It cost $5, *not* $6." << "It cost $5, <em>not</em> $6.|" << "";
        QTest::newRow("citations") << "# Tides {#sec:tdl}\n\nIt silts [@a_b_c, p. 4]. See @fig:map."
                                   << "<h1>Tides</h1>It silts [@a_b_c, p. 4]. See @fig:map.|"
                                   << "“[@a_b_c, p. 4]”, “@fig:map”";
        QTest::newRow("indented code") << "Call it like this:\n\n    var fn = wrap( function (n) {\n      "
                                          "return n * 2 * n;\n\n    });\n\nThat is all.\n"
                                       << "Call it like this:|<pre>var fn = wrap( function (n) {<br/>  "
                                          "return n * 2 * n;<br/><br/>});</pre>That is all.|"
                                       << "";
        QTest::newRow("code in a quotation")
            << "> So:\n>\n> ```c\n> a() {\n>\n>   b;\n> ```\n>\n> End."
            << "<blockquote>So:|<pre>a() {<br/><br/>  b;</pre>End.|</blockquote>" << "";
        QTest::newRow("code in an item")
            << "- So:\n\n  ```\n  a\n    b\n  ```" << "<ul><li>So:|<pre>a<br/>  b</pre></li></ul>" << "";
        QTest::newRow("a raw block") << "One.\n\n```{=openxml}\n<w:br/>\n```\n\nTwo." << "One.|Two.|"
                                     << "“{=openxml}”";
        QTest::newRow("verse") << "| The sea\n| is *calm*.\n\nEnd." << "The sea<br/>is <em>calm</em>.|End.|"
                               << "";
        QTest::newRow("a subscript") << "H~2~O, ~~not~~ wine." << "H<sub>2</sub>O, <del>not</del> wine.|"
                                     << "";
        QTest::newRow("a comment after a marker") << "# %% dull %% Salt\n\n- <!-- x --> Rope"
                                                  << "<h1>Salt</h1><ul><li>Rope|</li></ul>" << "2 hidden";
        QTest::newRow("a subtitle") << "---\nsubtitle: A Novel\n---\n\nOne." << "One.|" << "“subtitle”";
        QTest::newRow("indented prose") << "\tShe rowed *out*.\n\n    “Stop,” he said\n\n\tShe did not."
                                        << "She rowed <em>out</em>.|“Stop,” he said|She did not.|" << "";
        QTest::newRow("modulo in code")
            << "Try:\n\n    x <- a %% b %% c\n\nOr `a %% b %% c`."
            << "Try:|<pre>x &lt;- a %% b %% c</pre>Or <code>a %% b %% c</code>.|" << "";
        QTest::newRow("footnotes with one label")
            << "Sank.[^1]\n\n[^1]: March.\n\nBurnt.[^1]\n\n[^1]: May."
            << "Sank.<sup><a href=\"#note-1\">1</a></sup>|Burnt.<sup><a "
               "href=\"#note-2\">2</a></sup>|<h2>Notes</h2><ol start=\"1\"><li><p "
               "id=\"note-1\">March.|</li><li><p id=\"note-2\">May.|</li></ol>"
            << "";
        QTest::newRow("dialogue with hyphens")
            << "---\nlang: es\n---\n\nLa barca salió de noche.\n\n- ¿Vienes conmigo? - preguntó ella.\n\n- "
               "No, me quedo aquí.\n"
            << "La barca salió de noche.|- ¿Vienes conmigo? - preguntó ella.|- No, me quedo aquí.|" << "";
        QTest::newRow("the same in French")
            << "- Tu viens ? demanda-t-elle.\n- Non.\n\nIl resta.\n\n- Adieu."
            << "- Tu viens ? demanda-t-elle.|- Non.|Il resta.|- Adieu.|" << "";
        QTest::newRow("a list of sentences")
            << "- Buy rope.\n- Is it tarred?" << "<ul><li>Buy rope.|</li><li>Is it tarred?|</li></ul>" << "";
        QTest::newRow("a chat")
            << "[Anna]: Goodbye.\n[Tom]: Wait (please)\n\n> [Anna]: No."
            << "[Anna]: Goodbye.|[Tom]: Wait (please)|<blockquote>[Anna]: No.|</blockquote>" << "";
        QTest::newRow("links that are defined")
            << "See [it][a] and [b].\n\n[a]: page\n[b]: https://e.org"
            << "See <a href=\"page\">it</a> and <a href=\"https://e.org\">b</a>.|" << "";
        QTest::newRow("an opening scene break")
            << "---\n\nAnna: Hello.\n\n---\n\nEnd." << "<hr/>Anna: Hello.|<hr/>End.|" << "";
        QTest::newRow("the same with more prose") << "---\nnote: it rained\n\nShe left.\n\n---\n\nEnd."
                                                  << "<hr/>note: it rained|She left.|<hr/>End.|" << "";
        QTest::newRow("years") << "1984. It rained.\n\n1999. It did not."
                               << "1984. It rained.|1999. It did not.|" << "";
        QTest::newRow("ages") << "7. She swam.\n\n12. She rowed." << "7. She swam.|12. She rowed.|" << "";
        QTest::newRow("tildes between scenes") << "One.\n\n~~~\n\nTwo. %% x %%\n\n~~~\n\nThree."
                                               << "One.|<hr/>Two.|<hr/>Three.|" << "1 hidden remark";
        QTest::newRow("Leanpub") << "{mainmatter}\n\n-# Sea\n\n%% Too slow\n\nA> An aside.\n\n%% Cut\nEnd."
                                 << "<h1>Sea</h1><blockquote>An aside.|</blockquote>End.|"
                                 << "“{mainmatter}”";
        QTest::newRow("pandoc") << "::: {.letter}\nDear [Ann]{.smallcaps},\n:::\n\nEnd."
                                << "Dear <span class=\"smallcaps\">Ann</span>,|End.|" << "“::: {.letter}”";
        QTest::newRow("HTML") << "<details><summary>Why</summary>\n\nBecause.\n\n</details>"
                              << "Why|Because.|" << "“<details>”";
        QTest::newRow("a comment within a sentence") << "She rowed out to the\n%% far? %%\nisland."
                                                     << "She rowed out to the island.|" << "1 hidden remark";
        QTest::newRow("a comment that is never closed")
            << "It was 100%% so.\n\nShe left. %% why %%" << "It was 100%% so.|She left.|" << "never closed";
    }

    void printsWhatAReaderMeetsAndListsTheRest()
    {
        QFETCH(QString, text);
        QFETCH(QString, printed);
        QFETCH(QString, told);
        const Exported page = exportDraft(draftWith(text), {ExportFormat::Html, Contents::Text}).value();
        QCOMPARE(bodyOf(page.bytes), printed);
        const QString losses = page.losses.describe().join(u'\n');
        QVERIFY2(told.isEmpty() ? losses.isEmpty() : losses.contains(told), qUtf8Printable(losses));
    }

    void markdownStaysAsTypedButForWhatIsPrivate()
    {
        const Typescript draft =
            draftWith("---\na: b\n---\n\n%% One %%\n\n[[A|B]] {--went--}. <!-- Two -->\n%% Three\n$x$\n");
        QCOMPARE(exported(draft, ExportFormat::Markdown, Contents::Text),
                 "---\na: b\n---\n\n[[A|B]] went.\n$x$\n");
    }

    void notesFollowTheirWordsIntoWord()
    {
        const QString text = "%% x %% [[A|Ann]] was very %% secret %% calm.^[At teh inn.] End.";
        const Annotations notes{
            {remarkOn(text, "was very %% secret %% calm", "was %% secret %% calm", "Cut."),
             remarkOn(text, "secret", {}, "Is it?", "writer"), remarkOn(text, "teh", "the", "")}};
        const Imported read = imported(exported(draftWith(text, notes)));
        QCOMPARE(read.text, "Ann was very calm.[^1] End.\n\n[^1]: At teh inn.\n");
        QCOMPARE(withAllAccepted(read.text, read.annotations.notes),
                 "Ann was calm.[^1] End.\n\n[^1]: At the inn.\n");
        QCOMPARE(read.annotations.notes.size(), 2);
    }

    void wordsFromWordAreNeverTakenForADialect()
    {
        const QString text = "A\\> 5 %\\% 3 %\\% 2 =\\=so=\\= $a *b* c\\$ \\{++x++} \\^abc\n";
        QCOMPARE(imported(exported(draftWith(text))).text, text);
    }

    void criticMarkupBecomesNotes()
    {
        const QString text = "The tide {~~come~>came~~} in {--very --}fast{++ that night++}. {>>Ask Pia "
                             "abuot this.<<} She {==waited==} there.\n";
        const CriticNotes read = readCriticMarkup(text);
        const QString before = applyEdits(text, read.edits);
        QCOMPARE(before, "The tide come in very fast. She waited there.\n");
        QCOMPARE(withAllAccepted(before, read.notes),
                 "The tide came in fast that night. She waited there.\n");
        QCOMPARE(read.notes.size(), 5);
        QCOMPARE(read.notes[3].reason, "Ask Pia abuot this.");
        QVERIFY(std::ranges::all_of(read.notes, [&](const Note &note) { return note.standsIn(before); }));
        QCOMPARE(listed({readCriticMarkup(u"A {==sea==}{>>Which?<<}.").notes}),
                 "Unknown author: [sea] Which?");
        QVERIFY(hasCriticMarkup(text, Syntax::Markdown) && !hasCriticMarkup(u"`{++x++}`", Syntax::Markdown));
    }

    void everyWordOfProseReachesEveryExportInOrderAndNoPrivateOne()
    {
        static const QRegularExpression numbered("w\\d+w");
        RandomText random(21);
        for (int round = 0; round < 40; ++round) {
            QStringList prose;
            const QString text = mixOfDialects(random, prose);
            Note note{.author = "skeptic", .reason = "Why?"};
            note.pin(text, random.rangeIn(text, 200));
            for (const ExportFormat format : {ExportFormat::Docx, ExportFormat::Pdf, ExportFormat::Html,
                                              ExportFormat::Markdown, ExportFormat::Epub}) {
                if (format == ExportFormat::Pdf && round % 4 != 0)
                    continue;
                const QString read = wordsIn(draftWith(text), format, Contents::Text);
                QStringList found;
                for (const auto &match :
                     numbered.globalMatch(format == ExportFormat::Pdf
                                              ? QString(read).remove(QRegularExpression("(?m)^.* / \\d+$"))
                                              : read))
                    found.append(match.captured());
                QVERIFY2(found == prose, qUtf8Printable(read + "\nfrom\n" + text));
                QVERIFY2(!read.contains("secret"), qUtf8Printable(read + "\nfrom\n" + text));
                QVERIFY(
                    !wordsIn(draftWith(text, {{note}}), format, Contents::TextAndNotes).contains("secret"));
            }
            QVERIFY(!Manuscript(text)
                         .sendableText()
                         .remove(QRegularExpression("(\\+\\+|~>)secret"))
                         .contains("secret"));
        }
    }
};

STET_TEST(DialectsTest)

} // namespace stet::test::tst_dialects

#include "tst_dialects.moc"
