#include "manuscript/advisor.h"
#include "manuscript/manuscript.h"
#include "manuscript/markdown.h"
#include "manuscript/protection.h"
#include "support/await.h"
#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

namespace stet::test::tst_manuscript {

QString wordsStyled(const QString &paragraph, Style style)
{
    QStringList words;
    for (const StyledRun &run : styleParagraph(paragraph).runs) {
        if (run.styles & style)
            words.append(run.range.of(paragraph).toString());
    }
    return words.join(u'|');
}

QString blockKinds(const QString &text)
{
    QString kinds;
    for (const Block &block : findBlocks(text, Syntax::Markdown).blocks)
        kinds += QStringView(u"PH*CTM")[int(block.kind)];
    return kinds;
}

class ManuscriptTest : public QObject {
    Q_OBJECT

private slots:
    void aTitleOrAPartMeansTheNextChapterUnlessItHasProse()
    {
        const QString text = "# Salt\n\n## Part One\n\n### Chapter 1\n\nOne.\n\n## Part Two\n\nA "
                             "preface.\n\n### Chapter 2\n\nTwo.";
        const auto meantAt = [&](const QString &words) {
            return chapterMeantAt(Manuscript(text).outline(), text.indexOf(words), text)
                .of(text)
                .trimmed()
                .toString();
        };
        QCOMPARE(meantAt("Salt"), "### Chapter 1\n\nOne.");
        QCOMPARE(meantAt("One.\n"), "### Chapter 1\n\nOne.");
        QCOMPARE(meantAt("Part Two"), "## Part Two\n\nA preface.");
        QCOMPARE(meantAt("Two."), "### Chapter 2\n\nTwo.");
    }

    void readsTheTitleFromFrontMatter_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("title");
        QTest::newRow("escapes") << "title: \"The \\\"Salt\\\" House\"" << "The \"Salt\" House";
        QTest::newRow("folded") << "title: >\n  The Salt\n  House" << "The Salt House";
        QTest::newRow("a comment") << "title: Salt # for now" << "Salt";
        QTest::newRow("not YAML") << "title: Salt: A Novel" << "Salt: A Novel";
    }

    void readsTheTitleFromFrontMatter()
    {
        QFETCH(QString, field);
        QFETCH(QString, title);
        const Manuscript manuscript("---\n" + field + "\n---\n\nOne word more.");
        QCOMPARE(manuscript.title(), title);
        QCOMPARE(manuscript.words(), 3);
    }

    void tellsBlocksApart_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("kinds");
        QTest::newRow("front matter") << "---\ntitle: Salt\n---\n\n# One\n\nText." << "MHP";
        QTest::newRow("a break is no front matter") << "---\n\nShe left.\n\n---\n\nHe came." << "*P*P";
        QTest::newRow("code hides a heading") << "Text.\n\n```sh\n# comment\n\nls\n```\n\nMore." << "PCP";
        QTest::newRow("a paragraph a line") << "She left.\nHe came.\n“Why?”" << "PPP";
        QTest::newRow("hard wraps") << "The last boat left at six, and she had\nmissed it. Then it began to "
                                       "rain.\nShe stood on the slipway and\nwatched.\n\nHe came."
                                    << "PP";
        QTest::newRow("indented prose") << "\tShe left.\n\n\tHe came." << "PP";
        QTest::newRow("a stray tab") << "One.\n\nTwo.\n\nThree.\n\n\t“She left; he came.”" << "PPPP";
        QTest::newRow("indented code") << "One.\n\nTwo.\n\nRun it:\n\n    make all" << "PPPC";
        QTest::newRow("list, table, link")
            << "- one\n- two\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n[inn]: inn.md" << "PPTM";
        QTest::newRow("underlined heading") << "Salt\n====\n\nText.\n\n* * *" << "HP*";
    }

    void tellsBlocksApart()
    {
        QFETCH(QString, text);
        QFETCH(QString, kinds);
        QCOMPARE(blockKinds(text), kinds);
    }

    void findsChapters_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("chapters");
        QTest::newRow("under a title")
            << "# Book\n\n## 1 Low *Water*\n\na\n\n### Inner\n\nb\n\n## The Ferry\n\nc"
            << "1=1 Low Water|=The Ferry";
        QTest::newRow("in parts") << "# Part One\n\n## Chapter I\n\na\n\n# Part Two\n\n## Chapter 12A\n\nb"
                                  << "I=Chapter I|12A=Chapter 12A";
        QTest::newRow("plain text") << "Prologue\n\na\n\nCHAPTER XII. Salt\n\nb\n\nChapter Twenty-One\n\nc"
                                    << "=Prologue|XII=CHAPTER XII. Salt|Twenty-One=Chapter Twenty-One";
        QTest::newRow("contents") << "Chapter 1\n\nChapter 2\n\nChapter 1\n\na\n\nChapter 2\n\nb"
                                  << "1=Chapter 1|2=Chapter 2";
        QTest::newRow("sentences") << "Chapter two was dull.\n\nI went home.\n\n1. Buy salt\n\nEnd."
                                   << "=name";
        QTest::newRow("Chinese") << "第一章 门\n\n她走了。\n\n第二章\n\n他来了。" << "一=第一章 门|二=第二章";
        QTest::newRow("empty") << "" << "";
    }

    void findsChapters()
    {
        QFETCH(QString, text);
        QFETCH(QString, chapters);
        QStringList found;
        for (const OutlineEntry &scene : Manuscript(text, Syntax::Markdown, "name").chapters())
            found.append(scene.label + u'=' + scene.heading);
        QCOMPARE(found.join(u'|'), chapters);
    }

    void countsWordsByChapterWithoutFrontMatter()
    {
        const Manuscript manuscript(
            "---\ntitle: \"The Salt\"\n---\n# One\n\n她打开了门。 Then left.\n\n# Two\n\nEnd.");
        QCOMPARE(manuscript.title(), "The Salt");
        QCOMPARE(manuscript.chapters().first().words, 8);
        QCOMPARE(manuscript.words(), 10);
        const qsizetype size = manuscript.text().size();
        QCOMPARE(chapterAround(manuscript.outline(), size, size), manuscript.chapters().last().range);
    }

    void stylesInlineMarkdown()
    {
        const QString text =
            "🌊 *very* **calm** `a*b*` [the inn](inn.md)[^2] snake_case_name https://example.org/a.";
        QCOMPARE(wordsStyled(text, Style::Emphasis), "very");
        QCOMPARE(wordsStyled(text, Style::Strong), "calm");
        QCOMPARE(wordsStyled(text, Style::Code), "a*b*");
        QCOMPARE(wordsStyled(text, Style::Link), "the inn");
        QCOMPARE(wordsStyled(text, Style::Footnote), "[^2]");
        QCOMPARE(wordsStyled(text, Style::Address), "https://example.org/a");
        QCOMPARE(wordsStyled("[^2]: Ibid.", Style::Markup), "");
    }

    void blocksCoverEveryWordInOrder()
    {
        for (quint32 seed = 0; seed < 1000; ++seed) {
            const QString text = RandomText(seed).text(60);
            const Manuscript manuscript(text);
            qsizetype done = 0;
            for (const Block &block : manuscript.blocks()) {
                QVERIFY(Range({done, text.size()}).contains(block.range));
                QVERIFY(Range({done, block.range.start}).of(text).trimmed().isEmpty());
                done = block.range.end;
            }
            QVERIFY(text.sliced(done).trimmed().isEmpty());
            for (const StyledRun &run : styleParagraph(text).runs)
                QVERIFY(wholeOf(text).contains(run.range));
        }
    }

    void escapedTextHasNoMarkup()
    {
        const QString escaped = escapeMarkdown(u"# <img src=x> *a* [b](c) `d`\n- e");
        QCOMPARE(styleParagraph(escaped).headingLevel, 0);
        QCOMPARE(wordsStyled(escaped, Style::Markup).remove(u'\\').remove(u'|').trimmed(), "");
    }

    void aTermIsProtectedAmongEmoji()
    {
        const Protection protection{.terms = {"salt"}};
        const QString waves = QString("🌊").repeated(10);
        for (const QString &gap : {QString(" "), QString("  ")}) {
            const QString text = waves + gap + "salt" + gap + waves;
            const qsizetype start = text.indexOf("salt");
            QCOMPARE(protection.brokenBy(text, {{{start, start + 4}, "sand"}}), "salt");
        }
    }

    void theBuiltinAdvisorsLoadAndLookDifferent()
    {
        QStringList ids = advisorIds(builtinAdvisors());
        ids.sort();
        QCOMPARE(ids.join(u' '), "academic continuity_editor creative_writer developmental_editor "
                                 "first_reader general line_editor proofreader "
                                 "script_editor skeptic technical_writer");
        QSet<QString> badges;
        for (const Advisor &advisor : builtinAdvisors())
            badges.insert(advisor.badge);
        QCOMPARE(badges.size(), ids.size());
    }
};

STET_TEST(ManuscriptTest)

} // namespace stet::test::tst_manuscript

#include "tst_manuscript.moc"
