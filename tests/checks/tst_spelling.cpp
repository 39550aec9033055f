#include "checks/revised.h"
#include "checks/spelling/slips.h"
#include "checks/spelling/speller.h"
#include "support/await.h"
#include "support/randomtext.h"
#include "support/scratch.h"
#include "support/testprogram.h"

#include <QTest>
#include <QtConcurrentMap>

namespace stet::test::tst_spelling {

class SpellingTest : public QObject {
    Q_OBJECT

private slots:
    void usesAnyInstalledDictionaryInItsOwnEncoding()
    {
        const test::Scratch folder;
        folder.write("de_AT.aff", "SET ISO8859-1\nTRY \xFC\n");
        folder.write("de_AT.dic", "4\ndie\nist\nnicht\ngr\xFCn\n");
        folder.write("hyph_de_AT.dic", "ISO8859-1\n");
        const CheckOptions options{.dictionaries =
                                       std::make_shared<DictionaryShelf>(QStringList{folder.path()})};
        QCOMPARE(options.dictionaries->languages(), QStringList{"de_AT"});

        const QString text = "Die ist grün, die ist nicht grun.";
        const QList<Note> notes = runChecks(Manuscript(text), wholeOf(text), {"proofreader"}, options);
        QCOMPARE(notes.size(), 1);
        QCOMPARE(notes[0].words, "grun");
        QCOMPARE(notes[0].replacement().value_or(""), "grün");
    }

    void allowsInflectedNamesOutsideEnglish()
    {
        const test::Scratch folder;
        folder.write("pl_PL.aff", "SET UTF-8\n");
        folder.write("pl_PL.dic", "2\nnie\njest\n");
        const QString text = QString("Nie jest Halina. ").repeated(3) + "Nie jest Haliny. Nie jest Hailna.";
        const QList<Note> notes =
            runChecks(Manuscript(text), wholeOf(text), {"proofreader"},
                      {.dictionaries = std::make_shared<DictionaryShelf>(QStringList{folder.path()})});
        QCOMPARE(notes.size(), 1);
        QCOMPARE(notes[0].words, "Hailna");
    }

    void namesWhatIsWrongWithDictionary_data()
    {
        QTest::addColumn<QByteArray>("affixes");
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray("SET UTF-8\n") << QByteArray() << "fr_FR.dic is damaged";
        QTest::newRow("no count") << QByteArray("SET UTF-8\n") << QByteArray("mot\n")
                                  << "fr_FR.dic is damaged";
        QTest::newRow("encoding") << QByteArray("SET RUNES\n") << QByteArray("1\nmot\n")
                                  << "unknown encoding, RUNES";
    }

    void namesWhatIsWrongWithDictionary()
    {
        QFETCH(QByteArray, affixes);
        QFETCH(QByteArray, words);
        QFETCH(QString, cause);
        const test::Scratch folder;
        folder.write("fr_FR.aff", affixes);
        folder.write("fr_FR.dic", words);
        const auto opened = DictionaryShelf({folder.path()}).open("fr");
        QVERIFY(!opened);
        QVERIFY2(opened.error().message.contains(cause), qUtf8Printable(opened.error().message));
    }

    void oneEnglishNeverStandsInForOther()
    {
        const test::Scratch folder;
        folder.write("en_US.aff", "SET UTF-8\n");
        folder.write("en_US.dic", "1\ncolor\n");
        const DictionaryShelf shelf({folder.path()});
        VERIFY_OK(shelf.open("en"));
        QVERIFY(!shelf.open("en_GB"));
    }

    void judgesNewParagraphsByWhatItLearnedOnAnyThread()
    {
        const Vocabulary book(Manuscript("Marrable came. We saw Marrable, and Marrable saw us."));
        const Result<Speller> speller = Speller::learn(book, "en_GB", {});
        VERIFY_OK(speller);
        const auto firstReplacements = [&](const QString &text) {
            QStringList words;
            for (const Misspelling &misspelling : speller->check(Prose(Manuscript(text)), wholeOf(text)))
                words << speller->replacements(misspelling).value(0);
            return words.join(u' ');
        };
        const QStringList texts(8, "The Marrables and Marrable met Marable at teh door.");
        QCOMPARE(QtConcurrent::blockingMapped<QStringList>(texts, firstReplacements),
                 QStringList(8, "Marrable the"));
    }

    void twoFrequentNamesAreBothRight()
    {
        const QString text =
            QString("We met Ysolde and Ysolda. ").repeated(3) + QString("We met Ysolde. ").repeated(9);
        QCOMPARE(runChecks(Manuscript(text), wholeOf(text), {"proofreader"}).size(), 0);
    }

    void triplesRuleOutOnlyUnseenRuns()
    {
        const LetterTriples triples("2\nSalt/S\nalter\n");
        QVERIFY(triples.hasAllOf(u"salter") && triples.hasAllOf(u"ALT") && triples.hasAllOf(u"xé-q"));
        QVERIFY(!triples.hasAllOf(u"salts") && !triples.hasAllOf(u"slat"));
    }

    void slipTestAgreesWithSlipList()
    {
        int near = 0;
        for (quint32 seed = 0; seed < 2000; ++seed) {
            test::RandomText random(seed);
            const QString a = random.from({"a", "b", "c"}, random.below(5));
            const QString b = random.from({"a", "b", "c"}, random.below(5));
            QVERIFY2(isOneSlipApart(a, b) == undoAnySlip(a).contains(b), qUtf8Printable(a + u' ' + b));
            near += isOneSlipApart(a, b);
        }
        QVERIFY(near > 100);
    }
};

STET_TEST(SpellingTest)

} // namespace stet::test::tst_spelling

#include "tst_spelling.moc"
