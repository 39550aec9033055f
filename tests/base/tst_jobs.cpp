#include "base/resource.h"
#include "base/retryjob.h"
#include "base/serialworker.h"
#include "support/await.h"
#include "support/manualclock.h"
#include "support/testprogram.h"

namespace stet::test::tst_jobs {

using namespace std::chrono_literals;

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void deliversThroughTheEventLoopAndMayBeDestroyedByItsHandler()
    {
        JobPtr<int> job = std::make_unique<ReadyJob<int>>(7);
        int received = 0;
        job->onFinished(this, [&](const Result<int> &result) {
            job.reset();
            received = *result;
        });
        QCOMPARE(received, 0);
        QVERIFY(waitUntil([&] { return received == 7; }));
    }

    void aDestroyedJobSaysNothing()
    {
        bool wasHeard = false;
        std::make_unique<ReadyJob<int>>(7)->onFinished(this, [&](const Result<int> &) { wasHeard = true; });
        QCoreApplication::processEvents();
        QVERIFY(!wasHeard);
    }

    void retriesAfterThreeNineAndFifteenSeconds()
    {
        ManualClock clock;
        QList<qint64> waits;
        int attempts = 0;
        const auto start = [&]() -> JobPtr<int> {
            ++attempts;
            return std::make_unique<ReadyJob<int>>(fail(ErrorCode::Transient, "Busy."));
        };
        RetryJob<int> job(clock, start,
                          [&](const RetryWait &wait) { waits.append(clock.now().secsTo(wait.until)); });
        for (int retry = 1; retry <= 3; ++retry) {
            QVERIFY(waitUntil([&] { return waits.size() == retry; }));
            QCOMPARE(attempts, retry);
            clock.advance(std::chrono::seconds(waits.last()));
        }
        QVERIFY(!await(job));
        QCOMPARE(waits, (QList<qint64>{3, 9, 15}));
    }

    void aDebounceWaitsForAPauseButNotForEver()
    {
        ManualClock clock;
        int rings = 0;
        Debounce debounce(clock, 300ms, 1s, [&] { ++rings; });
        for (int step = 0; step < 9; ++step) {
            debounce.poke();
            clock.advance(100ms);
        }
        QCOMPARE(rings, 0);
        debounce.poke();
        clock.advance(100ms);
        QCOMPARE(rings, 1);
    }

    void aWorkerFinishesItsTasksInOrderBeforeItGoes()
    {
        QList<int> done;
        {
            SerialWorker worker;
            for (int i = 0; i < 100; ++i)
                worker.post([&done, i] { done.append(i); });
        }
        QCOMPARE(done.size(), 100);
        QVERIFY(std::ranges::is_sorted(done));
    }

    void aValueIsNeverReadAsATemplate()
    {
        QCOMPARE(fillTemplate(u"{{a}} {{b}}", {{"a", "{{b}}"}, {"b", "x"}}), "{{b}} x");
    }
};

STET_TEST(JobsTest)

} // namespace stet::test::tst_jobs

#include "tst_jobs.moc"
