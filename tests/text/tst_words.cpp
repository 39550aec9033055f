#include "support/randomtext.h"
#include "support/testprogram.h"
#include "text/characters.h"
#include "text/words.h"

#include <QTest>

namespace stet::test::tst_words {

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void abridgesToOneLineOfWholeCharacters()
    {
        QCOMPARE(abridged(" The\n\nsea ", 7), "The sea");
        QCOMPARE(abridged("The sea", 4), "The…");
        QCOMPARE(abridged("Sea🌊s", 4), "Sea…");
    }

    void counts_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("count");
        QTest::newRow("nothing") << " \n* * * — 🌊" << 0;
        QTest::newRow("joined") << "Don’t re-read 1,000.50 and/or this." << 5;
        QTest::newRow("dashes") << "one—two--three…four – five" << 5;
        QTest::newRow("markup") << "## A [long link](a b.md)[^note 1] <em>here</em>" << 4;
        QTest::newRow("Chinese") << "她打开了门。 Then left." << 7;
        QTest::newRow("mixed") << "用Qt写" << 3;
        QTest::newRow("Korean") << "문을 열었다" << 2;
        QTest::newRow("no-break space") << "10\u00A0km" << 2;
    }

    void counts()
    {
        QFETCH(QString, text);
        QTEST(int(countWords(text)), "count");
    }

    void findsWordsWithTheirInnerMarks()
    {
        const QString text = "'Don’t' re-read--cafe\u0301s, 𝒜b.";
        QStringList words;
        for (const Range word : findWords(text))
            words << word.of(text).toString();
        QCOMPARE(words, (QStringList{"Don’t", "re-read", "cafe\u0301s", "𝒜b"}));
    }

    void countsOfParagraphsAddUp()
    {
        for (quint32 seed = 0; seed < 500; ++seed) {
            test::RandomText random(seed);
            const QString first = random.text(15);
            const QString second = random.text(15);
            QCOMPARE(countWords(QString(first + u'\n' + second)), countWords(first) + countWords(second));
        }
    }
};

STET_TEST(WordsTest)

} // namespace stet::test::tst_words

#include "tst_words.moc"
