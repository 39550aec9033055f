#include "checks/repetitions.h"
#include "support/testprogram.h"

namespace stet::test::tst_repetitions {

QStringList listed(const QString &text, const QList<Repetition> &repetitions)
{
    QStringList lines;
    for (const auto &[words, places] : repetitions) {
        const bool standsThere = std::ranges::all_of(places, [&, wanted = words](Range place) {
            return place.of(text).toString().simplified().compare(wanted, Qt::CaseInsensitive) == 0;
        });
        lines.append(words + QString(" ×%1").arg(standsThere ? places.size() : 0));
    }
    return lines;
}

class RepetitionsTest : public QObject {
    Q_OBJECT

private slots:
    void wordsLeaveOutNamesSmallWordsAndHeadings()
    {
        const QString text =
            "# Gulls\n\nInes shrugged. The gulls shrugged at Ines, and the gulls shrugged again.";
        QCOMPARE(listed(text, findOverusedWords(Prose(Manuscript(text)), u"en", 10)),
                 (QStringList{"shrugged ×3", "gulls ×2"}));
    }

    void aPhraseIsListedOnceAtItsFullLength()
    {
        const QString text =
            "She let out a long breath she had been holding. It was at the end of the pier.\n\n"
            "Later Ines let out a long breath she had been holding, at the end of the day.\n\n"
            "A shiver ran down. Her spine ached. A shiver ran. Down her spine it went.";
        QCOMPARE(listed(text, findRepeatedPhrases(Prose(Manuscript(text)), u"en", 1)),
                 QStringList{"let out a long breath she had been holding ×2"});
        const QString all = listed(text, findRepeatedPhrases(Prose(Manuscript(text)), u"en", 10)).join(u'\n');
        QCOMPARE(all.count("breath"), 1);
        QVERIFY2(!all.contains("end of") && !all.contains("down her"), qUtf8Printable(all));
    }

    void oneWordWithoutEndIsNoTrouble()
    {
        const QString text = QString("tide ").repeated(20'000);
        QCOMPARE(findRepeatedPhrases(Prose(Manuscript(text)), u"en", 10).size(), 1);
    }
};

STET_TEST(RepetitionsTest)

} // namespace stet::test::tst_repetitions

#include "tst_repetitions.moc"
