#include "manuscript/linehabits.h"
#include "manuscript/quietmarks.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

namespace stet::test::tst_wraps {

const QString wrapped = "The tide went out at four and took the harbour with\n"
                        "it. Boats lay over on the mud like cattle, and the\n"
                        "gulls walked between them with their hands behind.\n"
                        "Ines had not seen the island for eleven years, and\n"
                        "was annoyed.\n\n";

QString joined(QString text, Syntax syntax = Syntax::Markdown)
{
    for (const qsizetype wrap : findWraps(QString(text), syntax))
        text[wrap] = u'¬';
    return text;
}

class WrapsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheBreaksOfFullLinesAreWraps_data()
    {
        QTest::addColumn<QString>("shown");
        QTest::newRow("verse") << "Salt on the stair,\nAnd salt in the tea.\nNobody there.";
        QTest::newRow("address") << "Miss Lund\nThe Salt House\nSkerry";
        QTest::newRow("list") << "- rope, and as much tar as the boat can carry home¬  before dark\n- nails";
        QTest::newRow("quotation") << "> The ledger was in his hand from the first page to¬> the last.";
        QTest::newRow("code") << "```\nlet the tide come in and cover all of the boats now\nend\n```";
        QTest::newRow("hard break") << "The tide went out at four and took the harbour too  \nand left.";
        QTest::newRow("heading") << "## The tide went out at four and took the harbour\nand left.";
        QTest::newRow("table") << "| The tide went out at four | and took the harbour |\n|--|--|\n| a | b |";
        QTest::newRow("since cut") << "She was¬annoyed.";
        QTest::newRow("since lengthened")
            << "She went on typing far past the place where the other lines of this text end, to¬Ines.";
    }

    void onlyTheBreaksOfFullLinesAreWraps()
    {
        QFETCH(const QString, shown);
        const QString text = wrapped.repeated(9) + QString(shown).replace(u'¬', u'\n');
        QCOMPARE(joined(text).count(u'¬'), 36 + shown.count(u'¬'));
        QCOMPARE(joined(text).right(shown.size()), shown);
    }

    void aParagraphToALineAndAScreenplayHaveNone()
    {
        QVERIFY(findWraps(QString(wrapped).replace(u'\n', u' ').append(u'\n').repeated(3), Syntax::Markdown)
                    .empty());
        QCOMPARE(joined(wrapped, Syntax::Fountain), wrapped);
    }

    void everyWrapLiesInsideAParagraph()
    {
        RandomText random(5);
        for (int round = 0; round < 200; ++round) {
            QString text = wrapped.repeated(3);
            const Range range = random.rangeIn(text, 30);
            text.replace(range.start, range.length(), random.text(8));
            const std::vector<qsizetype> wraps = findWraps(text, Syntax::Markdown);
            QVERIFY(std::ranges::is_sorted(wraps));
            for (const qsizetype wrap : wraps)
                QVERIFY2(breaksParagraphLine(text, wrap), qUtf8Printable(text));
        }
    }

    void quietMarksAreThoseThatALookCanStandFor()
    {
        QCOMPARE(withoutQuietMarks(u"## The *Petrel* and **[her](http://a.b/c_d)** \\*crew"),
                 "The Petrel and her *crew");
        QCOMPARE(withoutQuietMarks(u"the end* of *a quote"), "the end of a quote");
        const QString kept = "* 2 * 3, snake_case, a note[^1], ![map](m.png) and <i>tags</i>";
        QCOMPARE(withoutQuietMarks(kept), kept);
    }
};

STET_TEST(WrapsTest)

} // namespace stet::test::tst_wraps

#include "tst_wraps.moc"
