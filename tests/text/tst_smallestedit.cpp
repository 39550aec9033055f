#include "support/randomtext.h"
#include "support/testprogram.h"
#include "text/smallestedit.h"

#include <QTest>

namespace stet::test::tst_smallestedit {

class SmallestEditTest : public QObject {
    Q_OBJECT

private slots:
    void changesOnlyWhatTheReplacementChanges_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("quote");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("expected");
        QTest::newRow("one word") << "🌊🌊 She saw teh boat." << "teh" << "the" << "🌊🌊 She saw the boat.";
        QTest::newRow("markup stays") << "It was *realy* late[^2] at [the inn](inn.md)."
                                      << "It was realy late at the inn." << "It was really late at the inn."
                                      << "It was *really* late[^2] at [the inn](inn.md).";
        QTest::newRow("mended while quoting")
            << "It was *realy* late[^2] at [the inn](inn.md)." << "It was really late at the inn."
            << "It was really late at the inn."
            << "It was *really* late[^2] at [the inn](inn.md).";
        QTest::newRow("typography stays")
            << "“I don’t *care*,” she said—twice." << "\"I don't care,\" she said-twice."
            << "\"I don't care,\" she whispered-twice."
            << "“I don’t *care*,” she whispered—twice.";
        QTest::newRow("a wrap stays") << "The sea was very\nvery calm today." << "very very calm today"
                                      << "very very still today" << "The sea was very\nvery still today.";
        QTest::newRow("a new apostrophe is curled")
            << "“It is late.”" << "It is late" << "It's late" << "“It’s late.”";
        QTest::newRow("deletion closes up") << "It was very calm." << "very" << "" << "It was calm.";
        QTest::newRow("deletion before a stop") << "It was calm indeed." << "indeed" << "" << "It was calm.";
        QTest::newRow("deletion passes the capital on")
            << "Go. However, it rained." << "However" << "" << "Go. It rained.";
        QTest::newRow("whole emphasis goes") << "It was *very* calm." << "very" << "" << "It was calm.";
        QTest::newRow("no doubled stop")
            << "He made his way down." << "made his way down" << "came down." << "He came down.";
        QTest::newRow("a stop of the model's own")
            << "He made his way down the ladder." << "made his way." << "came." << "He came down the ladder.";
        QTest::newRow("a comma of the model's own")
            << "She kept it there. Behind her" << "kept it there," << "held it there, her eyes down."
            << "She held it there, her eyes down. Behind her";
        QTest::newRow("insertion") << "She saw boat today." << "saw boat" << "saw the boat"
                                   << "She saw the boat today.";
        QTest::newRow("paragraph break")
            << "He left. She stayed." << "left. She" << "left.\n\nShe" << "He left.\n\nShe stayed.";
        QTest::newRow("misquoted word stays") << "The last boat left at six and Ines had missed it."
                                              << "The last boat left at six and Ines missed it."
                                              << "The final boat left at six and Ines missed it."
                                              << "The final boat left at six and Ines had missed it.";
        const QString ferry = "The last boat left at six, and Ines had missed it on purpose.";
        QTest::newRow("round an elision")
            << ferry << "The last boat … on purpose." << "The final boat … on purpose."
            << QString(ferry).replace("last", "final");
        QTest::newRow("elided words are not deleted")
            << ferry << "The last boat … on purpose." << "" << ferry;
        QTest::newRow("elided words are not replaced")
            << ferry << "The last boat … on purpose." << "She missed it." << ferry;
        QTest::newRow("Chinese") << "天黑了。她打开了门。" << "打开了门" << "推开了门"
                                 << "天黑了。她推开了门。";
    }

    void changesOnlyWhatTheReplacementChanges()
    {
        QFETCH(QString, text);
        QFETCH(QString, quote);
        QFETCH(QString, replacement);
        QFETCH(QString, expected);
        const Anchor anchor = Anchorer(text).locate({quote});
        QVERIFY(isPlaced(anchor.match));
        QCOMPARE(applyEdits(text, smallestEdit(text, anchor, quote, replacement)), expected);
    }

    void anExactQuoteOfPlainWordsGivesItsReplacement()
    {
        const QStringList words{" sea", " salt", " was", " calm", " Ines", " boat"};
        for (quint32 seed = 0; seed < 500; ++seed) {
            RandomText random(seed);
            const QString quote = random.from(words, 1 + random.below(6)).trimmed();
            const QString replacement = random.from(words, 1 + random.below(6)).trimmed();
            const QString text = "Then " + quote + " again.";
            const Anchor anchor{Match::Exact, wholeOf(quote).shifted(5)};
            QCOMPARE(applyEdits(text, smallestEdit(text, anchor, quote, replacement)),
                     "Then " + replacement + " again.");
        }
    }

    void editsAreInOrderWhateverTheInput()
    {
        for (quint32 seed = 0; seed < 2000; ++seed) {
            RandomText random(seed);
            const QString text = random.text(40);
            const QString quote = random.rangeIn(text, 50).of(text).toString();
            const QString replacement = applyEdits(quote, {random.editIn(quote)});
            qsizetype done = 0;
            for (const Edit &edit : smallestEdit(text, Anchorer(text).locate({quote}), quote, replacement)) {
                QVERIFY(Range({done, text.size()}).contains(edit.range) && edit.text.isValidUtf16());
                done = edit.range.end;
            }
        }
    }
};

STET_TEST(SmallestEditTest)

} // namespace stet::test::tst_smallestedit

#include "tst_smallestedit.moc"
