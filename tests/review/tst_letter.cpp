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
    return readLetter(answer, book, wholeOf(book), {{7, 26}});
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

    void aDigestFitsItsBudgetAndSpansTheText()
    {
        const Manuscript manuscript(longText(400));
        ReviewResult result;
        for (const Block &block : manuscript.blocks())
            result.notes.emplaceBack(Note{.author = "general", .reason = "Flat."})
                .pin(manuscript.text(), block.range);
        const LetterInput digest = letterInputOf(
            manuscript, SectionPlanner().plan(manuscript, wholeOf(manuscript.text()), 3000), result, 1500);
        QVERIFY(estimateTokens(digest.text) < 1550);
        QVERIFY(digest.passages.first().start < 100
                && digest.passages.last().start > manuscript.text().size() * 3 / 4);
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

#include "tst_letter.moc"
