#include "review/scriptedreview.h"
#include "support/testprogram.h"

namespace stet::test::tst_faults {

using namespace std::chrono_literals;

ReviewPlan shortPlan()
{
    return planFor("She saw teh boat. It was the the last.", {"proofreader"});
}

Answer oneNote()
{
    return panelAnswer({{"proofreader", {{"teh", "the"}}}});
}

Answer endingIn(Ending ending)
{
    return {.text = oneNote().text, .ending = ending};
}

/// Every fault at every provider ends in the right retry or a clear message, with no card doubled and a
/// true record of each call.
class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addProviderRows(); }

    void reportsAtOnce_data()
    {
        QTest::addColumn<Trouble>("trouble");
        QTest::addColumn<ErrorCode>("code");
        QTest::newRow("401") << Trouble::BadKey << ErrorCode::BadKey;
        QTest::newRow("404") << Trouble::NoModel << ErrorCode::MissingModel;
        QTest::newRow("429 without credit") << Trouble::NoCredit << ErrorCode::NoCredit;
    }

    void reportsAtOnce()
    {
        QFETCH_GLOBAL(Provider, provider);
        QFETCH(Trouble, trouble);
        QFETCH(ErrorCode, code);
        ScriptedReview test(provider);
        test.server.enqueue({.trouble = trouble});
        const Error error = test.review(shortPlan()).error();
        QCOMPARE(error.code, code);
        QVERIFY(!error.remedy.isEmpty());
        QVERIFY(!error.fullText().contains("sk-scripted"));
        QCOMPARE(test.endings(), "failed");
        const CallRecord &call = test.run->calls.first();
        QCOMPARE(call.error, error.message);
        QVERIFY(!call.tokens && !call.firstToken.isValid());
        QCOMPARE(call.cost.has_value(), provider == Provider::Ollama);
    }

    void reportsAServerThatIsNotRunning()
    {
        QFETCH_GLOBAL(Provider, provider);
        ScriptedReview test(provider);
        test.server.http().stop();
        const Error error = test.review(shortPlan()).error();
        QCOMPARE(error.code, ErrorCode::Unreachable);
        QVERIFY(error.message.contains(test.server.choice().baseUrl.toString()));
        QCOMPARE(test.endings(), "failed");
    }

    void retries_data()
    {
        QTest::addColumn<Answer>("fault");
        QTest::addColumn<qint64>("pause");
        QTest::addColumn<bool>("isFinalAtOllama");
        const auto limited = [](const Headers &headers) {
            return Answer{.trouble = Trouble::RateLimit, .headers = headers};
        };
        QTest::newRow("429") << limited({}) << 3000LL << false;
        QTest::newRow("429, after seconds") << limited({{"Retry-After", "7"}}) << 7000LL << false;
        QTest::newRow("429, after milliseconds")
            << limited({{"retry-after", "7"}, {"retry-after-ms", "250"}}) << 250LL << false;
        QTest::newRow("429, after a date")
            << limited({{"retry-after", "Sun, 01 Mar 2026 09:00:42 GMT"}}) << 42000LL << false;
        QTest::newRow("429, after nonsense") << limited({{"retry-after", "soon"}}) << 3000LL << false;
        QTest::newRow("529") << Answer{.trouble = Trouble::Overloaded} << 3000LL << false;
        QTest::newRow("500") << Answer{.trouble = Trouble::ServerFault} << 3000LL << true;
        QTest::newRow("an error inside the stream") << endingIn(Ending::Error) << 3000LL << true;
    }

    void retries()
    {
        QFETCH_GLOBAL(Provider, provider);
        QFETCH(Answer, fault);
        QFETCH(qint64, pause);
        QFETCH(bool, isFinalAtOllama);
        ScriptedReview test(provider);
        test.server.enqueue(fault);
        test.server.enqueue(oneNote());
        const auto &result = test.review(shortPlan());
        QVERIFY(test.run->cardsMatchResult());
        if (isFinalAtOllama && provider == Provider::Ollama) {
            QVERIFY(result.error().message.contains("more system memory"));
            QCOMPARE(test.endings(), "failed");
            return;
        }
        VERIFY_OK(result);
        QCOMPARE(test.pauses, QList<qint64>({pause}));
        QCOMPARE(result->notes.size(), 1);
        QVERIFY(result->isComplete);
        QCOMPARE(test.endings(), "failed done");
        const QList<CallRecord> &calls = test.run->calls;
        QCOMPARE(calls[1].requestId, calls[0].requestId);
        QCOMPARE(calls[1].attempt, 2);
        QCOMPARE(calls[0].ended.msecsTo(calls[1].started), pause);
    }

    void fallsBackWhenRetriesRunOut()
    {
        QFETCH_GLOBAL(Provider, provider);
        ScriptedReview test(provider);
        test.server.enqueue({.trouble = Trouble::Overloaded}, 4);
        const auto &result = test.review(withChecks(shortPlan()));
        VERIFY_OK(result);
        QCOMPARE(test.pauses, QList<qint64>({3000, 9000, 15000}));
        QCOMPARE(test.endings(), "failed failed failed failed");
        QCOMPARE(result->statuses.first(), AdvisorStatus::Fallback);
        QCOMPARE(result->notes.last().source, Source::Builtin);
    }

    void neverFollowsARedirect()
    {
        QFETCH_GLOBAL(Provider, provider);
        ScriptedReview test(provider);
        HttpServer elsewhere([](Exchange &exchange) { exchange.respond(200, "{}"); });
        test.server.enqueue({.headers = {{"location", elsewhere.url().toEncoded()}}});
        QVERIFY(test.review(shortPlan()).error().message.contains("redirect"));
        QCOMPARE(test.endings(), "failed");
        QCOMPARE(elsewhere.requests().size(), 0);
    }

    void retriesAStall_data()
    {
        QTest::addColumn<bool>("hasBegun");
        QTest::newRow("before any header") << false;
        QTest::newRow("after a note") << true;
    }

    void retriesAStall()
    {
        QFETCH_GLOBAL(Provider, provider);
        QFETCH(bool, hasBegun);
        ScriptedReview test(provider);
        test.server.enqueue(hasBegun ? endingIn(Ending::Silence) : held(oneNote()));
        test.server.enqueue(oneNote());
        ReviewRun &run = test.start(shortPlan());
        QVERIFY(waitUntil([&] { return test.server.isHolding() || !run.cards.isEmpty(); }));
        QVERIFY(waitUntil([&] {
            for (int i = 0; i < 60 && run.calls.isEmpty() && run.waits.isEmpty(); ++i) {
                test.clock.advance(1s);
                QCoreApplication::processEvents();
            }
            return !run.waits.isEmpty();
        }));
        const qint64 waited = run.calls.first().started.secsTo(run.calls.first().ended);
        QVERIFY2(hasBegun ? waited < 300 : waited >= 300, qPrintable(QString::number(waited)));
        VERIFY_OK(test.finish());
        QCOMPARE(test.endings(), "failed done");
        QVERIFY(run.cards.size() == 1 && run.cardsMatchResult());
    }

    void retriesAStreamCutAtAnyByte()
    {
        QFETCH_GLOBAL(Provider, provider);
        ScriptedReview test(provider);
        const auto client = test.server.client(test.clock);
        const ReviewPlan plan = shortPlan();
        const Answer answer = oneNote();
        const qsizetype size = test.server.streamSize(answer);
        // The events in the middle are alike, so a stride meets each of their places. The ends get every
        // byte.
        constexpr qsizetype edge = 100;
        for (qsizetype byte = 0;; byte += byte < edge || byte > size - edge ? 1 : 13) {
            test.pauses.clear();
            test.server.enqueue({.text = answer.text, .cutAtByte = byte});
            const ReviewRun &run = test.run.emplace(client, plan);
            QVERIFY(waitUntil([&] { return run.result || !run.waits.isEmpty(); }));
            if (run.result) {
                QCOMPARE(test.endings(), "done");
                QVERIFY(byte >= size - 4); // Only the line ends after the terminal marker may be missing.
                break;
            }
            QCOMPARE(test.endings(), "failed");
            QCOMPARE(run.cards.size(), 0);
            if (byte % 50 == 0) { // From here on, one retry is like another.
                test.server.enqueue(answer);
                QVERIFY(test.finish().value().isComplete && run.cards.size() == 1);
            }
        }
    }

    void needsTheTerminalMarker()
    {
        QFETCH_GLOBAL(Provider, provider);
        ScriptedReview test(provider);
        test.server.enqueue(endingIn(Ending::NoMarker));
        test.server.enqueue(oneNote());
        VERIFY_OK(test.review(shortPlan()));
        QCOMPARE(test.endings(), "failed done");
        QVERIFY(test.run->withdrawn == 1 && test.run->cardsMatchResult());
    }

    void takesNoEmptyEventsForARunaway()
    {
        QFETCH_GLOBAL(Provider, provider);
        const QByteArray empty =
            provider == Provider::Ollama ? QByteArray("{}\n") : QByteArray("data: {}\n\n");
        Answer broken = endingIn(Ending::NoMarker);
        broken.tamper = [empty](QByteArray &stream) { stream += empty.repeated(30); };
        ScriptedReview test(provider);
        test.server.enqueue(broken);
        test.server.enqueue(oneNote());
        QVERIFY(test.review(shortPlan()).value().isComplete);
        QCOMPARE(test.endings(), "failed done");
    }

    void reportsARefusalAsOne()
    {
        QFETCH_GLOBAL(Provider, provider);
        const bool isMarked = provider != Provider::Ollama;
        ScriptedReview test(provider);
        test.server.enqueue(isMarked ? endingIn(Ending::Refusal) : Answer{.text = "I cannot help with that."},
                            2);
        const auto &result = test.review(shortPlan());
        VERIFY_OK(result);
        QCOMPARE(test.endings(), isMarked ? QString("failed") : QString("schema_error schema_error"));
        QVERIFY(result->warnings.first().contains(isMarked ? u"refused" : u"not a JSON object"));
        QCOMPARE(std::ranges::count(result->notes, Source::Model, &Note::source), 0);
        QVERIFY(!result->isComplete && test.run->cardsMatchResult());
        QVERIFY(test.run->calls.first().isOutputCounted);
    }

    void keepsWholeNotesAtTheOutputLimit()
    {
        QFETCH_GLOBAL(Provider, provider);
        ScriptedReview test(provider);
        test.server.enqueue(cutOffAfter(oneNote(), R"("minor"})"));
        test.server.enqueue(oneNote());
        VERIFY_OK(test.review(shortPlan()));
        QCOMPARE(test.endings(), "failed done");
        QVERIFY(test.run->calls.first().error.contains("output limit"));
        QVERIFY(test.run->cards.size() == 1 && test.run->withdrawn == 0);
    }

    void refusesAnUnusableReply_data()
    {
        QTest::addColumn<Answer>("fault");
        QTest::addColumn<QString>("cause");
        const auto breakEncoding = [](QByteArray &stream) { stream.replace("advisors", "advi\xff\xfe"); };
        QTest::newRow("invalid UTF-8") << Answer{.text = oneNote().text, .tamper = breakEncoding} << "UTF-8";
        QTest::newRow("endless") << Answer{.text = "{\"a\":", .ending = Ending::Endless} << "8 MB";
        QTest::newRow("runaway") << Answer{.text = "{" + QString(800, u' '), .ending = Ending::NoMarker}
                                 << "repeat";
        QTest::newRow("nested too deep") << Answer{.text = "{\"a\":" + QString(64, u'[')} << "64";
        QTest::newRow("empty") << Answer{} << "empty";
        QTest::newRow("without its list") << Answer{.text = R"({"replies":[]})"} << "advisors";
    }

    void refusesAnUnusableReply()
    {
        QFETCH_GLOBAL(Provider, provider);
        QFETCH(Answer, fault);
        QFETCH(QString, cause);
        ScriptedReview test(provider);
        test.server.enqueue(fault);
        test.server.enqueue(oneNote());
        const auto &result = test.review(shortPlan());
        VERIFY_OK(result);
        QCOMPARE(test.endings(), "schema_error done");
        QVERIFY2(result->warnings.first().contains(cause), qPrintable(result->warnings.first()));
        QVERIFY(result->notes.size() == 1 && !result->isComplete && test.run->cardsMatchResult());
        QVERIFY(waitUntil([&] { return test.server.http().openConnections() == 0; }));
    }

    void knowsAWebPageFromAModel_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("200") << 200;
        QTest::newRow("404") << 404;
    }

    void knowsAWebPageFromAModel()
    {
        QFETCH_GLOBAL(Provider, provider);
        QFETCH(int, status);
        HttpServer site([&](Exchange &exchange) {
            exchange.respond(status, "<html>\n<p>Hello\n", {{"content-type", "text/html"}});
        });
        ManualClock clock;
        const ModelChoice choice{provider, "any", site.url()};
        ReviewRun run(std::make_shared<ModelClient>(clock, choice, Access{.key = "sk-any-key"}), shortPlan());
        QVERIFY(run.finish().error().remedy.contains("Check the address"));
    }
};

STET_TEST(FaultsTest)

} // namespace stet::test::tst_faults

#include "tst_faults.moc"
