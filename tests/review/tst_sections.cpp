#include "review/scriptedreview.h"
#include "review/sections.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

namespace stet::test::tst_sections {

QStringList textsOf(const QString &text, qint64 budget)
{
    QStringList texts;
    for (const Section &section : cutSections(Manuscript(text), wholeOf(text), budget))
        texts.append(section.range.of(text).toString());
    return texts;
}

QString withoutSpace(QString text)
{
    text.removeIf([](QChar c) { return c.isSpace(); });
    return text;
}

class SectionsTest : public QObject {
    Q_OBJECT

private slots:
    void textThatFitsIsOneSection()
    {
        QCOMPARE(textsOf("# One\n\n" + longText(30) + "# Two\n\n" + longText(30), 8000).size(), 1);
    }

    void cutsAtChaptersAndJoinsTinyOnes()
    {
        const QStringList sections =
            textsOf("# Part One\n\n## Chapter 1\n\nShort.\n\n## Chapter 2\n\n" + longText(20)
                        + "# Part Two\n\n## Chapter 3\n\n" + longText(20) + "## Chapter 4\n\nEnd.",
                    2500);
        QCOMPARE(sections.size(), 2);
        QVERIFY(sections[1].startsWith("# Part Two") && sections[1].endsWith("End."));
    }

    void cutsALongChapterEvenlyAtParagraphEnds()
    {
        const QStringList sections = textsOf(longText(33), 2500);
        QCOMPARE(sections.size(), 2);
        QVERIFY(sections[1].startsWith("Entry number17") || sections[1].startsWith("Entry number18"));
    }

    void cutsALongParagraphAtSentenceEnds()
    {
        const QStringList sections =
            textsOf(QString("Dr. Ames counted the sacks twice. ").repeated(100), 300);
        QVERIFY(sections.size() > 2);
        for (const QString &section : sections)
            QVERIFY2(section.startsWith("Dr. Ames") && section.endsWith("twice."), qPrintable(section));
    }

    void noSectionPassesTheLimitInCharacters()
    {
        const QStringList sections = textsOf(longText(1000), 1'000'000);
        QCOMPARE(sections.size(), 3);
        for (const QString &section : sections)
            QVERIFY(section.size() <= longestSection);
    }

    void anyTextIsCoveredOnceBySectionsThatFit()
    {
        RandomText random(4);
        for (int i = 0; i < 200; ++i) {
            const QString text = i % 2 == 0 ? random.text(random.below(900))
                                            : random.from({"门", "🌊", "e\u0301", "word"}, random.below(900));
            const Manuscript manuscript(text);
            const Range scope = i % 3 == 0 ? random.rangeIn(text, text.size()) : wholeOf(text);
            const qint64 budget = 100 + random.below(300);

            QString expected;
            for (const Block &block : manuscript.blocksIn(scope))
                expected += block.range.of(text);
            QString covered;
            for (const Section &section : cutSections(manuscript, scope, budget)) {
                QVERIFY(scope.contains(section.range) && section.tokens <= budget);
                QVERIFY(section.range.of(text).isValidUtf16());
                for (const Block &block : manuscript.blocksIn(section.range))
                    covered += block.range.of(text);
            }
            QCOMPARE(withoutSpace(covered), withoutSpace(expected));
        }
    }
};

STET_TEST(SectionsTest)

} // namespace stet::test::tst_sections

#include "tst_sections.moc"
