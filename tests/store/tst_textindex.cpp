#include "store/textindex.h"
#include "support/await.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

namespace stet::test::tst_textindex {

class TextIndexTest : public QObject {
    Q_OBJECT

    const QStringList m_passages{"The ledger lay open.", "She locked the salt house.",
                                 "A house, and salt, and a café.", "她打开了门，走进盐屋。",
                                 "他在门外等着。"};
    TextIndex m_index;

private slots:
    void ranksByWords_data()
    {
        using Found = QList<qsizetype>;
        QTest::addColumn<QString>("query");
        QTest::addColumn<Found>("expected");
        QTest::newRow("ending") << "Who locks it?" << Found{1};
        QTest::newRow("possessive") << "the ledger’s" << Found{0};
        QTest::newRow("accent") << "CAFE" << Found{2};
        QTest::newRow("phrase first") << "salt house" << Found{1, 2};
        QTest::newRow("only small words") << "and a" << Found{2};
        QTest::newRow("Chinese word") << "盐屋在哪里" << Found{3};
        QTest::newRow("one character") << "门" << Found{4, 3};
        QTest::newRow("operators") << "ledger\" NOT (open* ^ x:y" << Found{0};
        QTest::newRow("nothing") << "" << Found{};
    }

    void ranksByWords()
    {
        QFETCH(const QString, query);
        QFETCH(const QList<qsizetype>, expected);
        const auto found = await(*m_index.find(m_passages, query));
        VERIFY_OK(found);
        QCOMPARE(*found, expected);
    }

    void followsItsPassages()
    {
        QCOMPARE(await(*m_index.find({"Nothing.", "A ledger."}, "ledger")).value(), {1});
    }

    void noQueryIsASyntaxError()
    {
        RandomText random(7);
        for (int i = 0; i < 200; ++i)
            VERIFY_OK(await(*m_index.find(
                m_passages, random.text(4) + random.from({"\"", "*", "-", " OR ", "'", ":"}, 3))));
    }
};

STET_TEST(TextIndexTest)

} // namespace stet::test::tst_textindex

#include "tst_textindex.moc"
