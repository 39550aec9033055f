#include "support/stetprocess.h"
#include "support/testprogram.h"

#include <QJsonArray>
#include <QTest>

namespace stet::test::tst_checkflags {

class CheckFlagsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] test::Outcome review(const QStringList &flags)
    {
        const QString draft = m_stet.scratch.write("draft.md", "The color of the the blorp.");
        return m_stet.run(QStringList{"review", draft, "--provider", "builtin", "--advisors", "proofreader",
                                      "--format", "json"}
                          + flags);
    }

    [[nodiscard]] QString quotes(const QStringList &flags)
    {
        const QJsonDocument result = review(flags).json();
        QStringList found;
        for (const QJsonArray notes = result["advisors"]["proofreader"]["suggestions"].toArray();
             const QJsonValue note : notes)
            found << note["quote"].toString().trimmed();
        return found.join(u'|');
    }

    test::StetProcess m_stet;

private slots:
    void flagsHoldForOneRun()
    {
        QCOMPARE(quotes({"--language", "en-gb", "--skip-rules", "doubled-words", "--words",
                         m_stet.scratch.write("words.txt", "blorp\n")}),
                 "color");
        QCOMPARE(quotes({}), "the the|blorp");
    }

    void refusesWhatItDoesNotKnow_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("language") << QStringList{"--language", "elvish"};
        QTest::newRow("rule") << QStringList{"--skip-rules", "adverbs"};
        QTest::newRow("list") << QStringList{"--words", "absent.txt"};
    }

    void refusesWhatItDoesNotKnow()
    {
        QFETCH(QStringList, flags);
        const test::Outcome outcome = review(flags);
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.err.contains(flags.last()), qUtf8Printable(outcome.err));
    }

    void saysOnceThatDictionaryIsMissing()
    {
        const test::Outcome outcome = review({"--language", "cy-AQ"});
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.err.count("no dictionary for Welsh"), 1);
    }
};

STET_TEST(CheckFlagsTest)

} // namespace stet::test::tst_checkflags

#include "tst_checkflags.moc"
