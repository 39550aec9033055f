#include "rewrite/guard.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

namespace stet::test::tst_guard {

using namespace rewrite;

QString findings(const QString &original, const QString &proposal)
{
    QStringList lines;
    for (const Drift &drift : Guard("They met Rose there.", {"yourn"}, nullptr).compare(original, proposal))
        lines.append(drift.text());
    return lines.join("; ");
}

class GuardTest : public QObject {
    Q_OBJECT

private slots:
    void namesWhatWasLostChangedOrAdded_data()
    {
        QTest::addColumn<QString>("original");
        QTest::addColumn<QString>("proposal");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *original, const char *proposal,
                            const char *expected) {
            QTest::newRow(name) << original << proposal << expected;
        };
        row("figure", "It took 14 tries.", "It took 41 tries.", "Number changed: “14” to “41”");
        row("in words", "It cost one thousand and six.", "It cost 1,006.", "");
        row("unit", "Walk 3 km on.", "Walk 3 miles on.", "Number changed: “3 km” to “3 miles”");
        row("sign", "It read -7 then.", "It read 7 then.", "Number changed: “-7” to “7”");
        row("other digits", "It had ٤٢ pages.", "It had 42 pages.", "");
        row("traded figures", "Up from 3 to 9.", "Up from 9 to 3.",
            "Number changed: “3” to “9”; Number changed: “9” to “3”");
        row("a pronoun", "One never knows.", "You never know.", "");
        row("name", "We saw Odile go.", "We saw her go.", "Name lost: “Odile”");
        row("name from the surroundings", "Rose went.", "She went.", "Name lost: “Rose”");
        row("name given once", "I saw Odile, and Odile ran.", "I saw Odile run.", "");
        row("a new first word", "Then it rained.", "Later it rained.", "");
        row("negation", "It did not work.", "It did work.", "Negation lost: “not work”");
        row("the negation that went", "The smell had not gone, and the house would not be sold.",
            "The house would not be sold.", "Negation lost: “not gone”");
        row("the other one", "The smell had not gone, and the house would not be sold.",
            "The smell had not gone from the house.", "Negation lost: “not be”");
        row("contraction", "It did not work.", "It didn’t work.", "");
        row("prefix", "It was likely.", "It was unlikely.", "Negation added: “unlikely”");
        row("quotation", "She said “go home now”.", "She said “leave”.",
            "Quotation changed: “go home now” to “leave”");
        row("other marks", "She said “go home”.", "She said \"go home\".", "");
        row("citation", "It holds (Lund, 2004).", "It holds.", "Citation lost: “(Lund, 2004)”");
        row("link", "See [it](a.md).", "See [it](b.md).", "Link changed: “a.md” to “b.md”");
        row("link's text", "See [this page](a.md).", "See [it](a.md).", "");
        row("footnote", "Late[^2] again.", "Late again.", "Footnote mark lost: “[^2]”");
        row("term", "It is yourn.", "It is yours.", "Protected term lost: “yourn”");
    }

    void namesWhatWasLostChangedOrAdded()
    {
        QFETCH(QString, original);
        QFETCH(QString, proposal);
        QFETCH(QString, expected);
        QCOMPARE(findings(original, proposal), expected);
    }

    void detailsLieInTheTextAndATextNeverDriftsFromItself()
    {
        RandomText random(5);
        const QStringList pieces{" ",    " ",    "1", ",000",         ".5",   "two ",  "hundred", " and ",
                                 "-",    "$",    "%", " km",          "not ", "n’t",   "“",       "”",
                                 "[^1]", "](",   ")", "(Lund, 2004)", "Rose", "yourn", "三",      "不",
                                 "🌊",   "\n\n", ". "};
        for (int round = 0; round < 300; ++round) {
            const QString text = random.from(pieces, random.below(30));
            for (const Detail &detail :
                 findNumbers(text) + findNegations(text) + findQuotations(text) + findReferences(text))
                QVERIFY2(!detail.range.isEmpty() && wholeOf(text).contains(detail.range),
                         qUtf8Printable(text));
            QCOMPARE(findings(text, text), "");
            QVERIFY(findings(text, random.from(pieces, 20)).isValidUtf16());
        }
    }
};

STET_TEST(GuardTest)

} // namespace stet::test::tst_guard

#include "tst_guard.moc"
