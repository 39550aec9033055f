#include "story/recap.h"
#include "story/storyjob.h"
#include "story/timeline.h"
#include "support/await.h"
#include "support/keptresults.h"
#include "support/manualclock.h"
#include "support/randomtext.h"
#include "support/storyreader.h"
#include "support/testprogram.h"

namespace stet::test::tst_story {

struct Shelf {
    explicit Shelf(Provider provider = Provider::Ollama) : server(provider)
    {
        server.setResponder(saltNovelReader());
    }

    [[nodiscard]] StoryPtr stored()
    {
        return await(*loadStory(std::make_shared<Analysis>(text), &cache, edits)).value();
    }

    [[nodiscard]] std::unique_ptr<StoryJob> start()
    {
        const auto client = server.client(clock);
        const StoryPtr story = stored();
        return std::make_unique<StoryJob>(
            ModelContext{client, &cache, "run"},
            StoryTask{story, story->unreadIn(wholeOf(text)), await(*client->describe()).value()});
    }

    StoryOutcome read() { return await(*start()).value(); }

    [[nodiscard]] QStringList factsAbout(const QString &name)
    {
        const StoryPtr story = stored();
        QStringList statements;
        for (const Fact &fact : story->find(name) ? story->find(name)->facts : QList<Fact>())
            statements.append(fact.statement);
        return statements;
    }

    ManualClock clock;
    ModelServer server;
    KeptResults cache;
    QString text = saltNovel();
    StoryEdits edits;
};

QJsonObject naming(const QString &name, const QJsonArray &others = {})
{
    return {{"name", name}, {"other_names", others}, {"kind", "person"}};
}

class StoryTest : public QObject {
    Q_OBJECT

private slots:
    void eachSectionIsReadOnce_data()
    {
        QTest::addColumn<Provider>("provider");
        for (const Provider provider : servedProviders)
            QTest::newRow(qPrintable(providerNames[provider])) << provider;
    }

    void eachSectionIsReadOnce()
    {
        QFETCH(Provider, provider);
        Shelf shelf(provider);
        QCOMPARE(shelf.read().read, 4);
        QCOMPARE(shelf.server.rejections(), QStringList());
        QCOMPARE(shelf.read().read, 0);

        const StoryPtr story = shelf.stored();
        const Subject &ines = *story->find("nessa");
        QCOMPARE(ines.name, "Ines");
        QCOMPARE(ines.chapters, ChapterIndexes({0, 1, 2, 3}));
        QCOMPARE(ines.facts.size(), 4);
        for (const Fact &fact : ines.facts)
            QCOMPARE(fact.range.of(shelf.text), fact.words);
        QCOMPARE(story->summaryOf(story->analysis->chapters()[1].range), "It tells of Day 2 began early..");
        QCOMPARE(story->threads.first().chapters.size(), 4);
        QCOMPARE(timelineOf(*story).last().when, "One spring");
    }

    void aFactNeedsItsWords_data()
    {
        QTest::addColumn<QString>("quote");
        QTest::addColumn<int>("kept");
        QTest::newRow("exact") << "Ines had grey eyes" << 1;
        QTest::newRow("in other case") << "ines had GREY eyes." << 1;
        QTest::newRow("one word changed") << "Ines had green eyes. Her hair was black." << 0;
        QTest::newRow("in many places") << "The tide went out" << 0;
        QTest::newRow("from another section") << "closed her brown eyes" << 0;
        QTest::newRow("one word") << "Nessa" << 0;
        QTest::newRow("none") << "" << 0;
    }

    void aFactNeedsItsWords()
    {
        QFETCH(QString, quote);
        QFETCH(int, kept);
        Shelf shelf;
        shelf.server.enqueue(
            jsonAnswer({{"summary", "So."},
                        {"facts", QJsonArray{ScriptedFact{"Ines", "odd", quote, "A fact."}.toJson(), 7}}}));
        const SectionReading reading = shelf.read().story->sections.first().reading;
        QCOMPARE(reading.facts.size(), kept);
        QCOMPARE(reading.dropped, 2 - kept);
    }

    void anEditCostsOnlyItsSection_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("chapters") << saltNovel(3, 70);
        QTest::newRow("no headings") << saltNovel(1, 220).section("\n\n", 1);
    }

    void anEditCostsOnlyItsSection()
    {
        QFETCH(QString, text);
        Shelf shelf;
        shelf.text = text;
        QVERIFY(shelf.read().read >= 5);
        RandomText random(3);
        for (int i = 0; i < 8; ++i) {
            const qsizetype place =
                shelf.text.lastIndexOf("Entry", 200 + random.below(shelf.text.size() - 200));
            shelf.text.insert(place, QString("Gull %1 cried.").arg(i)
                                         + (i % 2 == 0 ? QString("\n\n") : QString(" ")));
            const StoryPtr edited = shelf.stored();
            QVERIFY(std::ranges::none_of(
                edited->sections, [](const StorySection &each) { return each.reading.summary.isEmpty(); }));
            const int read = shelf.read().read;
            QVERIFY(read == 1 || read == 2); // Two if it has outgrown its limit.
            QCOMPARE(shelf.read().read, 0);
        }
        shelf.text.replace("# Chapter ", "# Chapter 1");
        QCOMPARE(shelf.read().read, 0);
    }

    void anEditedSectionKeepsTheFactsWhoseWordsStand()
    {
        Shelf shelf;
        shelf.read();
        shelf.text.replace("Ines had grey eyes.", "Ines had been out all night.");
        QCOMPARE(shelf.factsAbout("Ines").first(), "Her hair was black.");
        QCOMPARE(shelf.stored()->unreadIn(wholeOf(shelf.text)), QList<qsizetype>{0});
    }

    void aSmallContextReadsASectionInParts()
    {
        Shelf shelf;
        shelf.text = saltNovel(2, 30);
        shelf.server.setup().models.first().contextTokens = 3000;
        QCOMPARE(shelf.read().read, 2);
        QVERIFY(shelf.server.chats().size() > 2);
        QCOMPARE(shelf.server.rejections(), QStringList());
        QCOMPARE(shelf.factsAbout("Ines").size(), 4);
    }

    void troubleCostsNothingThatWasRead()
    {
        Shelf shelf;
        const QString facts =
            QString::fromUtf8(toJson(ScriptedFact{"Ines", "eyes", "Ines had grey eyes."}.toJson()));
        shelf.server.enqueue(
            {.text = "{\"summary\": \"So.\", \"facts\": [" + facts + ", {\"quote\": \"Her ha",
             .ending = Ending::OutputLimit});
        shelf.server.enqueue({.text = "No."});
        shelf.server.enqueue({.trouble = Trouble::NoModel});
        const StoryOutcome outcome = shelf.read();
        QCOMPARE(shelf.factsAbout("Ines"), QStringList("Ines had grey eyes."));
        QVERIFY(outcome.isStopped && outcome.caveat().startsWith("3 section"));
        QCOMPARE(shelf.read().read, 3);
    }

    void aReadingCanBeCancelledAtAnyMoment()
    {
        for (int turns = 0; turns < 25; ++turns) {
            Shelf shelf(Provider::Anthropic);
            auto job = shelf.start();
            for (int i = 0; i < turns; ++i)
                QCoreApplication::processEvents();
            job.reset();
            QCOMPARE(shelf.read().story->find("Ines")->facts.size(), 4);
        }
    }

    void namesAreJoinedOnlyOnGoodEvidence_data()
    {
        QTest::addColumn<QJsonArray>("first");
        QTest::addColumn<QJsonArray>("second");
        QTest::addColumn<bool>("areJoined");
        QTest::newRow("said once") << QJsonArray{naming("Ines", {"Tom"})} << QJsonArray{} << true;
        QTest::newRow("told apart as often")
            << QJsonArray{naming("Ines", {"Tom"})} << QJsonArray{naming("Ines"), naming("Tom")} << false;
        QTest::newRow("said of two") << QJsonArray{naming("Ines", {"Tom"})}
                                     << QJsonArray{naming("Abel", {"Tom"})} << false;
    }

    void namesAreJoinedOnlyOnGoodEvidence()
    {
        QFETCH(QJsonArray, first);
        QFETCH(QJsonArray, second);
        QFETCH(bool, areJoined);
        Shelf shelf;
        shelf.server.enqueue(jsonAnswer({{"summary", "So."}, {"subjects", first}}));
        shelf.server.enqueue(jsonAnswer({{"summary", "So."}, {"subjects", second}}));
        const StoryPtr story = shelf.read().story;
        QCOMPARE(story->find("Ines") == story->find("Tom"), areJoined);
    }

    void theWriterOutranksEveryReading()
    {
        Shelf shelf;
        const Subject ines = *shelf.read().story->find("Ines");
        shelf.edits.correct(ines.facts[0], "Her eyes look grey by lamplight.");
        shelf.edits.correct(ines.facts[1], {});
        shelf.edits.setOtherNames(ines, {"the pilot"});
        shelf.edits.setNote(ines, "She is left-handed.");
        shelf.edits = StoryEdits::fromJson(shelf.edits.toJson());

        StoryReader another = saltNovelReader();
        another.facts[0] = {"Ines", "eyes", "had grey eyes", "Grey."};
        shelf.server.setResponder(another);
        shelf.text.replace("Day 1 began", "Day 1 had begun");
        QCOMPARE(shelf.read().read, 1);
        QCOMPARE(shelf.factsAbout("Pilot"),
                 QStringList({"Her eyes look grey by lamplight.", "her hair was white"}));
        QCOMPARE(shelf.factsAbout("Nessa"), QStringList("Nessa has brown eyes."));
        QCOMPARE(shelf.stored()->find("Ines")->note, "She is left-handed.");

        shelf.edits.restoreFacts(ines);
        QCOMPARE(shelf.factsAbout("Ines").first(), "Grey.");
    }

    void aDamagedRecordIsReadAgain()
    {
        Shelf shelf;
        shelf.cache.save(storyCacheKind(Comments::Withheld),
                         {{shelf.read().story->sections[1].key, "{\"summary\": 7}"}});
        shelf.edits = StoryEdits::fromJson("{\"owners\": {\"Ines\": \"Tom\", \"Tom\": \"Ines\", \"\": "
                                           "\".\"}, \"corrections\": [{\"start\": -9}]}");
        QCOMPARE(shelf.read().read, 1);
    }

    void aBriefingFitsAndLooksOnlyBack()
    {
        Shelf shelf;
        shelf.text = saltNovel(60, 1);
        shelf.edits.setNote({"Tom"}, "He cannot swim.");
        shelf.edits.setNote({"Abel"}, "He is not here.");
        const StoryPtr story = shelf.read().story;
        const Range section = story->sections[49].range;
        for (const qint64 tokens : {0, 150, 600, 6000}) {
            for (const bool looksAhead : {false, true})
                QVERIFY(estimateTokens(briefingOn(*story, section, tokens, looksAhead)) <= tokens);
        }
        const QString briefing = briefingOn(*story, section, 600, false);
        for (const char *wanted : {"Tom: He cannot swim.", "Chapters 1–", "Chapter 49: It tells of Day 49",
                                   "Ines (also Nessa)", "Ines had grey eyes. (Chapter 1)"})
            QVERIFY2(briefing.contains(QString::fromUtf8(wanted)), qUtf8Printable(briefing));
        QVERIFY(!briefing.contains("Day 50") && !briefing.contains("brown") && !briefing.contains("Abel"));
        QVERIFY(briefingOn(*story, section, 6000, true).contains("Chapter 60: It tells"));
    }
};

STET_TEST(StoryTest)

} // namespace stet::test::tst_story

#include "tst_story.moc"
