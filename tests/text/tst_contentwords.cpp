#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"
#include "text/contentwords.h"
#include "text/search.h"

namespace stet::test::tst_contentwords {

qint64 characters(QStringView text)
{
    return text.size();
}

class ContentWordsTest : public QObject {
    Q_OBJECT

private slots:
    void wordingIsComparedByWhatItSays()
    {
        QCOMPARE(similarity(contentWords(u"The ferries sailed."), contentWords(u"FERRIES are sailing!")),
                 1.0);
        QCOMPARE(similarity(contentWords(u"It is in the café."), contentWords(u"It is in the harbour.")),
                 0.0);
        QVERIFY(contentWords(u"她打开了门").contains(contentWords(u"打开")));
    }

    void keepsTheParticularAndWhatIsAskedFor()
    {
        const QString filler = QString("The tide went out again. ").repeated(30);
        const QString text = filler + "Ines owes 400 crowns. " + filler + "A dog slept. " + filler;
        QVERIFY(keySentences(text, 35, characters).contains("Ines owes 400 crowns."));
        QCOMPARE(keySentences(text, 30, characters, contentWords(u"Where is the dog?")), "… A dog slept. …");
    }

    void neverPassesItsLimit()
    {
        RandomText random(7);
        for (int round = 0; round < 200; ++round) {
            const QString text = random.text(1 + random.below(1500));
            const qint64 limit = random.below(400);
            const QString kept = keySentences(text, limit, characters);
            QVERIFY(kept.size() <= limit && kept.isValidUtf16());
            QVERIFY(text.size() > limit || kept == text);
        }
    }

    void findsTheNearestCopy()
    {
        QCOMPARE(findNearest(u"ab ... ab . ab", u"ab", 6), Range(7, 9));
        QCOMPARE(findNearest(u"ab ... ab . ab", u"ab", 99), Range(12, 14));
        QVERIFY(!findNearest(u"ab", u"cd", 0));
    }
};

STET_TEST(ContentWordsTest)

} // namespace stet::test::tst_contentwords

#include "tst_contentwords.moc"
