#include "checks/dialogue.h"
#include "checks/language.h"
#include "checks/phrases.h"
#include "checks/statistics.h"
#include "support/printing.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

#include <QTest>

namespace stet::test::tst_prose {

/// How the checks read a text: its terms, its dialogue, its language and its measures.
class ProseTest : public QObject {
    Q_OBJECT

private slots:
    void readsTerms_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("keys"); // With ? for an opaque term and ¶ for a break.
        QTest::newRow("words") << "Don’t re-read it—ever." << "don't re-read it — ever . ¶";
        QTest::newRow("markup") << "# A **bold** [link](a.md)[^1]" << "a bold link ¶";
        QTest::newRow("markup in a word") << "un*believ*able" << "unbelievable ¶";
        QTest::newRow("code") << "Use `a b`, x_y, a.txt or www.a.org" << "use ? , ? , ? or ? ¶";
        QTest::newRow("numbers") << "1,000.50 at 9:30, 2nd" << "1,000.50 at 9:30 , 2nd ¶";
        QTest::newRow("not prose") << "---\na: b\n---\n\nOne\n\n```\ncode\n```\n\nTwo" << "one ¶ two ¶";
        QTest::newRow("decomposed") << "Cafe\u0301 门开" << "café 门 开 ¶";
    }

    void readsTerms()
    {
        QFETCH(QString, text);
        const Prose prose{Manuscript(text)};
        QStringList found;
        for (const Term &term : prose.terms({0, prose.size()}))
            found << (term.isBreak() ? "¶" : term.kind == Term::Kind::Opaque ? "?" : term.key.toString());
        QTEST(found.join(u' '), "keys");
    }

    void termsOfAnyTextAreInOrderAndIndexed()
    {
        for (quint32 seed = 0; seed < 500; ++seed) {
            const QString text = test::RandomText(seed).text(40);
            const Prose prose{Manuscript(text)};
            for (qsizetype i = 0; i < prose.size(); ++i) {
                QVERIFY2(prose[i - 1].range.end <= prose[i].range.start, qUtf8Printable(text));
                if (prose[i].isBreak())
                    continue;
                QVERIFY(prose.textOf(i).isValidUtf16());
                QCOMPARE(prose.indexAt(prose[i].range.start), i);
                QVERIFY(prose.sentenceAround(i).contains(i));
                QVERIFY(std::ranges::binary_search(prose.occurrences(prose[i].key), i));
            }
        }
    }

    void findsDialogue_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("speeches");
        QTest::newRow("apostrophes") << "'Go,' she said. He didn't and wouldn't." << "Go,";
        QTest::newRow("Japanese") << "彼は「行け」と言った。" << "行け";
        QTest::newRow("interrupted") << "“Ain’t no”—Ysolde spat—“bussiness of yourn.”"
                                     << "Ain’t no|bussiness of yourn.";
        QTest::newRow("straight") << R"("Go," she said, "now--" and "stay".)" << "Go,|now--|stay";
        QTest::newRow("nested") << "“He said ‘no’ to me.”" << "He said ‘no’ to me.";
        QTest::newRow("dropped letters")
            << "‘I’m goin’ to the boys’ room,’ he said." << "I’m goin’ to the boys’ room,";
        QTest::newRow("no speech") << "'Tis the boys' boat of the '90s, six 'undred 5\" nails." << "";
        QTest::newRow("runs on") << "“It was late. We slept." << "It was late. We slept.";
        QTest::newRow("German") << "„Komm“, sagte er. »Nein.«" << "Komm|Nein.";
        QTest::newRow("dashes") << "— Ven, — dijo — y mira." << "Ven,|y mira.";
    }

    void findsDialogue()
    {
        QFETCH(QString, text);
        QStringList found;
        for (const Speech &speech : findDialogue(text))
            found << speech.range.of(text).toString();
        QTEST(found.join(u'|'), "speeches");
    }

    void tellsLanguage_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("language");
        QTest::newRow("British") << "The harbour was grey." << "en_GB";
        QTest::newRow("American") << "The harbor was gray." << "en_US";
        QTest::newRow("a name") << "We saw Pearl Harbor." << "en";
        QTest::newRow("mixed") << "The harbour was gray, the center a dull colour, a favor." << "en";
        QTest::newRow("German") << "Als er erwachte, war die Tür nicht mehr da." << "de";
        QTest::newRow("French") << "Elle ne savait pas que le bateau était parti." << "fr";
        QTest::newRow("Spanish") << "Ella no sabía que el barco ya había salido del puerto." << "es";
        QTest::newRow("Russian") << "Он не знал, что она уже была там." << "ru";
        QTest::newRow("Chinese") << "她打开了门。" << "zh";
        QTest::newRow("Japanese") << "彼女は扉を開けた。" << "ja";
        QTest::newRow("unknown")
            << "Mvua ilinyesha usiku kucha watoto wakalala mapema huku wazazi wao wakiongea jikoni polepole."
            << "";
        QTest::newRow("declared") << "---\nlang: en-au\n---\n\nThe harbor was gray." << "en_AU";
    }

    void tellsLanguage()
    {
        QFETCH(QString, text);
        QTEST(languageOf(Prose(Manuscript(text)), {}), "language");
    }

    void matchesPatterns_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("matches");
        QTest::newRow("context") << "the [old|new] !net" << "old";
        QTest::newRow("start") << "^ the <word>" << "The old";
        QTest::newRow("end") << "[<word>] <end> we" << "boat";
        QTest::newRow("class and ending") << "@subject *ed" << "we mended";
        QTest::newRow("wording") << "old|new boat|net > aged|fresh $2" << "aged boat|fresh net";
        QTest::newRow("not across paragraphs") << ". <word>" << "";
    }

    void matchesPatterns()
    {
        QFETCH(QString, pattern);
        const Prose prose(Manuscript("The old boat; we mended the *new* net.\n\nRain fell."));
        QStringList found;
        for (const PhraseMatch &match : PhraseList({pattern}).findIn(prose))
            found << match.wording.value_or(prose.quote(match.phrase));
        QTEST(found.join(u'|'), "matches");
    }

    void measuresRunningProse()
    {
        const QString text =
            "# Title\n\n“Mend the net,” Ines said. The net was torn.\n\n```\nno code\n```\n\nIt rained.";
        const Statistics statistics = measure(Manuscript(text), wholeOf(text));
        QCOMPARE(statistics.words, 11);
        QCOMPARE(statistics.dialogueWords, 3);
        QCOMPARE(statistics.paragraphs, 2);
        QCOMPARE(statistics.sentences.size(), 3);
        QVERIFY(statistics.sentences[0].isDialogue && !statistics.sentences[1].isDialogue);
        QCOMPARE(statistics.sentences[1].range.of(text), u"The net was torn.");
        QCOMPARE(statistics.favouriteWords, (QList<WordUse>{{"net", 2}}));
        QVERIFY(!statistics.readability);
        QCOMPARE(measure(Manuscript(text), {text.indexOf("It rained"), text.size()}).words, 2);
    }

    void givesReadabilityOfEnglishOnly()
    {
        // Six words and eight syllables a sentence.
        const QString english = QString("The pilot opened the old door. ").repeated(10);
        const auto readability = measure(Manuscript(english), wholeOf(english)).readability;
        QVERIFY(readability);
        QCOMPARE(qRound(readability->ease * 10), 879);
        QCOMPARE(qRound(readability->grade * 10), 25);
        const QString german = QString("Der Lotse war nicht im Haus. ").repeated(10);
        QVERIFY(!measure(Manuscript(german), wholeOf(german)).readability);
    }

    void countsSyllables()
    {
        const QList<QStringList> bySyllables{
            {"the", "walked", "waves", "tongue", "hmm", "don't"},
            {"table", "wanted", "houses", "lonely", "quiet", "being", "didn't"},
            {"radio", "well-meaning", "happier", "usual"}};
        for (int i = 0; i < bySyllables.size(); ++i) {
            for (const QString &word : bySyllables[i])
                QVERIFY2(countSyllables(word) == i + 1, qUtf8Printable(word));
        }
    }
};

STET_TEST(ProseTest)

} // namespace stet::test::tst_prose

#include "tst_prose.moc"
