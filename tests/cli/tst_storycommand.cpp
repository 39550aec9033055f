#include "support/bookreader.h"
#include "support/stetprocess.h"
#include "support/storyreader.h"
#include "support/testprogram.h"

namespace stet::test::tst_storycommand {

class StoryCommandTest : public QObject {
    Q_OBJECT

private slots:
    void readsOnceAndKeepsTheWritersWord()
    {
        StetProcess stet;
        stet.server.setResponder(saltNovelReader());
        const QString text = saltNovel().replace("Day 1", "🌊 Day 1");
        const QStringList story =
            QStringList{"story", stet.scratch.write("book.md", text.toUtf8()), "--format", "json"}
            + stet.serverOptions();

        QCOMPARE(stet.run(story + QStringList("--dry-run")).json()["requests"].toArray().size(), 4);
        const QJsonDocument bare =
            stet.run(story + QStringList{"--stored", "--note", "Ines=She is <b>tall</b>."}).json();
        QCOMPARE(bare["subjects"][0]["note"].toString(), "She is <b>tall</b>.");
        QVERIFY(stet.server.chats().isEmpty() && !bare["complete"].toBool());

        const Outcome first = stet.run(story);
        QCOMPARE(first.exitCode, 0);
        const QJsonValue ines = first.json()["subjects"][0];
        QCOMPARE(ines[u"other_names"].toArray(), QJsonArray{"Nessa"});
        QCOMPARE(ines[u"note"], bare["subjects"][0]["note"]);
        QCOMPARE(ines[u"facts"][0][u"range_start"].toInt(), text.indexOf("Ines had grey") - 1);
        QCOMPARE(first.json()["timeline"].toArray().size(), 4);
        QCOMPARE(stet.run(story).json()["coverage"]["reused"].toInt(), 4);
        QCOMPARE(stet.server.chats().size(), 4);
        QVERIFY(stet.run(story + QStringList{"--format", "md"})
                    .out.contains("- Nessa has brown eyes. “Nessa closed her brown eyes.” (Chapter 4)"));

        QCOMPARE(stet.run(story + QStringList{"--note", "Ines"}).exitCode, 2);
        stet.server.enqueue({.text = "No."});
        QCOMPARE(stet.run(story + QStringList("--fresh")).exitCode, 3);
    }

    void aReviewGivesBothSidesAndALetterToExport()
    {
        StetProcess stet;
        StoryReader reader = saltNovelReader();
        reader.otherwise = readAnyBook;
        stet.server.setResponder(reader);
        const QString book = stet.scratch.write("book.md", saltNovel().toUtf8());
        const QStringList exporting{"export", book, "--letter-only", "-o", stet.scratch.path("letter.md")};
        QCOMPARE(stet.run(exporting).exitCode, 2);

        const QJsonDocument review = stet.run(QStringList{"review", book, "--advisors", "continuity_editor",
                                                          "--letter", "--format", "json"}
                                              + stet.serverOptions())
                                         .json();
        QCOMPARE(review["advisors"]["continuity_editor"]["suggestions"][0]["related"][0]["quote"].toString(),
                 "Ines had grey eyes.");
        QCOMPARE(review["letter_basis"].toString(), "whole_text");

        QCOMPARE(stet.run(exporting).exitCode, 0);
        const QByteArray letter = stet.scratch.read("letter.md");
        QVERIFY(letter.contains("The middle sags.") && letter.contains("(Chapter 1)")
                && !letter.contains("They differ"));
    }
};

STET_TEST(StoryCommandTest)

} // namespace stet::test::tst_storycommand

#include "tst_storycommand.moc"
