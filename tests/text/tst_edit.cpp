#include "support/await.h"
#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "text/codepoints.h"
#include "text/overlaps.h"
#include "text/search.h"
#include "text/worddiff.h"

namespace stet::test::tst_edit {

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void aRangeFollowsItsWords_data()
    {
        QTest::addColumn<Range>("replaced");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::newRow("before") << Range{0, 0} << "xx" << "cde";
        QTest::newRow("at its start") << Range{2, 2} << "xx" << "cde";
        QTest::newRow("at its end") << Range{5, 5} << "xx" << "cde";
        QTest::newRow("inside") << Range{3, 3} << "xx" << "cxxde";
        QTest::newRow("over its start") << Range{1, 3} << "" << "de";
        QTest::newRow("over all of it") << Range{1, 6} << "xx" << "";
    }

    void aRangeFollowsItsWords()
    {
        QFETCH(Range, replaced);
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        const Edit edit{replaced, typed};
        QCOMPARE(mapRange({2, 5}, edit).of(applyEdits(u"abcdefg", {edit})), expected);
    }

    void editsInPlaceOnEitherSideAndLeavesSnapshotsAlone()
    {
        RandomText random(3);
        QString text = random.text(200);
        for (int i = 0; i < 2000; ++i) {
            const Edit edit = random.editIn(text);
            const QString expected = applyEdits(text, {edit});
            const QString snapshot = i % 5 == 0 ? text : QString();
            const QString before = QStringView(snapshot).toString();
            applyEditsInPlace(text, {edit});
            QCOMPARE(text, expected);
            QCOMPARE(snapshot, before);
        }
    }

    void diffsApplyInvertAndMap()
    {
        for (quint32 seed = 0; seed < 500; ++seed) {
            RandomText random(seed);
            const QString before = random.text(60);
            QString after = before;
            for (int i = 0; i < 5; ++i)
                applyEditsInPlace(after, {random.editIn(after)});

            const Edits edits = diffWords(before, after);
            QCOMPARE(applyEdits(before, edits), after);
            QCOMPARE(applyEdits(after, invertEdits(before, edits)), before);
            QCOMPARE(applyEdits(before, {differingSpan(before, after)}), after);

            const RangeMapper mapper(edits);
            const Range range = random.rangeIn(before, 20);
            const Range mapped = mapper.map(range);
            QVERIFY(mapped.start <= mapped.end && wholeOf(after).contains(mapped));
            QCOMPARE(mapped, mapRange(range, edits));
            QVERIFY(mapper.touches(range) || mapped.of(after) == range.of(before));
        }
    }

    void codePointsConvertBothWays()
    {
        for (quint32 seed = 0; seed < 200; ++seed) {
            RandomText random(seed);
            const QString text = random.text(40);
            const Range units = random.rangeIn(text, 30);
            const CodePoints codePoints(text);
            QCOMPARE(codePoints.fromUnits(units).end, text.first(units.end).toUcs4().size());
            QCOMPARE(codePoints.toUnits(codePoints.fromUnits(units)), units);
        }
    }

    void chainsOfOverlapJoinAndNeighboursDoNot()
    {
        const QList<QList<qsizetype>> expected{{1, 2, 0}, {3}};
        QCOMPARE(groupOverlapping({{7, 10}, {0, 4}, {3, 8}, {10, 12}}), expected);
    }

    void searchesAndReplaces_data()
    {
        QTest::addColumn<SearchQuery>("query");
        QTest::addColumn<QString>("expected");
        QTest::newRow("any case") << SearchQuery{"sea", "X"} << "X Xl, don’t\ngo. $1";
        QTest::newRow("case") << SearchQuery{"sea", "X", true} << "Sea Xl, don’t\ngo. $1";
        QTest::newRow("whole words") << SearchQuery{"sea", "X", false, true} << "X seal, don’t\ngo. $1";
        QTest::newRow("typography and a wrap") << SearchQuery{"don't go", "stay"} << "Sea seal, stay. $1";
        QTest::newRow("signs are plain") << SearchQuery{". $1", "\\1"} << "Sea seal, don’t\ngo\\1";
        QTest::newRow("groups") << SearchQuery{"(\\w+) (\\w+),", "$2\\n\\1", false, false, true}
                                << "seal\nSea don’t\ngo. $1";
    }

    void searchesAndReplaces()
    {
        QFETCH(SearchQuery, query);
        QFETCH(QString, expected);
        const QString text = "Sea seal, don’t\ngo. $1";
        const auto edits = search(text, query);
        VERIFY_OK(edits);
        QCOMPARE(applyEdits(text, *edits), expected);
    }

    void refusesAnExpressionThatGivesUpPartOfTheWay()
    {
        const SearchQuery query{.pattern = "(*LIMIT_MATCH=1000)(a|aa)+b", .isRegularExpression = true};
        QCOMPARE(search("ab ab", query).value_or(Edits()).size(), 2);
        QVERIFY(!search("ab " + QString(60, u'a') + " ab", query));
    }

    void namesTheFaultInARegularExpression()
    {
        QVERIFY(search("text", {.pattern = "(a", .isRegularExpression = true})
                    .error()
                    .message.contains("parenthesis"));
    }
};

STET_TEST(EditTest)

} // namespace stet::test::tst_edit

#include "tst_edit.moc"
