#include "manuscript/cast.h"
#include "manuscript/chapterlist.h"
#include "manuscript/divisions.h"
#include "support/testprogram.h"

namespace stet::test::tst_cast {

/// Each name with the numbers of its scenes.
QString describe(const Cast &cast)
{
    QStringList members;
    for (const CastMember &member : cast) {
        QString line = member.name;
        for (const qsizetype scene : member.chapters.keys())
            line += QString(" %1").arg(scene + 1);
        members.append(line);
    }
    members.sort();
    return members.join("; ");
}

class CastTest : public QObject {
    Q_OBJECT

private slots:
    void findsPeopleInProse_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a speaker") << "“Ain’t no”—Ysolde spat—“business of yourn.”" << "Ysolde 1";
        QTest::newRow("deeds and belongings")
            << "Ines felt cold. They took Tom’s boat, and Tom with it. Then Ines left." << "Ines 1; Tom 1";
        QTest::newRow("places") << "They met in Lisbon. Lisbon’s hills tire you. The road ran into Lisbon, "
                                   "past the Tagus. The Tagus said nothing."
                                << "";
        QTest::newRow("ordinary words")
            << "Boats looked small. The boats sank. Everyone knows. Everyone laughed. Oh, said he." << "";
        QTest::newRow("a word that only opens sentences")
            << "“Mice, I suppose.” Mice went by. “Mice, I suppose,” said Ines." << "Ines 1";
        QTest::newRow("a title that ends a sentence")
            << "“No, Sir. Mice, I suppose.” “Yes, Aunt. Mice, I suppose.” “Mice, Sir. Mice!”" << "";
        QTest::newRow("titles part a family")
            << "Mr. Long came. Mrs. Long sat, for a long time. So did Mr. Long and Mrs. Long."
            << "Mr. Long 1; Mrs. Long 1";
        QTest::newRow("forms of one name")
            << "“Yes,” said Anne. It was Anne Elliot. All knew Miss Anne, and Anne knew all." << "Anne 1";
        QTest::newRow("a bare surname")
            << "Mr. Vane bowed to Miss Vane. Vane smiled at Miss Vane, said Vane." << "Miss Vane 1; Vane 1";
        QTest::newRow("particles") << "Here is Lady de Vere. Go, said Jan van Dam." << "Jan van Dam 1";
        QTest::newRow("a title and a particle")
            << "Miss de Vere came. We met Miss de Vere." << "Miss de Vere 1";
        QTest::newRow("a title in full")
            << "Sir Tom Vane came. We met Sir Tom, and Sir Tom us." << "Sir Tom 1";
        QTest::newRow("by chapter") << "# One\n\nGo, said Ines.\n\n# Two\n\nRain.\n\n# Three\n\nIt was Ines."
                                    << "Ines 1 3";
    }

    void findsPeopleInProse()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(describe(findCast(Manuscript(text))), expected);
    }

    void anEpilogueWithChaptersIsAPart()
    {
        const ChapterList scenes(
            Manuscript("BOOK ONE\n\nCHAPTER I\n\nSalt.\n\nFIRST EPILOGUE: 1820\n\nCHAPTER I\n\nSmoke.",
                       Syntax::PlainText));
        QCOMPARE(scenes.size(), 2);
        QCOMPARE(scenes.nameOf(1), "Chapter 1 (FIRST EPILOGUE)");
    }

    void takesTheWritersCorrections()
    {
        const Manuscript script("INT. A\n\nINES\nGo.\n\nGIRL (V.O.)\nNo.\n\nINT. B\n\nThe pilot "
                                "waits.\n\nGIRL\nYes.\n\nRADIO\nGales.",
                                Syntax::Fountain);
        const Cast found = findCast(script);
        QCOMPARE(describe(found), "GIRL 1 2; INES 1; RADIO 2");

        CastEdits edits;
        edits.rename(found[0], "INES");
        edits.remove(found[2]);
        edits.add(" the  pilot");
        const Cast merged = findCast(script, CastEdits::fromJson(edits.toJson()));
        QCOMPARE(describe(merged), "INES 1 2; the pilot 2");
        QCOMPARE(merged[0].speeches, 3);

        edits.rename(merged[0], "Inês");
        edits.remove(merged[1]);
        edits.add("RADIO");
        QCOMPARE(describe(findCast(script, edits)), "Inês 1 2; RADIO 2");
        QCOMPARE(edits.givenNames(), QStringList({"RADIO", "Inês"}));
    }

    void readsNumbers()
    {
        const QHash<QString, int> values{{"12", 12},
                                         {"０７", 7},
                                         {"XLIX", 49},
                                         {"xiv", 14},
                                         {"Twenty-One", 21},
                                         {"thirtieth", 30},
                                         {"one hundred five", 105},
                                         {"十二", 12},
                                         {"一百零三", 103},
                                         {"0", 0},
                                         {"12A", -1},
                                         {"1.1", -1},
                                         {"ill", -1},
                                         {"one two", -1},
                                         {"ten one", -1},
                                         {"", -1},
                                         {"99999999999", -1},
                                         {"last", -1}};
        for (const auto &[label, value] : values.asKeyValueRange())
            QVERIFY2(readNumber(label).value_or(-1) == value, qUtf8Printable(label));
    }
};

STET_TEST(CastTest)

} // namespace stet::test::tst_cast

#include "tst_cast.moc"
