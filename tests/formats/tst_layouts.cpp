#include "formats/drafts.h"
#include "support/scratch.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

#include <QPdfWriter>

namespace stet::test::tst_layouts {

const QString book = "---\ntitle: Salt\nauthor: Ines Vale\n---\n\n## One\n\nThe sea was very calm.[^a]\n\n## "
                     "Two\n\nNobody trusted it.\n\n[^a]: In 1911.\n";

Typescript screenplay(const QString &text)
{
    Typescript draft = draftWith(text);
    draft.syntax = Syntax::Fountain;
    return draft;
}

class LayoutsTest : public QObject {
    Q_OBJECT

    /// The words of each page, as poppler reads them.
    [[nodiscard]] QStringList pagesOf(const QByteArray &pdf) const
    {
        QStringList pages =
            word::outputOf("pdftotext", {"-layout", m_scratch.write("out.pdf", pdf), "-"}).split(u'\f');
        pages.removeLast();
        for (QString &page : pages)
            page = page.simplified();
        return pages;
    }

    /// The top left corner of each word, in points.
    [[nodiscard]] QHash<QString, QPointF> placesIn(const QByteArray &pdf) const
    {
        static const QRegularExpression box(R"re(<word xMin="([\d.]+)" yMin="([\d.]+)"[^>]*>([^<]+))re");
        QHash<QString, QPointF> places;
        for (const auto &match :
             box.globalMatch(word::outputOf("pdftotext", {"-bbox", m_scratch.write("out.pdf", pdf), "-"})))
            places.insert(match.captured(3), {match.captured(1).toDouble(), match.captured(2).toDouble()});
        return places;
    }

    Scratch m_scratch;

private slots:
    void aManuscriptHasChaptersOnNewPagesUnderARunningHead()
    {
        QCOMPARE(pagesOf(exported(draftWith(book), ExportFormat::Pdf, Contents::Text)),
                 QStringList({"Salt Ines Vale One The sea was very calm.1",
                              "Vale / Salt / 2 Two Nobody trusted it. Notes 1. In 1911."}));
    }

    void aManuscriptIsIndentedAndDoubleSpaced()
    {
        const auto places =
            placesIn(exported(draftWith("First\\\nSecond"), ExportFormat::Pdf, Contents::Text));
        QCOMPARE(qRound(places["First"].x()), 108);
        QCOMPARE(qRound(places["Second"].x()), 72);
        QVERIFY(places["Second"].y() - places["First"].y() >= 24);
    }

    void noWordIsLostBetweenPages()
    {
        QString text;
        for (int number = 0; number < 2000; ++number)
            text += QString("w%1").arg(number) + (number % 83 == 82 ? QString("\n\n") : QString(" "));
        QStringList pages = pagesOf(exported(draftWith(text), ExportFormat::Pdf, Contents::Text));
        QVERIFY(pages.size() > 3 && pages.first().startsWith("about 2"));
        QCOMPARE(
            pages.replaceInStrings(QRegularExpression(R"(^(about 2,?000 words|Salt / \d+) )"), {}).join(u' '),
            text.simplified());
    }

    void aScreenplayHasItsMarginsAndHidesWhatIsNotPrinted()
    {
        const Exported result =
            exportDraft(
                screenplay(
                    "Title: Salt\nAuthor: Vale\nContact: Box 4\n\n# Act One\n\n= She asks.\n\nint. house - "
                    "night #12A#\n\nRain. [[Too wet?]]\n\nINES\n(low)\nPlease.\n\nTOM\nLeft\n\nANA "
                    "^\nRight\n\nCUT TO:\n\n===\n\n>THE END<\n"),
                {ExportFormat::Pdf})
                .value();
        QCOMPARE(
            pagesOf(result.bytes),
            QStringList({"SALT Vale Box 4",
                         "12A INT. HOUSE - NIGHT 12A Rain. INES (low) Please. TOM ANA Left Right CUT TO:",
                         "2. THE END"}));
        QCOMPARE(result.losses.describe(), QStringList("Left out 3 hidden remarks in the draft."));
        const auto places = placesIn(result.bytes);
        const auto tenthsOfAnInch = [&](const QString &name) { return qRound(places[name].x() / 7.2); };
        QCOMPARE(QList({tenthsOfAnInch("Rain."), tenthsOfAnInch("Please."), tenthsOfAnInch("(low)"),
                        tenthsOfAnInch("INES")}),
                 QList({15, 25, 31, 37}));
        QCOMPARE(places["Left"].y(), places["Right"].y());
    }

    void aSpeechIsContinuedOverThePage()
    {
        const QStringList pages =
            pagesOf(exported(screenplay("INES\n" + QString("And another thing. ").repeated(120)),
                             ExportFormat::Pdf, Contents::Text));
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].endsWith("(MORE)") && pages[1].startsWith("2. INES (CONT’D)"));
        QCOMPARE(pages.join(u' ').count("another"), 120);
    }

    void saysWhichCharactersCannotBePrinted()
    {
        const Losses losses = exportDraft(draftWith("“Café”\u00A0— \U0005FFFD"), {ExportFormat::Pdf})->losses;
        QCOMPARE(
            losses.describe(),
            QStringList("Left blanks for characters that no font on this computer can print: “\U0005FFFD”."));
    }

    void printsOnlyThePagesAskedFor()
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter printer(&buffer);
        printer.setPageRanges(QPageRanges::fromString("2"));
        QVERIFY(printDraft(draftWith(book), {ExportFormat::Pdf}, printer));
        QCOMPARE(pagesOf(buffer.data()),
                 QStringList("Vale / Salt / 2 Two Nobody trusted it. Notes 1. In 1911."));
    }

    void htmlHasStructureAndRunsNothing()
    {
        Typescript draft = draftWith("# A <script>x</script>\n\n*One*[^1] [bad](javascript:alert(1)) "
                                     "[good](https://a.example/?a=\"b\") <img src=x onerror=y>\n\n- a\n  1. "
                                     "b\n\n> c\n\n![\"Bay\"](map.png)\n\n[^1]: Note.\n");
        draft.images.insert("map.png", tinyPng());
        const Exported result = exportDraft(draft, {ExportFormat::Html}).value();
        const QString html = QString::fromUtf8(result.bytes).remove(u'\n');
        for (const QString &part :
             QStringList{"<h1>A &lt;script&gt;x&lt;/script&gt;</h1>",
                         "<em>One</em><sup><a href=\"#note-1\">1</a></sup> bad <a",
                         "href=\"https://a.example/?a=%22b%22\">good</a> [x]</p>",
                         "<ul><li><p>a</p><ol start=\"1\"><li><p>b</p></li></ol></li></ul>",
                         "<blockquote><p>c</p></blockquote>",
                         "<img alt=\"&quot;Bay&quot;\" src=\"data:image/png;base64,", "id=\"note-1\">Note."})
            QVERIFY2(html.contains(part), qUtf8Printable(part + " in " + html.section("<body>", 1)));
        QVERIFY(!html.contains("<script") && !html.contains("javascript:"));
        QVERIFY(result.losses.contains(Loss::UnsafeLink));
    }

    void markdownGoesOutAsItWasTyped()
    {
        QCOMPARE(exported(draftWith(book), ExportFormat::Markdown, Contents::Text), book.toUtf8());
    }

    void theReportHasLetterNotesAndDiscussionsAsText_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char *suffix : exportFormatNames.names)
            QTest::newRow(suffix) << suffix;
    }

    void theReportHasLetterNotesAndDiscussionsAsText()
    {
        QFETCH(QString, suffix);
        const QString tricky = "<b>*a*</b> &amp; [x](y) `z`";
        const Note note = remarkOn(book, "very calm", "still", "Reason " + tricky);
        Typescript draft = draftWith(
            book, {{note, {.author = "skeptic", .reason = "Who?", .words = "the pilot"}},
                   {{.noteIds = {note.id},
                     .replies = {{"skeptic", "line_editor", Stance::Disagree, "# Reply " + tricky}}}}});
        draft.letter.points = {{Letter::Part::Matters, "1. Point " + tricky, {{{}, "Nobody trusted"}}}};

        const QByteArray bytes = exported(draft, *exportFormatNames.parse(suffix), Contents::Notes);
        const QString read =
            suffix == u"pdf"
                ? pagesOf(bytes).join(u' ')
                : word::outputOf("pandoc", {"-f", suffix == u"md" ? QString("gfm") : suffix, "-t", "plain",
                                            m_scratch.write("report." + suffix, bytes)})
                      .simplified();
        qsizetype reached = 0;
        for (const QString &words :
             QStringList{"2 open notes", "Editorial letter (AI)", "1. Point " + tricky, "Nobody trusted",
                         "One", "very calm", "still", "Line Editor (AI)", "Reason " + tricky,
                         "Skeptic (AI) · Disagrees with Line Editor", "# Reply " + tricky,
                         "Not found in the text", "the pilot", "Who?"}) {
            reached = read.indexOf(words, reached);
            QVERIFY2(reached >= 0, qUtf8Printable(words + " in " + read));
        }
        QVERIFY(!read.contains("In 1911"));
    }

    void theReportComesBeforeTheText()
    {
        const Typescript draft = draftWith(book, {{remarkOn(book, "calm", {}, "Why?")}});
        const QStringList pages = pagesOf(exported(draft, ExportFormat::Pdf));
        QVERIFY(pages.size() == 3 && pages[0].contains("Why?") && pages[1].startsWith("Salt Ines Vale"));
        const QString markdown = QString::fromUtf8(exported(draft, ExportFormat::Markdown));
        QVERIFY(markdown.startsWith("# Review of “Salt”") && markdown.endsWith("[^a]: In 1911.\n"));
    }
};

STET_TEST(LayoutsTest)

} // namespace stet::test::tst_layouts

#include "tst_layouts.moc"
