#include "formats/drafts.h"
#include "formats/zip/package.h"
#include "support/scratch.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

namespace stet::test::tst_ebooks {

const QString novel =
    "# Salt & Tar\n\nFor <Pia>.\n\n## Part One\n\n### Chapter 1\n\nThe sea was *calm*.[^a] Twice.[^a]\n\n* * "
    "*\n\n"
    "![A chart of \"the bay\"](map%20one.png)\n\n| Tide | Hour |\n|---|---|\n| High[^b] | six |\n\n#### "
    "Later\n\n"
    "> Gulls slept.\n\n### Chapter 2\n\nNobody\x01 trusted it.[^a] See [the log](log.md), [this](http://) "
    "and "
    "[that](https://example.org/a?b=c&d).\n\n1. Rope\n   - tarred\n\n```\nx < y\n```\n\nשלום עולם\n\n"
    "[^a]: In 1911.[^c]\n\n    Or so.\n\n[^b]: Spring.\n\n[^c]: By the log.\n";

Typescript illustrated()
{
    Typescript draft = draftWith(novel);
    draft.images.insert("map one.png", tinyPng());
    draft.details = {.author = "Ines Vale",
                     .penName = "I. V. <Marsh>",
                     .language = "en-GB",
                     .identifier = "ISBN 978-3-16-148410-0"};
    return draft;
}

QString fileIn(const QByteArray &epub, const QString &name)
{
    return QString::fromUtf8(docx::Package::open(epub)->read("EPUB/" + name).value_or(QByteArray()))
        .remove(u'\n');
}

QByteArray ebookOf(const Typescript &draft)
{
    return exported(draft, ExportFormat::Epub, Contents::Text);
}

QStringList capturesOf(const QString &pattern, const QString &text)
{
    QStringList found;
    for (const auto &match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

class EbooksTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void passesEpubcheck()
    {
        Typescript draft = illustrated();
        draft.details.cover = m_scratch.write("cover.png", tinyPng());
        const QString book = m_scratch.write("book.epub", ebookOf(draft));
        // Debian's command is the archive itself, which only some systems can run.
        const QString said =
            word::outputOf("java", {"-XX:TieredStopAtLevel=1", "-Duser.language=en", "-jar",
                                    "/usr/share/java/epubcheck.jar", "--failonwarnings", book});
        QVERIFY2(said.contains("No errors or warnings"), qUtf8Printable(said));
    }

    void opensWithCoverTitleAndContents()
    {
        Typescript draft = illustrated();
        draft.path = m_scratch.path("salt.md");
        draft.details.cover = "cover.png";
        m_scratch.write("cover.png", tinyPng());
        const QByteArray epub = ebookOf(draft);
        QCOMPARE(epub.mid(30, 28), "mimetypeapplication/epub+zip");
        const QString package = fileIn(epub, "package.opf");
        QCOMPARE(capturesOf("idref=\"([\\w-]+)", package).join(u' '),
                 "cover text-001 contents text-002 text-003 text-004 text-005");
        for (const QString &part :
             QStringList{">urn:isbn:9783161484100<", ">Salt &amp; Tar<", ">I. V. &lt;Marsh&gt;<", ">en-GB<",
                         ">2026-03-01T09:00:00Z<", ">alternativeText<", "\"cover-image\""})
            QVERIFY2(package.contains(part), qUtf8Printable(part));
        QVERIFY(!package.contains("Ines"));
        QVERIFY(
            fileIn(epub, "contents.xhtml")
                .contains(QRegularExpression(
                    R"(Part One</a><ol><li><a href="text-004.xhtml">Chapter 1</a><ol>.*Later</a></li></ol></li><li><a href="text-005.xhtml">Chapter 2)")));
    }

    void footnotesStandInTheChapterOfTheirFirstMark()
    {
        const QByteArray epub = ebookOf(illustrated());
        const QString first = fileIn(epub, "text-004.xhtml");
        QCOMPARE(capturesOf("<aside id=\"note-(\\d)", first), QStringList({"1", "2", "3"}));
        QCOMPARE(capturesOf("id=\"mark-(\\d)", first), QStringList({"1", "2", "3"}));
        QVERIFY(first.contains(R"(alt="A chart of &quot;the bay&quot;" src="picture-1.png")"));
        QVERIFY(
            fileIn(epub, "text-005.xhtml").contains("href=\"text-004.xhtml#note-1\" epub:type=\"noteref\""));
    }

    void pandocReadsItBack()
    {
        const QByteArray epub =
            ebookOf(draftWith("# One\n\nThe *sea*.[^a]\n\n# Two\n\nCalm.\n\n[^a]: In 1911.\n"));
        const QString read =
            word::outputOf("pandoc", {"-t", "gfm+footnotes-raw_html", m_scratch.write("back.epub", epub)})
                .simplified();
        QVERIFY2(read.contains(QRegularExpression(
                     R"(# One The \*sea\*\.\S*\[\^1\].*# Two Calm\. \[\^1\]: .*In 1911\.$)")),
                 qUtf8Printable(read));
    }

    void takesItsLanguageAndDirectionFromTheText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("root");
        QTest::addColumn<QString>("contents");
        QTest::newRow("Hebrew") << "הסירה יצאה בלילה, ואיש לא ראה אותה." << R"(lang="he" dir="rtl")"
                                << "תוכן העניינים";
        QTest::newRow("Chinese") << "我在年青时候也曾经做过许多梦。" << R"(lang="zh" dir="ltr")" << "目录";
        QTest::newRow("by name") << "---\nlanguage: German\n---\n\nJa." << R"(lang="de" dir="ltr")"
                                 << "Inhalt";
        QTest::newRow("empty") << "---\nlang: \"><x\n---\n" << R"(lang="en" dir="ltr")" << "Contents";
    }

    void takesItsLanguageAndDirectionFromTheText()
    {
        QFETCH(QString, text);
        QFETCH(QString, root);
        QFETCH(QString, contents);
        const QByteArray epub = ebookOf(draftWith(text));
        QVERIFY(fileIn(epub, "text-001.xhtml").contains(root));
        QVERIFY(fileIn(epub, "contents.xhtml").contains("<h1>" + contents + "</h1><ol><li>"));
        QCOMPARE(fileIn(epub, "package.opf").contains(R"(direction="rtl")"), root.contains("rtl"));
    }

    void saysWhatIsMissing()
    {
        Typescript draft = draftWith("![](map.png) See [the log](log.md).");
        draft.images.insert("map.png", tinyPng());
        draft.details.cover = m_scratch.path("gone.png");
        const Exported result = exportDraft(draft, {ExportFormat::Epub}).value();
        for (const Loss loss : {Loss::Image, Loss::UnsafeLink, Loss::NoAuthor, Loss::NoDescription})
            QVERIFY(result.losses.contains(loss));
        QVERIFY(!fileIn(result.bytes, "package.opf").contains("alternativeText"));
    }

    void keepsItsIdentifierFromOneExportToTheNext()
    {
        const auto identifierOf = [](const QString &text) {
            return capturesOf(">(urn:uuid:[^<]+)", fileIn(ebookOf(draftWith(text)), "package.opf")).value(0);
        };
        QCOMPARE(identifierOf("# Salt\n\nOne."), identifierOf("# Salt\n\nTwo."));
        QVERIFY(identifierOf("# Salt\n\nOne.") != identifierOf("# Tar\n\nOne."));
    }

    void aNewTitleReplacesTheOldButNotAChaptersHeading()
    {
        const auto afterTitlePage = [](const QString &text) {
            Typescript draft = draftWith(text);
            draft.details.title = "Tar";
            return capturesOf("<h1[^>]*>([^<]+)", fileIn(ebookOf(draft), "text-002.xhtml")).value(0);
        };
        QCOMPARE(afterTitlePage("# Salt\n\n## Ebb\n\nCalm."), "Ebb");
        QCOMPARE(afterTitlePage("# Ebb\n\nCalm."), "Ebb");
    }

    void aLongChapterIsPartedForSmallReaders()
    {
        const QByteArray epub =
            ebookOf(draftWith(QString(QString("The sea was calm. ").repeated(50) + "\n\n").repeated(120)));
        QCOMPARE((fileIn(epub, "text-002.xhtml") + fileIn(epub, "text-003.xhtml")).count("calm"), 6000);
        QVERIFY(fileIn(epub, "text-003.xhtml").contains("calm"));
    }
};

STET_TEST(EbooksTest)

} // namespace stet::test::tst_ebooks

#include "tst_ebooks.moc"
