#include "review/scriptedreview.h"
#include "review/trial.h"
#include "support/printing.h"
#include "support/testprogram.h"
#include "support/trialmodel.h"

namespace stet::test::tst_trial {

QString summaryOf(const TrialScore &score)
{
    return QString("%1 found, %2 false").arg(score.found).arg(score.falseAlarms);
}

class TrialTest : public QObject {
    Q_OBJECT

private slots:
    void choosesTheWayThatFindsMore()
    {
        for (const bool isStrong : {false, true}) {
            ScriptedReview test;
            test.server.setResponder(trialModel(isStrong));
            const TrialResult trial =
                await(*startTrial(test.server.client(test.clock), test.clock, "run", true)).value();
            QCOMPARE(trial.faults, 6);
            QCOMPARE(summaryOf(*trial.copyEdit), "4 found, 1 false");
            QCOMPARE(summaryOf(trial.batch),
                     isStrong ? QString("6 found, 0 false") : QString("0 found, 1 false"));
            QCOMPARE(trial.favoursCopyEdit(), !isStrong);
            QVERIFY(trial.passes(trial.best()));
        }
    }

    void measuresTheSpeedAndStopsASlowBatch()
    {
        ScriptedReview test;
        test.server.setResponder([&](const Chat &chat) {
            test.clock.advance(std::chrono::seconds(10));
            return chat.advisors().isEmpty() ? trialModel(true)(chat) : held({});
        });
        const auto job = startTrial(test.server.client(test.clock), test.clock, "run", true);
        QVERIFY(waitUntil([&] { return test.server.isHolding(); }));
        test.clock.advance(std::chrono::seconds(90));
        const TrialResult trial = await(*job).value();
        QVERIFY(!trial.batch.hasFinished && trial.favoursCopyEdit());
        QCOMPARE(qRound(trial.copyEdit->chapterMinutes.value()),
                 26); // Three stretches of 57 words in all took 30 s.
    }

    void aServerInTroubleIsNoVerdictOnItsModel()
    {
        ScriptedReview test;
        test.server.enqueue({.trouble = Trouble::NoModel});
        QCOMPARE(await(*startTrial(test.server.client(test.clock), test.clock, "run", true)).error().code,
                 ErrorCode::MissingModel);
    }
};

STET_TEST(TrialTest)

} // namespace stet::test::tst_trial

#include "tst_trial.moc"
