#include "support/randomtext.h"
#include "support/testprogram.h"
#include "text/sentences.h"

#include <QTest>

namespace stet::test::tst_sentences {

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    void splits_data()
    {
        QTest::addColumn<QString>("marked"); // With | for the space between sentences.
        QTest::newRow("plain") << "It rained.|Did it?|Yes!";
        QTest::newRow("wrapped") << "It rained\nAll day.|We\nslept.";
        QTest::newRow("titles") << "Dr. Roy met Mr. J. K. Lee.|So did I.|Then we left.";
        QTest::newRow("numbers") << "It cost 3.50 at No. 5 Quay Street.|No.|It was more.";
        QTest::newRow("example") << "Take a port, e.g. Leith.|Sail there.";
        QTest::newRow("tag") << "“Why?” she asked.|“Go!” Anna Roy said.|“Why?” I asked.";
        QTest::newRow("action after speech") << "“Why?”|Anna shut the door.";
        QTest::newRow("emphasis") << "*Go.*|She went.";
        QTest::newRow("footnote") << "It rained.[^1]|We slept.";
    }

    void splits()
    {
        QFETCH(QString, marked);
        const QString text = QString(marked).replace(u'|', u' ');
        QStringList sentences;
        for (const Range sentence : findSentences(text))
            sentences << sentence.of(text).toString();
        QCOMPARE(sentences.join(u'|'), marked);
    }

    void splitsWithoutSpaces()
    {
        QVERIFY(findSentences(u"她打开了门。他走了！") == (std::vector<Range>{{0, 6}, {6, 10}}));
    }

    void sentencesCoverAllButTheSpaceBetween()
    {
        for (quint32 seed = 0; seed < 1000; ++seed) {
            test::RandomText random(seed);
            const QString text =
                random.from({"Go", "it", ". ", ".", "?”", " ", "\n", "*", "[^1]", "Mr. ", "5", "🌊"}, 20);
            qsizetype done = 0;
            for (const Range sentence : findSentences(text)) {
                QVERIFY2(done <= sentence.start && !sentence.isEmpty(), qUtf8Printable(text));
                QVERIFY2(Range(done, sentence.start).of(text).trimmed().isEmpty(), qUtf8Printable(text));
                done = sentence.end;
            }
            QVERIFY2(text.sliced(done).trimmed().isEmpty(), qUtf8Printable(text));
        }
    }
};

STET_TEST(SentencesTest)

} // namespace stet::test::tst_sentences

#include "tst_sentences.moc"
