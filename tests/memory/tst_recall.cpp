#include "memory/extract.h"
#include "memory/longchat.h"
#include "support/manualclock.h"
#include "support/randomtext.h"
#include "support/testprogram.h"

namespace stet::test::tst_recall {

using namespace memory;

Turns turnsOf(int count, qint64 tokens = 300)
{
    Talk talk(7);
    Turns turns;
    for (int i = 0; i < count; ++i)
        turns.append(
            {{{Speaker::Writer, QString("Question %1?").arg(i)}, {Speaker::Assistant, talk.say(tokens)}}});
    return turns;
}

class RecallTest : public QObject {
    Q_OBJECT

    ManualClock m_clock;

    Result<Recollection> recallBy(Method method, ModelServer &server, const Turns &turns,
                                  const Summary &summary = {}, const QString &prompt = {})
    {
        return await(*recall(turns, summary, {}, *makeSummarizer({method, prompt, server.client(m_clock)})));
    }

private slots:
    void leavesAllWholeUntilFourFifthsAreUsed()
    {
        const Turns turns = turnsOf(10);
        const qint64 used = tokensOf(turns, Calibration());
        const auto summarizer = makeSummarizer({});
        QCOMPARE(await(*recall(turns, {}, {.tokens = used * 5 / 4 + 2}, *summarizer))->summary, Summary());

        const qint64 budget = used * 5 / 4 - 2;
        const Recollection cut = await(*recall(turns, {}, {.tokens = budget}, *summarizer)).value();
        QVERIFY(tokensOf(turns.sliced(cut.summary.turns), Calibration()) <= budget / 2);
        QVERIFY(tokensOf(turns.sliced(cut.summary.turns - 1), Calibration()) > budget / 2);
        QVERIFY(cut.summary.text.contains("Question 0?") && !cut.summary.text.contains("Question 9?"));
        QCOMPARE(cut.truncation.turnsLeftOut, cut.summary.turns);
        QVERIFY(cut.truncation.tokensSaved > 500);
        QCOMPARE(await(*recall(turns, cut.summary, {.tokens = budget}, *summarizer))->summary, cut.summary);
        QCOMPARE(Summary::fromJson(cut.summary.toJson()), cut.summary);
    }

    void aTurnGoesWithAllItsToolCalls()
    {
        Turns turns = turnsOf(4, 50);
        turns[2].toolTokens = 3500;
        QCOMPARE(await(*recall(turns, {}, {}, *makeSummarizer({})))->summary.turns, 3);
    }

    void neverExceedsAnyBudget()
    {
        RandomText random(11);
        const auto summarizer = makeSummarizer({});
        for (int round = 0; round < 25; ++round) {
            Turns turns;
            Summary summary;
            for (int i = 0; i < 12; ++i) {
                turns.append({{{Speaker::Writer, random.text(random.below(60))},
                               {Speaker::Assistant, random.text(random.below(i % 5 == 0 ? 2000 : 200))}},
                              random.below(100)});
                const Budget budget{200 + random.below(1500), random.below(300),
                                    Calibration(0.5 + double(random.below(20)) / 10)};
                summary = await(*recall(turns, summary, budget, *summarizer))->summary;
                const Calibration &counted = budget.calibration;
                QVERIFY(counted.tokens(present(summary)) + tokensOf(turns.sliced(summary.turns), counted)
                        <= std::max<qint64>(0, budget.tokens - counted.tokens(budget.reserved)));
            }
        }
    }

    void aHundredTurnsCostAQuarter_data()
    {
        QTest::addColumn<QString>("method");
        for (const char *name : methodNames.names)
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void aHundredTurnsCostAQuarter()
    {
        QFETCH(QString, method);
        ModelServer server;
        server.setResponder(longestSummary);
        const LongChat chat(Talk(3),
                            {.method = *methodNames.parse(method), .client = server.client(m_clock)});
        QCOMPARE(chat.failures, 0);
        QVERIFY(chat.largest <= 4000);
        QVERIFY2(chat.saving() >= 0.75, qPrintable(QString::number(chat.saving())));
        QCOMPARE(chat.summaryCalls == 0, method == "extractive");
        QVERIFY(method != "extractive" || chat.factsKept > chat.factsRecent);
    }

    void theModelGetsTheWritersPromptAndOnlyWhatIsNew()
    {
        for (const Provider provider : servedProviders) {
            ModelServer server(provider);
            server.enqueue(jsonAnswer({{"summary", Talk(1).say(2000)}}));
            const auto made =
                recallBy(Method::Model, server, turnsOf(16), {"They met.", 3}, "Keep only the weather.");
            VERIFY_OK(made);
            const QString &prompt = server.chats().first().prompt;
            QVERIFY(prompt.contains("Keep only the weather.") && prompt.contains("They met."));
            QVERIFY(prompt.contains("Question 3?") && !prompt.contains("Question 2?")
                    && !prompt.contains("Question 15?"));
            QCOMPARE(made->summary.method, Method::Model);
            QVERIFY(estimateTokens(made->summary.text) <= 500);
        }
    }

    void anEnormousTurnIsShortenedForTheModel()
    {
        ModelServer server;
        server.setup().models[0].contextTokens = 4096;
        server.enqueue(jsonAnswer({{"summary", "It was long."}}));
        QCOMPARE(recallBy(Method::Model, server, turnsOf(1, 9000)).value().summary.text, "It was long.");
        QVERIFY(server.chats().first().tokens.input < 3500);
    }

    void adaptiveIsExtractiveWhenShortOrWhenTheModelFails()
    {
        ModelServer server;
        QCOMPARE(recallBy(Method::Adaptive, server, turnsOf(5, 1200))->summary.method, Method::Extractive);
        QVERIFY(server.chats().isEmpty());

        server.enqueue(jsonAnswer({{"summary", "Five turns."}}));
        QCOMPARE(recallBy(Method::Adaptive, server, turnsOf(6, 1200))->summary.text, "Five turns.");

        server.enqueue(jsonAnswer({{"summary", " "}}), 2);
        const Summary fallback = recallBy(Method::Adaptive, server, turnsOf(6, 1200))->summary;
        QCOMPARE(fallback.method, Method::Extractive);
        QVERIFY(fallback.text.contains("Question 0?") && fallback.caveat.contains("was empty"));
        QCOMPARE(recallBy(Method::Model, server, turnsOf(6, 1200)).error().code, ErrorCode::BadReply);
    }

    void calibrationRisesAtOnceAndFallsByHalves()
    {
        const auto call = [](qint64 estimated, qint64 counted) {
            return CallRecord{.tokens = TokenCounts{.input = counted}, .parts = {{"text", 0, estimated}}};
        };
        Calibration calibration;
        calibration.learn(call(20, 400));
        calibration.learn({.parts = {{"text", 0, 1000}}});
        QCOMPARE(calibration.factor(), 1.0);
        calibration.learn(call(1000, 2000));
        QCOMPARE(calibration.factor(), 2.1);
        calibration.learn(call(1000, 1000));
        QCOMPARE(calibration.factor(), 1.575);
        calibration.learn(call(1000, 900'000));
        QCOMPARE(calibration.tokens(100), 300);
    }

    void whatTheWriterAsksToHaveRememberedComesFirst()
    {
        Turns turns = turnsOf(12);
        turns[5].remarks.first().text = Talk(2).say(900, "Do not forget that she is left-handed.");
        QVERIFY(extract(turns, 150, Calibration()).contains("left-handed"));
    }

    void shortensTextWithoutSpacesOrStops()
    {
        for (const QString &text : {QString("她打开了门").repeated(400), QString("🌊").repeated(900)}) {
            const QString kept = shorten(text, 100, Calibration());
            QVERIFY(estimateTokens(kept) <= 100 && estimateTokens(kept) > 50 && kept.isValidUtf16());
        }
    }
};

STET_TEST(RecallTest)

} // namespace stet::test::tst_recall

#include "tst_recall.moc"
