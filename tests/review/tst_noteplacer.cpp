#include "llm/modeltext.h"
#include "review/sources/noteplacer.h"
#include "review/threads.h"
#include "support/printing.h"
#include "support/testprogram.h"

#include <QJsonObject>

namespace stet::test::tst_noteplacer {

Note placed(const QString &text, const QJsonObject &written, const QString &author = "general")
{
    return NotePlacer(Manuscript(text), wholeOf(text)).place(author, written);
}

QJsonObject change(const QString &quote, const QString &replacement)
{
    return {{"quote", quote}, {"kind", "replace"}, {"replacement", replacement}};
}

class NotePlacerTest : public QObject {
    Q_OBJECT

private slots:
    void makesTheSmallestEdit_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QJsonObject>("written");
        QTest::addColumn<QString>("expected");
        QTest::newRow("after emoji") << "🌊🌊 She saw teh boat." << change("teh", "the")
                                     << "🌊🌊 She saw the boat.";
        QTest::newRow("inside markup")
            << "It was *realy* late[^2] at [the inn](inn.md)."
            << change("It was realy late at the inn.", "It was really late at the inn.")
            << "It was *really* late[^2] at [the inn](inn.md).";
        QTest::newRow("an echoed number")
            << "One.\n\nIt barkd." << change("[2] It barkd.", "[2] It barked.") << "One.\n\nIt barked.";
        QTest::newRow("an echoed number in other brackets")
            << "One.\n\nIt barkd." << change("<2>  It barkd.", "It barked.") << "One.\n\nIt barked.";
        QTest::newRow("the writer's own number")
            << "[1] Smith, 1990." << change("[1] Smith", "[2] Smith") << "[2] Smith, 1990.";
        QTest::newRow("a special token")
            << "Send <|end|> last." << change("Send", disarmSpecialTokens("Send <|go|>,"))
            << "Send <|go|>, <|end|> last.";
        QTest::newRow("a deletion that repeats its quote")
            << "It was very cold."
            << QJsonObject{{"quote", "very"}, {"kind", "Delete"}, {"replacement", "very"}} << "It was cold.";
        QTest::newRow("control characters") << "It barkd."
                                            << change("barkd", "bark\x1b"
                                                               "ed")
                                            << "It barked.";
    }

    void makesTheSmallestEdit()
    {
        QFETCH(QString, text);
        QFETCH(QJsonObject, written);
        QFETCH(QString, expected);
        QCOMPARE(applyEdits(text, placed(text, written).editsInText()), expected);
    }

    void choosesBetweenCopiesOnlyWithAReason()
    {
        const QString text = "He waited. Rain fell. He waited. She came.\n\nHe waited.";
        QJsonObject written = change("He waited.", "He stood.");
        const Note unplaced = placed(text, written);
        QCOMPARE(unplaced.match, Match::Ambiguous);
        QVERIFY(unplaced.edits.isEmpty());
        QCOMPARE(unplaced.proposal, "He stood.");
        written.insert("paragraph", 2);
        QCOMPARE(placed(text, written).range, Range(44, 54));
        written.insert("paragraph", 1);
        written.insert("before", "Rain fell.");
        QCOMPARE(placed(text, written).range, Range(22, 32));
    }

    void countsFromTheManuscriptAndLooksOnlyInTheSection()
    {
        const Manuscript manuscript(QString("It barkd. Salt.\n\nIt barkd."));
        const NotePlacer placer(manuscript, {17, 26});
        QCOMPARE(placer.place("general", change("barkd", "barked")).range, Range(20, 25));
        QCOMPARE(placer.place("general", change("Salt", "Sand")).match, Match::None);
    }

    void anEditThatChangesNothingIsNoEdit()
    {
        const Note note = placed("It was cold.", change("was cold", "was cold"));
        QVERIFY(note.isPlaced() && !note.replacement() && note.proposal.isEmpty());
    }

    void aPlaceholderIsNoWording()
    {
        for (const QString &placeholder : QStringList{"None", "null", "N/A"}) {
            const Note note = placed("It was cold.", change("It was cold.", placeholder));
            QVERIFY(note.isPlaced() && !note.replacement() && note.proposal.isEmpty());
        }
        QCOMPARE(placed("Not one came.", change("Not one", "None")).replacement(), "None");
        QCOMPARE(placed("Not one.", change("Not one.", "None.")).replacement(), "None.");
    }

    void chainsOfOverlapJoin()
    {
        const QString text = "One two three four five six seven.";
        const auto on = [&](const QString &quote, const QString &author) {
            return placed(text, {{"quote", quote}, {"kind", "comment"}}, author);
        };
        const QList<Cluster> clusters =
            findClusters({on("three four", "a"), on("six seven", "a"), on("seven", "a"), on("One two", "a"),
                          on("two three", "b"), on("absent", "b")});
        QCOMPARE(clusters.size(), 1);
        QCOMPARE(clusters.first().size(), 3);
    }

    void builtinStancesFollowFromTheEdits_data()
    {
        QTest::addColumn<QJsonObject>("other");
        QTest::addColumn<Stance>("stance");
        QTest::newRow("the same edit") << change("very cold", "cold") << Stance::Agree;
        QTest::newRow("a rival edit") << change("very cold", "icy") << Stance::Disagree;
        QTest::newRow("an edit beside it") << change("cold day", "cold night") << Stance::Extend;
        QTest::newRow("a comment") << QJsonObject{{"quote", "cold"}, {"kind", "comment"}} << Stance::Extend;
    }

    void builtinStancesFollowFromTheEdits()
    {
        QFETCH(QJsonObject, other);
        QFETCH(Stance, stance);
        const QString text = "It was a very cold day.";
        Cluster cluster{placed(text, change("a very cold", "a cold"), "a"), placed(text, other, "b")};
        for (Note &note : cluster)
            note.source = Source::Builtin;
        const QList<Reply> replies = builtinReplies(cluster);
        QCOMPARE(replies.size(), 1);
        QCOMPARE(replies.first().from + replies.first().to, "ba");
        QCOMPARE(replies.first().stance, stance);
        QCOMPARE(replies.first().source, Source::Builtin);
    }
};

STET_TEST(NotePlacerTest)

} // namespace stet::test::tst_noteplacer

#include "tst_noteplacer.moc"
