#include "llm/json/jsonvalues.h"
#include "review/letterinput.h"
#include "review/scriptedreview.h"
#include "support/testprogram.h"

namespace stet::test::tst_letter {

const QString book =
    "# One\n\nInes had grey eyes. The ferry left at six.\n\n# Two\n\nShe closed her brown eyes. It rained.\n";

Letter letterFrom(const QString &point)
{
    const QJsonObject answer =
        parseObject(QString(R"({"works": [], "matters": [%1], "disagreements": []})").arg(point).toUtf8())
            .value();
    return readLetter(answer, Analysis(book), wholeOf(book), {.passages = {{7, 26}}});
}

/// Reads the story, has nothing to say in a review, and writes a letter with an opening and a plan.
StoryReader letterWriter()
{
    return {.otherwise = [](const Chat &chat) {
        if (fencedIn(chat, "passages").isNull())
            return nothingToAdd(chat);
        return Answer{
            .text =
                R"({"opening": [{"text": "It holds.", "quotes": ["Ines had grey eyes"]}], "ending": [{"text": "Flat."}],)"
                R"( "plan": [{"text": "Cut the ledger."}]})"};
    }};
}

class LetterTest : public QObject {
    Q_OBJECT

private slots:
    void aPointStandsOnlyOnItsPassages_data()
    {
        QTest::addColumn<QString>("point");
        QTest::addColumn<QStringList>("linked");
        const QString claim =
            R"({"text": "Her eyes change.", "passages": [1], "contradiction": true, "quotes": [%1]})";
        QTest::newRow("by number") << R"({"text": "Slow.", "passages": [9, 1, 1]})"
                                   << QStringList{"Ines had grey eyes."};
        QTest::newRow("no such passage") << R"({"text": "Slow.", "passages": [0, 2]})" << QStringList();
        QTest::newRow("both places") << claim.arg(R"("grey eyes", "her Brown eyes")")
                                     << QStringList{"grey eyes", "her brown eyes"};
        QTest::newRow("one invented")
            << claim.arg(R"("grey eyes", "She closed her green eyes")") << QStringList();
        QTest::newRow("one place twice") << claim.arg(R"("grey eyes", "Ines had grey")") << QStringList();
        QTest::newRow("not declared")
            << R"({"text": "This contradicts the end.", "passages": [1]})" << QStringList();
    }

    void aPointStandsOnlyOnItsPassages()
    {
        QFETCH(QString, point);
        QFETCH(QStringList, linked);
        const Letter letter = letterFrom(point);
        QCOMPARE(letter.points.size(), linked.isEmpty() ? 0 : 1);
        QStringList words;
        for (const Letter::Passage &passage : letter.points.value(0).passages)
            words.append(passage.range.of(book).toString());
        QCOMPARE(words, linked);
        QVERIFY(Letter::fromJson(letter.toJson()) == letter);
    }

    void theInputFitsItsBudgetAndSpansTheText()
    {
        const auto analysis = std::make_shared<Analysis>(longText(400));
        ReviewResult result;
        for (const Block &block : analysis->manuscript().blocks())
            result.notes.emplaceBack(Note{.author = "general", .reason = "Flat."})
                .pin(analysis->text(), block.range);
        const LetterInput input = letterInputOf(*await(*loadStory(analysis, nullptr)).value(),
                                                wholeOf(analysis->text()), result, 3000);
        QVERIFY(Prompt{.shared = input.parts}.estimatedTokens() < 3050);
        QVERIFY(input.unsummarized > 0 && input.parts[2].text.contains("number400 "));
        QVERIFY(input.passages.first().start < 100
                && input.passages.last().start > analysis->text().size() / 2 - 100);
    }

    void aShortTextHasALetterOnRequest()
    {
        ScriptedReview test;
        test.server.setResponder(letterWriter());
        ReviewPlan plan = planFor(saltNovel(), {"general"});
        plan.writesLetter = true;
        QVERIFY(test.review(plan)->letter.points.isEmpty());

        plan.wantsLetter = true;
        const Letter letter = test.review(plan)->letter;
        QCOMPARE(letter.basis, Letter::Basis::WholeText);
        QCOMPARE(fencedIn(test.server.chats().last(), "text").count("The tide went out"), 60);
        QCOMPARE(letter.points.size(), 2); // The point on the ending cites nothing.
        QCOMPARE(letter.points.first().passages.first().chapter, "Chapter 1");
        QCOMPARE(letter.points.last().part, Letter::Part::Plan);
    }

    void aLongTextIsReadWholeOrBySummaries_data()
    {
        QTest::addColumn<qint64>("context");
        QTest::addColumn<Letter::Basis>("basis");
        QTest::newRow("small") << qint64(8000) << Letter::Basis::Summaries;
        QTest::newRow("large") << qint64(1'000'000) << Letter::Basis::WholeText;
    }

    void aLongTextIsReadWholeOrBySummaries()
    {
        QFETCH(qint64, context);
        QFETCH(Letter::Basis, basis);
        ScriptedReview test(Provider::Compatible);
        test.server.setup().models.first().contextTokens = context;
        test.server.setResponder(letterWriter());
        KeptResults cache;
        const auto planOf = [&](const QString &text) {
            ReviewPlan plan = planFor(text, {"general"});
            plan.writesLetter = true;
            plan.cache = &cache;
            return plan;
        };
        QString text = saltNovel(20, 7);
        const SendPreview preview =
            await(*previewReview(test.server.client(test.clock), planOf(text))).value();
        const ReviewResult result = test.review(planOf(text)).value();
        QCOMPARE(result.letter.basis, basis);
        QCOMPARE(preview.requests, result.usage.calls);
        QCOMPARE(test.server.rejections(), QStringList());
        QCOMPARE(fencedIn(test.server.chats().last(),
                          basis == Letter::Basis::WholeText ? QString("text") : QString("summaries"))
                     .count("began early"),
                 20);

        // A small edit keeps the letter, until the writer asks for another. That is announced with all its
        // words.
        ReviewPlan edited = planOf(text.replace("Day 9 began", "Day 9 had begun"));
        QVERIFY(test.review(edited)->letter.isOfEarlierText);
        QCOMPARE(test.run->calls.size(), 1);
        edited.wantsLetter = true;
        const SendPreview another = await(*previewReview(test.server.client(test.clock), edited)).value();
        QVERIFY(
            !another.prompts.isEmpty()
            && (basis != Letter::Basis::WholeText || another.words == (*test.run->result)->coverage.words));
        QVERIFY(!test.review(edited)->letter.isOfEarlierText);
    }

    void aLetterMakesDoWithWhatThereIsRoomFor()
    {
        ScriptedReview test(Provider::Anthropic);
        test.server.setResponder([](const Chat &chat) {
            if (!fencedIn(chat, "text").isNull())
                return Answer{.trouble = Trouble::TooLong};
            return fencedIn(chat, "summaries").isNull() ? nothingToAdd(chat)
                                                        : cutOffAfter(letterWriter()(chat), "Cut the");
        });
        ReviewPlan plan = planFor(saltNovel(), {"general"});
        plan.wantsLetter = true;
        const Letter letter = test.review(plan)->letter;
        QVERIFY(letter.isCutOff && letter.unsummarized == 4 && letter.points.size() == 1);
    }

    void anEarlierLetterIsStillRead()
    {
        const Letter letter = Letter::fromJson(
            R"([{"part": "matters", "text": "Slow.", "passages": [{"start": 7, "words": "Ines"}]}])");
        QVERIFY(letter.basis == Letter::Basis::Excerpts
                && letter.points.value(0).passages.value(0).range == (Range{7, 11}));
    }

    void aFailedLetterCostsNoNote_data() { addProviderRows(); }

    void aFailedLetterCostsNoNote()
    {
        QFETCH(Provider, provider);
        ScriptedReview scripted(provider);
        ReviewPlan plan = planFor(longText(160), {"general"});
        plan.writesLetter = true;
        const auto &result = scripted.review(plan);
        VERIFY_OK(result);
        QCOMPARE(scripted.server.rejections(), QStringList());
        QCOMPARE(scripted.run->calls.last().purpose, "letter");
        QVERIFY(result->isComplete && result->warnings.join(u' ').contains("no editorial letter"));
    }

    void aHostedProviderReadsSeveralSectionsAtOnceFromTheCaret()
    {
        ScriptedReview scripted(Provider::Anthropic);
        scripted.server.setResponder([](const Chat &chat) { return held(nothingToAdd(chat)); });
        ReviewPlan plan = planFor(longText(700), {"general"});
        plan.caret = plan.analysis->text().indexOf("number400 ");
        scripted.start(plan);
        QVERIFY(waitUntil([&] { return scripted.server.chats().size() == 3; }));
        QCOMPARE(std::ranges::count_if(
                     scripted.server.chats(),
                     [](const Chat &chat) { return chat.prompt.contains("] Entry number400 "); }),
                 1);
        QVERIFY(scripted.run->finish([&] { scripted.server.release(); })->isComplete);
        QVERIFY(scripted.run->progress.last().wordsDone > 0);
    }
};

STET_TEST(LetterTest)

} // namespace stet::test::tst_letter

#include "support/keptresults.h"
#include "support/storyreader.h"
#include "tst_letter.moc"
