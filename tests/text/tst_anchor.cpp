#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "text/anchor.h"
#include "text/characters.h"

namespace stet::test::tst_anchor {

class AnchorTest : public QObject {
    Q_OBJECT

private slots:
    /// In each text, ⟦ and ⟧ stand round the words that are meant.
    void placesOrAbstains_data()
    {
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("quote");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("level");
        const QString ferry =
            "Dusk fell. ⟦The last boat left at six, and Ines had missed it on purpose.⟧ She stood there.";
        QTest::newRow("after emoji") << "🌊🌊 She saw ⟦teh⟧ boat." << "teh" << "" << "exact";
        QTest::newRow("not inside a word") << "The other ⟦her⟧." << "her" << "" << "exact";
        QTest::newRow("context decides")
            << "He waited. Rain fell. ⟦He waited.⟧ She came." << "He waited." << "Rain fell." << "exact";
        QTest::newRow("no context") << "He waited. Rain fell. He waited. She came." << "He waited." << ""
                                    << "ambiguous";
        QTest::newRow("typography") << "⟦“I don’t *care*,” she said—twice.⟧"
                                    << "\"I don't care,\" she said-twice." << "" << "normalized";
        QTest::newRow("markup") << "⟦It was *late*[^2] at [the inn](inn.md).⟧" << "It was late at the inn."
                                << "" << "normalized";
        QTest::newRow("whole emphasis") << "He asked ⟦him *why*⟧ twice." << "him why" << "" << "normalized";
        QTest::newRow("decomposed text") << "Au ⟦cafe\u0301 noir⟧ hier." << "café noir" << "" << "normalized";
        QTest::newRow("wrapped") << "So ⟦the sea\nwas calm⟧ then." << "“THE SEA WAS CALM.”" << ""
                                 << "normalized";
        QTest::newRow("escaped") << "Of ⟦salt & sand⟧." << "salt &amp; sand" << "" << "normalized";
        QTest::newRow("Chinese") << "天黑了。⟦她打开了门，走了。⟧风很大。" << "她打开了门,走了。" << ""
                                 << "normalized";
        QTest::newRow("elided") << ferry << "The last boat … on purpose." << "" << "elided";
        QTest::newRow("elided, upper case, with a slip")
            << ferry << "THE LAST BAOT LEFT [...] ON PURPOSE." << "" << "elided";
        QTest::newRow("elided out of order")
            << QString(ferry).remove(u'⟦').remove(u'⟧') << "on purpose … The last boat" << "" << "none";
        QTest::newRow("word dropped")
            << ferry << "The last boat left at six, and Ines missed it on purpose." << "" << "fuzzy";
        QTest::newRow("swap, typo and quotes")
            << ferry << "\"the last boat left at six and Inez missed had it on purpose.\"" << "" << "fuzzy";
        QTest::newRow("typo mended") << "One. ⟦The dog barkd.⟧ Three." << "The dog barked." << "" << "fuzzy";
        QTest::newRow("two near rivals") << "The grey dog barkd at the moon. The grey dog barkt at the moon."
                                         << "The grey dog barks at the moon." << "" << "ambiguous";
        QTest::newRow("another subject")
            << "It is older than the church. ⟦Her aunt looked at the parcel for a long moment and picked it "
               "up.⟧"
            << "The pilot looked at the parcel for a long moment and picked it up." << "" << "fuzzy";
        QTest::newRow("a stray word after a heading")
            << "## Low Water\n\n⟦The tide went out at four and took the harbour with it.⟧"
            << "Text: The tide went out at four and took the harbour with it." << "" << "fuzzy";
        QTest::newRow("a stray word before two sentences")
            << "She had met them since Tuesday. ⟦The door gave on the third push. Inside it was cold.⟧"
            << "7. The door gave on the third push. Inside it was cold." << "" << "fuzzy";
        const QString gate =
            "Nobody had oiled the hinges since the winter of the great storm, and it showed.";
        QTest::newRow("an invented opening")
            << "He stopped at the iron gate. ⟦" + gate + "⟧" << "The man swore. " + gate << "" << "fuzzy";
        QTest::newRow("an invented ending") << "⟦" + gate + "⟧ Rust lay over the latch like moss."
                                            << gate + " He hit at the dog." << "" << "fuzzy";
        QTest::newRow("an opening with another word")
            << "He stopped at ⟦the iron gate. " + gate + "⟧" << "the old gate. " + gate << "" << "fuzzy";
        const QString filler = QString("Gulls wheeled over the nets all that morning. ").repeated(5);
        QTest::newRow("context names a place with other words")
            << "By noon the old man slept. " + filler + "Far out on the reef the old men wept."
            << "old man slept" << "Far out on the reef the" << "ambiguous";
        QTest::newRow("context names a place with a slip")
            << "By noon the old man slept. " + filler + "Far out on the reef the ⟦old men slept⟧."
            << "old man slept" << "Far out on the reef the" << "fuzzy";
        QTest::newRow("a misquoted context stands elsewhere")
            << "By noon he ran. " + filler + "Far out on the long reef she swam." << "he ran"
            << "Far out on that long reef" << "ambiguous";
        QTest::newRow("context that stands nowhere")
            << "By noon ⟦he ran⟧." << "he ran" << "Nothing of the kind" << "exact";
        QTest::newRow("context that skips some words")
            << "By noon of that day, tired out, ⟦he ran⟧." << "he ran" << "By noon of that day" << "exact";
        QTest::newRow("a distant head")
            << "Ines swore. " + filler.repeated(5) + gate << "Ines swore … " + gate << "" << "none";
        QTest::newRow("a distant tail")
            << gate + filler.repeated(5) + "Ines swore." << gate + " ... Ines swore." << "" << "none";
        QTest::newRow("an ellipsis of the text's own")
            << "So. ⟦Ines swore… " + gate + "⟧" << "Inez swore… " + gate << "" << "fuzzy";
        QTest::newRow("a comment left out")
            << "So ⟦the tide %% check the tables %% turned⟧." << "the tide turned" << "" << "normalized";
        QTest::newRow("another word") << "The dog barked." << "The cat barked." << "" << "none";
        QTest::newRow("invented") << "The last boat left at six." << "Nobody trusted the sea in that mood."
                                  << "" << "none";
        QTest::newRow("blank") << "The last boat." << " " << "" << "none";
    }

    void placesOrAbstains()
    {
        QFETCH(QString, marked);
        QFETCH(QString, quote);
        QFETCH(QString, before);
        QFETCH(QString, level);
        const Range meant{marked.indexOf(u'⟦'), marked.indexOf(u'⟧') - 1};
        const Anchor anchor = Anchorer(marked.remove(u'⟦').remove(u'⟧')).locate({quote, before});
        QCOMPARE(matchNames[anchor.match], level);
        if (isPlaced(anchor.match))
            QCOMPARE(anchor.range, meant);
    }

    void aHintDecidesOnlyBetweenPlacesThatFit()
    {
        const Anchorer anchorer("He waited.\n\nRain fell.\n\nHe waited.");
        QCOMPARE(anchorer.locate({.text = "He waited.", .hint = Range{24, 34}}).range, (Range{24, 34}));
        QCOMPARE(anchorer.locate({.text = "Rain fell.", .hint = Range{24, 34}}).range, (Range{12, 22}));
    }

    void anyRangeLiesInTheTextAndSplitsNoGrapheme()
    {
        int placed = 0;
        for (quint32 seed = 0; seed < 1000; ++seed) {
            RandomText random(seed);
            const QString text = random.text(80);
            QString quote = random.rangeIn(text, 60).of(text).toString();
            applyEditsInPlace(quote, {random.editIn(quote)});
            const Anchor anchor = Anchorer(text).locate({quote, random.text(2)});
            if (!isPlaced(anchor.match))
                continue;
            ++placed;
            QVERIFY(!anchor.range.isEmpty() && wholeOf(text).contains(anchor.range));
            QCOMPARE(snapToGraphemes(text, anchor.range), anchor.range);
        }
        QVERIFY(placed > 300);
    }
};

STET_TEST(AnchorTest)

} // namespace stet::test::tst_anchor

#include "tst_anchor.moc"
