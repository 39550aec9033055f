#include "review/scriptedreview.h"
#include "story/sections.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "text/words.h"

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

    void cutsALongChapterAtAParagraphEndAndBestAtAPause()
    {
        const QStringList sections = textsOf(longText(33), 2500);
        QCOMPARE(sections.size(), 2);
        QVERIFY(sections[1].startsWith("Entry number"));
        QVERIFY(textsOf(longText(13) + "* * *\n\n" + longText(20), 2500).first().endsWith("* * *"));
    }

    void anEditEarlyInATextMovesNoLaterCut()
    {
        const QString text = longText(900);
        const QStringList before = textsOf(text, 2500);
        RandomText random(2);
        for (int i = 0; i < 20; ++i) {
            const qsizetype place = text.indexOf("Entry", random.below(text.size() / 10));
            const QStringList after =
                textsOf(QString(text).insert(place, random.from({"salt ", "tide "}, 150) + "end.\n\n"), 2500);
            QCOMPARE(after.last(before.size() * 3 / 4), before.last(before.size() * 3 / 4));
        }
    }

    void cutsALongParagraphAtSentenceEnds()
    {
        const QStringList sections =
            textsOf(QString("Dr. Ames counted the sacks twice. ").repeated(100), 300);
        QVERIFY(sections.size() > 2);
        for (const QString &section : sections)
            QVERIFY2(section.startsWith("Dr. Ames") && section.endsWith("twice."), qPrintable(section));
    }

    void noSectionPassesTheLimitsInWordsAndCharacters()
    {
        for (const QString &text : {longText(1000), QString(QString(2000, u'x') + "\n\n").repeated(150)}) {
            const QStringList sections = textsOf(text, 1'000'000);
            QVERIFY(sections.size() > 2 && sections.size() < 18);
            for (const QString &section : sections)
                QVERIFY(section.size() <= longestSection && countWords(section) <= mostSectionWords);
        }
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
