#include "formats/book/excerpt.h"
#include "formats/drafts.h"
#include "formats/zip/package.h"
#include "support/scratch.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

namespace stet::test::tst_submissions {

Typescript addressed(const QString &text)
{
    Typescript draft = draftWith(text);
    draft.details = {.shortTitle = "Salt",
                     .author = "Ines Vale",
                     .penName = "Ina de la Mar, Jr.",
                     .contact = "4 Quay Street\nines@example.org"};
    return draft;
}

const QString twoChapters = "# The Salt House\n\n## One\n\nThe sea was calm.\n\n***\n\nIt rose.\n\n## Two\n\n"
                            + QString("Rain. ").repeated(140);
const QString block =
    "Ines Vale about 200 words 4 Quay Street ines@example.org The Salt House by Ina de la Mar, Jr.";

const QString threeParts = "---\nauthor: Vale\n---\n\n# Salt\n\nFor Pia.\n\n## Part One\n\nAn "
                           "epigraph.\n\n### Chapter 1\n\nSank.[^a] %% [^c] %%\n\n"
                           "### Chapter 2\n\nSee [it][x].[^b]\n\n## Part Two\n\n### Chapter "
                           "3\n\nBurnt.[^c]\n\n[^a]: March.[^d]\n\n    Or April.\n\n"
                           "[^b]: May.\n\n[^c]: June.\n\n[^d]: Late.\n\n[x]: https://example.org\n";

class SubmissionsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QStringList pagesOf(const Typescript &draft, const ExportOptions &options) const
    {
        const QString pdf = m_scratch.write("out.pdf", exportDraft(draft, options).value().bytes);
        QStringList pages = word::outputOf("pdftotext", {"-layout", pdf, "-"}).split(u'\f');
        pages.removeLast();
        for (QString &page : pages)
            page = page.simplified().replace(QRegularExpression("(Rain. ?)+"), "… ").trimmed();
        return pages;
    }

    Scratch m_scratch;

private slots:
    void aNovelHasATitlePageThatIsNotCounted()
    {
        QCOMPARE(
            pagesOf(addressed(twoChapters), {.format = ExportFormat::Pdf, .submission = Submission::Novel}),
            QStringList({block, "de la Mar / Salt / 1 One The sea was calm. # It rose.",
                         "de la Mar / Salt / 2 Two … END"}));
    }

    void theLengthStandsOppositeTheName()
    {
        QCOMPARE(pagesOf(addressed("Calm."), {.format = ExportFormat::Pdf, .submission = Submission::Story})
                     .size(),
                 1);
        QVERIFY(word::outputOf("pdftotext", {"-layout", m_scratch.path("out.pdf"), "-"})
                    .contains(QRegularExpression("Ines Vale {9,}about")));
    }

    void aStoryBeginsBelowItsTitle()
    {
        QCOMPARE(
            pagesOf(addressed(twoChapters),
                    {.format = ExportFormat::Pdf, .submission = Submission::Story, .usesCourier = true}),
            QStringList({block + " One The sea was calm. # It rose. Two …", "de la Mar / Salt / 2 … END"}));
        QVERIFY(word::outputOf("pdffonts", {m_scratch.path("out.pdf")})
                    .contains(QRegularExpression("Courier|Mono")));
    }

    void aSampleGivesTheLengthOfTheWholeBookAndDoesNotEnd()
    {
        QCOMPARE(pagesOf(addressed(twoChapters),
                         {.format = ExportFormat::Pdf, .chapters = {0}, .submission = Submission::Novel}),
                 QStringList({block, "de la Mar / Salt / 1 One The sea was calm. # It rose."}));
    }

    void wordHasTheSame()
    {
        const QByteArray bytes =
            exportDraft(addressed(twoChapters), {.submission = Submission::Novel, .usesCourier = true})
                .value()
                .bytes;
        const auto part = [&](const QString &name) {
            return QString::fromUtf8(docx::Package::open(bytes)->read("word/" + name).value());
        };
        const QString words = part("document.xml").replace(QRegularExpression("<[^>]*>"), " ").simplified();
        QVERIFY2(words.startsWith(block + " One The sea") && words.endsWith("Rain. END"),
                 qUtf8Printable(words));
        QVERIFY(part("document.xml").contains(R"(w:start="0")")
                && part("header1.xml").contains(">de la Mar / Salt / <"));
        QVERIFY(!part("styles.xml").contains("Times"));
    }

    void saysWhatIsMissingAndRefusesWhatHasNoPages()
    {
        const Losses losses =
            exportDraft(draftWith("Calm. [NOTE: too calm]"), {.submission = Submission::Story})->losses;
        QVERIFY(losses.describe().last().contains("“[NOTE: too calm]”"));
        QVERIFY(losses.contains(Loss::NoAuthor) && losses.contains(Loss::NoContact)
                && !losses.omitsContent());
        QVERIFY(!exportDraft(draftWith("Calm."),
                             {.format = ExportFormat::Html, .submission = Submission::Story}));
    }

    void frontMatterStandsInForDetails()
    {
        const Manuscript book("---\ntitle: Salt\nshort-title: S\nauthor: Vale\npen_name: Marsh\naddress: [4 "
                              "Quay Street, Hull]\n"
                              "email: v@example.org\nlang: pt_br\ncover-image: c.png\nisbn: 123\n---\n");
        const BookDetails details =
            BookDetails::fromJson(BookDetails{.title = "Tar"}.toJson()).orElse(impliedDetails(book, "de"));
        QCOMPARE(details.toJson(),
                 BookDetails({"Tar", "S", "Vale", "Marsh", "4 Quay Street, Hull\nv@example.org", "pt-BR",
                              "c.png", "123"})
                     .toJson());
    }

    void readsAChoiceOfChapters_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<ChapterIndexes>("chosen"); // None if it is refused.
        QTest::newRow("as printed") << "1-2" << ChapterIndexes{1, 2};
        QTest::newRow("by place") << "[1]-II" << ChapterIndexes{0, 1, 2};
        QTest::newRow("to the end") << "3-" << ChapterIndexes{3, 4, 5};
        QTest::newRow("a list") << "3, 1,1" << ChapterIndexes{1, 3};
        QTest::newRow("into the next book") << "3–1" << ChapterIndexes{3, 4};
        for (const char *wrong : {"", "0", "9", "1-9", "1-2-3", "-2", "1,,2", "[3]-[2]", "99999999999999"})
            QTest::addRow("“%s”", wrong) << wrong << ChapterIndexes();
    }

    void readsAChoiceOfChapters()
    {
        QFETCH(QString, choice);
        QFETCH(ChapterIndexes, chosen);
        const ChapterList chapters(
            Manuscript("# Prologue\n# Chapter 1\n# Chapter 2\n# Chapter 3\n# Chapter 1\n# Chapter 2\n"));
        QCOMPARE(readChapterChoice(chapters, choice).value_or(ChapterIndexes()), chosen);
    }

    void theFirstThreeHaveThePrologueAndNoDedication()
    {
        const auto firstThree = [](const QString &text) {
            return firstThreeOf(ChapterList(Manuscript(text)));
        };
        QCOMPARE(firstThree("# For Pia\n# Prologue\n# Chapter 1\n# Chapter 2\n# Chapter 3\n# Chapter 4\n"),
                 ChapterIndexes({1, 2, 3, 4}));
        QCOMPARE(firstThree("# Ebb\n# Flow\n# Salt\n# Tar\n"), ChapterIndexes({0, 1, 2}));
        QCOMPARE(firstThree("# Ebb\n# Flow\n"), ChapterIndexes({0, 1}));
    }

    void chaptersTakeTheirHeadingsFootnotesAndLinks_data()
    {
        QTest::addColumn<ChapterIndexes>("chapters");
        QTest::addColumn<QString>("text");
        QTest::newRow("first") << ChapterIndexes{0}
                               << "## Part One\n\n### Chapter 1\n\nSank.[^a]\n\n[^a]: March.[^d]\n\n    Or "
                                  "April.\n\n[^d]: Late.\n";
        QTest::newRow("second")
            << ChapterIndexes{1}
            << "## Part One\n\n### Chapter 2\n\nSee [it][x].[^b]\n\n[^b]: May.\n\n[x]: https://example.org\n";
        QTest::newRow("last") << ChapterIndexes{
            2} << "## Part Two\n\n### Chapter 3\n\nBurnt.[^c]\n\n[^c]: June.\n\n[x]: https://example.org\n";
    }

    void chaptersTakeTheirHeadingsFootnotesAndLinks()
    {
        QFETCH(ChapterIndexes, chapters);
        QFETCH(QString, text);
        const Exported result =
            exportDraft(draftWith(threeParts), {.format = ExportFormat::Markdown, .chapters = chapters})
                .value();
        QCOMPARE(QString::fromUtf8(result.bytes), "---\nauthor: Vale\n---\n\n# Salt\n\n" + text);
    }

    void onlyTheNotesOfThoseChaptersGoOut()
    {
        const Typescript draft = draftWith(threeParts, {{remarkOn(threeParts, "Sank", "Sunk", "Why?"),
                                                         remarkOn(threeParts, "Burnt", "Burned", "Usage.")}});
        const Imported read =
            imported(exportDraft(draft, {.contents = Contents::TextAndNotes, .chapters = {2}})->bytes);
        QCOMPARE(listed(read.annotations), "line_editor: [Burnt] → [Burned] Usage.");
        QCOMPARE(draft.openNotes({2}), 1);
    }

    void scenesOfAScreenplayCanBeChosen()
    {
        Typescript draft = draftWith("Title: Salt\n\nINT. HOUSE - DAY\n\nSun.\n\nEXT. QUAY - "
                                     "DAY\n\nINES\nPlease.\n\nINT. INN - DAY\n\nFog.\n");
        draft.syntax = Syntax::Fountain;
        QCOMPARE(pagesOf(draft, {.format = ExportFormat::Pdf, .chapters = {1}}),
                 QStringList({"SALT", "EXT. QUAY - DAY INES Please."}));
    }

    void everyFormatHasAPreviewWithInkOnIt()
    {
        for (const char *suffix : exportFormatNames.names) {
            const QList<QImage> pages =
                previewDraft(addressed(twoChapters.repeated(4)),
                             {*exportFormatNames.parse(QString::fromLatin1(suffix))}, 2)
                    .value();
            QCOMPARE(pages.size(), 2);
            QImage blank = pages[0];
            blank.fill(Qt::white);
            QVERIFY2(pages[0] != blank && pages[1] != blank && pages[0] != pages[1], suffix);
        }
    }
};

STET_TEST(SubmissionsTest)

} // namespace stet::test::tst_submissions

#include "tst_submissions.moc"
