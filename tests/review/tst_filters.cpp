#include "review/scriptedreview.h"
#include "support/printing.h"
#include "support/testprogram.h"

namespace stet::test::tst_filters {

QList<Note> notesAfter(const QString &text, const QString &advisor, const ScriptedNote &written)
{
    ScriptedReview test;
    test.server.enqueue(panelAnswer({{advisor, {written}}}));
    return test.review(planFor("It began at dusk. " + text + " Nobody spoke.", {advisor})).value().notes;
}

class FiltersTest : public QObject {
    Q_OBJECT

private slots:
    void anEditThatWouldBreakTheTextIsOnlyProposed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("quote");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<bool>("isHeld");
        QTest::newRow("new words for its end")
            << "The sea was very, very calm, like a thing that had been told to wait."
            << "The sea was very, very calm, like a thing that had been told to wait."
            << "as if it had been commanded to stay still." << true;
        QTest::newRow("the same with a capital")
            << "The sea was very, very calm, like a thing that had been told to wait."
            << "The sea was very, very calm, like a thing that had been told to wait."
            << "As if it had been commanded to stay still." << true;
        QTest::newRow("new words for its middle")
            << "She could of stayed at the inn." << "She could of stayed at the inn." << "could have" << true;
        QTest::newRow("the verb cut")
            << "The old harbour was empty." << "harbour was empty" << "harbour empty" << true;
        QTest::newRow("it breaks off") << "He opened the heavy door." << "the heavy door" << "the" << true;
        QTest::newRow("a speech left open")
            << "“Go home now,” she said." << "home now,” she said" << "home, she said" << true;
        QTest::newRow("a bracket left open")
            << "He paid (in coin) and left." << "in coin) and" << "in gold and" << true;
        QTest::newRow("two marks together") << "He paused, briefly, and left." << "briefly" << "" << false;
        QTest::newRow("a tightening")
            << "The sea was very, very calm, like a thing that had been told to wait." << "very, very calm"
            << "calm" << false;
        QTest::newRow("a new sentence")
            << "The sea was very, very calm, like a thing that had been told to wait."
            << "The sea was very, very calm, like a thing that had been told to wait." << "The sea lay still."
            << false;
        QTest::newRow("a sentence cut") << "He sat. It was late." << "It was late." << "" << false;
        QTest::newRow("a sentence split")
            << "He sat down, she stayed standing." << "down, she" << "down. She" << false;
        QTest::newRow("two joined") << "He sat down. And he waited." << "down. And he waited"
                                    << "down and waited" << false;
        QTest::newRow("a bracket closed")
            << "He paid (in coin and left." << "in coin and" << "in coin) and" << false;
        QTest::newRow("an opening cut")
            << "In fact, the boat sank." << "In fact, the boat" << "The boat" << false;
        QTest::newRow("another tense") << "The gulls were circling." << "were circling" << "circled" << false;
        QTest::newRow("a question") << "You are leaving." << "leaving." << "leaving?" << false;
        QTest::newRow("a stop after a title") << "He met Mr. Lund there." << "Mr. Lund" << "Mr Lund" << false;
    }

    void anEditThatWouldBreakTheTextIsOnlyProposed()
    {
        QFETCH(QString, text);
        QFETCH(QString, quote);
        QFETCH(QString, replacement);
        QFETCH(bool, isHeld);
        const Note note = notesAfter(text, "line_editor", {quote, replacement}).value(0);
        QVERIFY(note.isPlaced());
        QVERIFY2(note.edits.isEmpty() == isHeld, qPrintable(note.replacement().value_or(note.proposal)));
        QCOMPARE(note.proposal.isEmpty(), !isHeld);
    }

    void aSentenceIsNotCutForOneOfItsPhrases()
    {
        const QString text = "All in all, she was sorry that he had never answered her.";
        const auto cuts = [&](const QString &comment) {
            return !notesAfter(text, "line_editor", {text, "", comment}).first().edits.isEmpty();
        };
        QVERIFY(!cuts("The phrase 'All in all' is a cliché."));
        QVERIFY(cuts("The phrase 'All in all' gives it away. Cut the sentence."));
        QVERIFY(cuts("We know this already."));
    }

    void aCorrectionOfOnlyPartOfItsQuoteIsOnlyProposed()
    {
        const QString text = "Then, as she could of stayed at the inn, she did.";
        QVERIFY(notesAfter(text, "proofreader", {"she could of stayed at the inn", "could have"})[0]
                    .edits.isEmpty());
        QVERIFY(!notesAfter(text, "proofreader", {"could of", "could have"})[0].edits.isEmpty());
    }

    void merePraiseIsDropped_data()
    {
        QTest::addColumn<QString>("comment");
        QTest::addColumn<bool>("isKept");
        QTest::newRow("no edit") << "This sets the mood. No edit needed." << false;
        QTest::newRow("lovely") << "A lovely image that draws the reader in." << false;
        QTest::newRow("works") << "The rhythm works well here." << false;
        QTest::newRow("with a but") << "A lovely image, but it is the third of its kind." << true;
        QTest::newRow("a question") << "This is vivid. Whose thought is it?" << true;
        QTest::newRow("advice") << "Strong verb; cut the adverb after it." << true;
        QTest::newRow("a fault") << "The tide cannot turn twice in an hour." << true;
        QTest::newRow("German") << "Schönes Bild, aber zu lang." << true;
    }

    void merePraiseIsDropped()
    {
        QFETCH(QString, comment);
        QFETCH(bool, isKept);
        QCOMPARE(notesAfter("The sea lay flat.", "skeptic", {"lay flat", {}, comment}).size(),
                 isKept ? 1 : 0);
    }
};

STET_TEST(FiltersTest)

} // namespace stet::test::tst_filters

#include "tst_filters.moc"
