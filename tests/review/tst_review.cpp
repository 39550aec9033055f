#include "review/scriptedreview.h"
#include "support/printing.h"
#include "support/servers/quirks.h"
#include "support/testprogram.h"

namespace stet::test::tst_review {

using namespace std::chrono_literals;

const QString draft = "The sea was very, very calm, like a thing told to wait. 🌊 Nobody trusted it.\n\n"
                      "He proceeded to make his way down the ladder. She held out her hand.\n";
const QStringList three{"line_editor", "creative_writer", "skeptic"};

Answer overlappingNotes()
{
    return panelAnswer({{"line_editor", {{"very, very calm", "calm"}, {"proceeded to make his way", "went"}}},
                        {"creative_writer", {{"calm, like a thing told to wait", {}, "Schön — 🌊 keep it."}}},
                        {"skeptic", {{"make his way down the ladder", {}}, {"held out her hand", {}}}}});
}

Answer twoDiscussions()
{
    return discussionAnswer(
        {{1, "creative_writer", "line_editor", "Disagree"}, {2, "skeptic", "line_editor", "extend"}});
}

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void anOverflowInsideAStreamMakesShorterSections()
    {
        ScriptedReview test(Provider::Compatible);
        test.server.setGate(overflowingAt(3000));
        const ReviewResult result = test.review(planFor(longText(50), {"line_editor"})).value();
        QVERIFY(result.isComplete && result.coverage.sections > 1 && test.pauses.isEmpty());
        QCOMPARE(result.coverage.wordsRead, result.coverage.words);
    }

    void anAdvisorLeftOutOfADiscussionIsNamed()
    {
        ScriptedReview test(Provider::Anthropic);
        test.server.enqueue(
            panelAnswer({{"line_editor", {{"very calm", "calm"}}}, {"skeptic", {{"very calm", "still"}}}}));
        test.server.enqueue(discussionAnswer({{1, "line_editor", "skeptic"}}));
        const ReviewResult result =
            test.review(planFor("The sea was very calm.", {"line_editor", "skeptic"})).value();
        QCOMPARE(result.warnings, QStringList("A discussion lacks the reply of Skeptic."));
    }

    void threeAdvisorsCostOneRequest_data() { addProviderRows(); }
    void threeAdvisorsCostOneRequest()
    {
        QFETCH(Provider, provider);
        ScriptedReview test(provider);
        test.server.enqueue(panelAnswer({{"line_editor", {{"very, very calm", "calm"}, {"very calm", {}}}},
                                         {"creative_writer", {}},
                                         {"skeptic", {{"Nobody trusted it.", {}}}}}));
        const auto &result = test.review(planFor(draft, three));
        QCOMPARE(test.server.rejections(), QStringList());
        VERIFY_OK(result);
        QVERIFY(result->isComplete);
        QCOMPARE(result->warnings, QStringList());
        QCOMPARE(result->notes.size(), 3);
        QCOMPARE(result->threads.size(), 0); // An advisor that overlaps only itself makes none.
        QCOMPARE(result->usage.calls, 1);
        QCOMPARE(result->usage.tokens, test.server.chats().first().tokens);
        QCOMPARE(result->coverage.reviewed, 1);
        QCOMPARE(result->coverage.wordsRead, Manuscript(draft).words());
        QCOMPARE(test.server.chats().first().prompt.count("Nobody trusted it."), 1);
        QCOMPARE(test.server.http().requests().size(), needsKey(provider) ? 1 : 2);
    }

    void anyNumberOfThreadsCostsOneMoreThoughSplitAtEveryByte_data() { addProviderRows(); }
    void anyNumberOfThreadsCostsOneMoreThoughSplitAtEveryByte()
    {
        QFETCH(Provider, provider);
        ScriptedReview test(provider);
        test.server.splitEveryByte();
        test.server.enqueue(overlappingNotes());
        test.server.enqueue(twoDiscussions());
        const auto &result = test.review(planFor(draft, three));
        VERIFY_OK(result);
        QCOMPARE(test.endings(), "done done");
        QCOMPARE(test.server.chats().last().threads(), 2);
        QVERIFY(test.run->cardsMatchResult());
        QCOMPARE(result->notes[1].reason, "Schön — 🌊 keep it.");
        QCOMPARE(result->threads.size(), 2);
        const Thread &first = result->threads.first();
        QCOMPARE(first.noteIds, QStringList({result->notes[0].id, result->notes[1].id}));
        QCOMPARE(first.replies, QList<Reply>({{"creative_writer", "line_editor", Stance::Disagree,
                                               "That is better than mine.", Source::Model}}));
        QCOMPARE(test.run->threads.value(first.id), first);
    }

    void aCardComesTheMomentItsJsonIsWhole_data() { addProviderRows(); }
    void aCardComesTheMomentItsJsonIsWhole()
    {
        QFETCH(Provider, provider);
        ScriptedReview test(provider);
        test.server.enqueue(held(overlappingNotes(), R"("severity":"minor"})"));
        ReviewRun &run = test.start(planFor(draft, three));
        QVERIFY(waitUntil([&] { return !run.cards.isEmpty(); }));
        QCOMPARE(run.cards.size(), 1);
        QCOMPARE(run.cards.first().replacement(), "calm");
        QCOMPARE(run.progress.last().stage, ReviewProgress::Stage::Reading);

        run.job.reset();
        QCOMPARE(test.endings(), "cancelled");
        QVERIFY(waitUntil([&] { return test.server.http().openConnections() == 0; }));
    }

    void waitsOutASlowLoad()
    {
        ScriptedReview test;
        test.server.enqueue(held(panelAnswer({{"skeptic", {{"Nobody trusted it.", {}}}}})));
        ReviewRun &run = test.start(planFor(draft, {"skeptic"}));
        QVERIFY(waitUntil([&] { return test.server.isHolding(); }));
        test.clock.advance(90s);
        QCOMPARE(run.progress.last().stage, ReviewProgress::Stage::Waiting);
        test.server.release();
        VERIFY_OK(test.finish());
        QCOMPARE(test.endings(), "done");
        QCOMPARE(run.calls.first().started.secsTo(run.calls.first().firstToken), 90);
    }

    void readsWhatModelsReallyWrite_data()
    {
        QTest::addColumn<QString>("reply");
        const QString note = R"({"severity":"MAJOR","replacement":"calm","kind":"Replace","comment":"Cut.",)"
                             R"("quote":"very, very calm","before":"","paragraph":7,"mood":[{}]})";
        const QString usual = R"({"advisors":[{"advisor":"line_editor","notes":[)" + note + "]}]}";
        QTest::newRow("no replies, unknown field, enums in capitals") << usual;
        QTest::newRow("thinking first") << R"(<think>try {"a":1}</think>)" + usual;
        QTest::newRow("code fence") << "```json\n" + usual + "\n```\n";
        QTest::newRow("notes before their advisor")
            << R"({"replies":[],"advisors":[{"notes":[)" + note + R"(],"advisor":"Line Editor"}]})";
        QTest::newRow("the same note twice") << QString(usual).replace(note, note + u',' + note);
    }

    void readsWhatModelsReallyWrite()
    {
        QFETCH(QString, reply);
        ScriptedReview test;
        test.server.enqueue({.text = reply});
        const auto &result = test.review(planFor(draft, {"line_editor"}));
        VERIFY_OK(result);
        QCOMPARE(test.endings(), "done");
        QCOMPARE(result->notes.size(), 1);
        QCOMPARE(result->notes.first().author, "line_editor");
        QCOMPARE(result->notes.first().severity, Severity::Major);
        QCOMPARE(result->notes.first().replacement(), "calm");
    }

    void asksAgainOnlyForTheUnfinished_data() { addProviderRows(); }
    void asksAgainOnlyForTheUnfinished()
    {
        QFETCH(Provider, provider);
        const QStringList six{"general", "proofreader", "line_editor", "skeptic", "academic", "first_reader"};
        ScriptedReview test(provider);
        test.server.enqueue(cutOffAfter(panelAnswer({{"general", {{"The sea", {}}}},
                                                     {"proofreader", {}},
                                                     {"line_editor", {{"proceeded", {}}}},
                                                     {"skeptic", {{"Nobody", {}}, {"her hand", {}}}}}),
                                        "her ha"));
        test.server.enqueue(panelAnswer({{"skeptic", {{"Nobody", {}, "In other words."}, {"her hand", {}}}},
                                         {"academic", {}},
                                         {"first_reader", {}}}));
        const auto &result = test.review(planFor(draft, six));
        VERIFY_OK(result);
        QCOMPARE(test.server.chats().size(), 2);
        QCOMPARE(test.server.chats().last().advisors(), six.sliced(3));
        QCOMPARE(result->notes.size(), 4);
        QCOMPARE(test.run->withdrawn, 0);
        QVERIFY(test.run->cardsMatchResult());
        QVERIFY(result->isComplete);
    }

    void anAdvisorWhoNeverFinishesIsCalledUnfinished()
    {
        ScriptedReview test;
        test.server.enqueue(
            cutOffAfter(panelAnswer({{"skeptic", {{"Nobody", {}}, {"her hand", {}}}}}), "her ha"), 3);
        ReviewPlan plan = planFor(draft, {"skeptic"});
        plan.depth = Depth::Thorough;
        const auto &result = test.review(plan);
        VERIFY_OK(result);
        QCOMPARE(result->statuses.value("skeptic"), AdvisorStatus::Unfinished);
        QCOMPARE(result->notes.size(), 1);
        QCOMPARE(result->coverage.failed, 1);
        QVERIFY(!result->isComplete);
    }

    void endsAReplyThatRunsOn_data()
    {
        QTest::addColumn<QString>("opening");
        QTest::addColumn<QString>("refrain");
        QTest::addColumn<QString>("endings");
        const QString note = R"({"paragraph":1,"quote":"Nobody","before":"","comment":"Who?",)"
                             R"("kind":"comment","replacement":"","severity":"minor"})";
        const QString begun = R"({"advisors":[{"advisor":"skeptic","notes":[)" + note;
        QTest::newRow("notes") << begun << QString(u',' + note) << "failed";
        QTest::newRow("advisors") << QString(begun + "]}") << R"(,{"advisor":"x","notes":[]})" << "failed";
        QTest::newRow("replies") << QString(begun + R"(]}],"replies":[)") << "{}," << "failed";
        QTest::newRow("a comment, before its share of notes")
            << QString(begun + ",{\"comment\":\"") << QString("and on ").repeated(30) << "failed done";
    }

    void endsAReplyThatRunsOn()
    {
        QFETCH(QString, opening);
        QFETCH(QString, refrain);
        QFETCH(QString, endings);
        ScriptedReview test(Provider::Compatible);
        test.server.enqueue({.text = opening + refrain.repeated(20), .ending = Ending::Silence});
        const auto &result = test.review(planFor(draft, {"skeptic"}));
        VERIFY_OK(result);
        QCOMPARE(test.endings(), endings);
        QVERIFY(test.run->calls.first().error.contains("far more"));
        QCOMPARE(result->notes.size(), 1);
        QVERIFY(result->isComplete && test.run->cardsMatchResult());
    }

    void hearsOutAFewNotesTooMany()
    {
        ScriptedReview test(Provider::Compatible);
        test.server.enqueue(
            panelAnswer({{"skeptic", {{"The sea", {}}, {"Nobody", {}}, {"ladder", {}}, {"her hand", {}}}}}));
        QCOMPARE(test.review(planFor(draft, {"skeptic"})).value().notes.size(), 4);
        QCOMPARE(test.endings(), "done");
    }

    void anUnusableBatchFallsBackByStages()
    {
        ScriptedReview test(Provider::Anthropic);
        Answer broken = overlappingNotes();
        broken.text.replace(broken.text.lastIndexOf("minor"), 5, "huge");
        test.server.enqueue(broken);
        test.server.setResponder([](const Chat &chat) {
            return chat.advisors() == QStringList("skeptic") ? panelAnswer({{"skeptic", {{"her hand", {}}}}})
                                                             : Answer{.text = "Sure, here you go!"};
        });
        ReviewPlan plan =
            planFor("Due to the fact that it rained, she held out her hand.", {"line_editor", "skeptic"});
        plan.advisors.append({.id = "poet", .name = "Poet", .instructions = "Listen."});
        const auto &result = test.review(withChecks(plan));
        VERIFY_OK(result);
        QCOMPARE(test.server.chats().size(), 4);
        QCOMPARE(test.run->calls.first().status, CallStatus::SchemaError);
        QCOMPARE(result->statuses.values(), // By id.
                 QList({AdvisorStatus::Fallback, AdvisorStatus::NeedsModel, AdvisorStatus::Done}));
        QVERIFY2(result->warnings.first().contains("advisors/2/notes/1/severity"),
                 qPrintable(result->warnings.first()));
        QCOMPARE(result->notes.first().source, Source::Builtin);
        QCOMPARE(result->notes.last().source, Source::Model);
        QVERIFY(test.run->withdrawn > 0 && test.run->cardsMatchResult());
        QCOMPARE(result->coverage.reviewed, 0);
        QVERIFY(!result->isComplete);
    }

    void aCutOffReplyDoesNotExcuseABrokenNote()
    {
        ScriptedReview test;
        test.server.enqueue({.text = R"({"advisors":[{"advisor":"skeptic","notes":[{"quote":"Nobody"}]},{)",
                             .ending = Ending::OutputLimit});
        const auto &result = test.review(planFor(draft, {"skeptic", "general"}));
        VERIFY_OK(result);
        QCOMPARE(result->notes.size(), 0);
        QCOMPARE(test.server.chats().size(), 3);
        QVERIFY(!result->isComplete);
    }

    void anAdvisorLeftOutIsAskedAloneAndAStrangerIsReported()
    {
        ScriptedReview test;
        test.server.enqueue(
            panelAnswer({{"line_editor", {}}, {"ghost", {{"The sea", {}}}}, {"skeptic", {}}}));
        const auto &result = test.review(planFor(draft, three));
        VERIFY_OK(result);
        QCOMPARE(test.server.chats().last().advisors(), QStringList("creative_writer"));
        QCOMPARE(result->notes.size(), 0);
        QCOMPARE(result->warnings.size(), 2);
        QVERIFY(result->isComplete);
    }

    void aFatalErrorDiscardsTheCallsBesideIt()
    {
        ScriptedReview test(Provider::OpenAi);
        test.server.enqueue({.text = "no"});
        test.server.enqueue({.ending = Ending::Silence});
        test.server.enqueue({.trouble = Trouble::NoCredit});
        const auto &result = test.review(planFor(draft, {"skeptic", "general"}));
        QCOMPARE(result.error().code, ErrorCode::NoCredit);
        QCOMPARE(test.endings(), "schema_error failed discarded");
    }

    void aFailedDiscussionLeavesNotesAndThreads()
    {
        ScriptedReview test;
        test.server.enqueue(overlappingNotes());
        test.server.enqueue({.text = R"({"replies":[{"thread":1}]})"});
        const auto &result = test.review(planFor(draft, three));
        VERIFY_OK(result);
        QCOMPARE(result->notes.size(), 5);
        QCOMPARE(result->threads.size(), 2);
        QVERIFY(result->threads.first().replies.isEmpty());
        QVERIFY(result->warnings.first().contains("discussion failed"));
        QCOMPARE(result->coverage.reviewed, 1);
        QVERIFY(!result->isComplete);
    }

    void repliesFromOutsideAThreadAreReported()
    {
        ScriptedReview test;
        test.server.enqueue(overlappingNotes());
        test.server.enqueue(discussionAnswer({{1, "skeptic", "line_editor"},
                                              {2, "skeptic", "skeptic"},
                                              {0, "skeptic", "line_editor"},
                                              {3, "skeptic", "line_editor"},
                                              {2, "line_editor", "skeptic"}}));
        const auto &result = test.review(planFor(draft, three));
        VERIFY_OK(result);
        QCOMPARE(result->threads[0].replies.size(), 0);
        QCOMPARE(result->threads[1].replies.size(), 1);
        QVERIFY(result->warnings.last().endsWith(": 4."));
    }

    void withoutDiscussionThereIsOneRequest()
    {
        ScriptedReview test;
        test.server.enqueue(overlappingNotes());
        ReviewPlan plan = planFor(draft, three);
        plan.discuss = false;
        QCOMPARE(test.review(plan).value().threads.size(), 0);
        QCOMPARE(test.endings(), "done");
    }

    void readsALongChapterInSectionsThatFit_data()
    {
        QTest::addColumn<Provider>("provider");
        QTest::addColumn<bool>("isDescribed");
        QTest::newRow("Ollama says its context") << Provider::Ollama << true;
        QTest::newRow("Ollama only refuses") << Provider::Ollama << false;
        QTest::newRow("a compatible server says") << Provider::Compatible << true;
        QTest::newRow("a compatible server only refuses") << Provider::Compatible << false;
        QTest::newRow("Anthropic only refuses") << Provider::Anthropic << false;
    }

    void readsALongChapterInSectionsThatFit()
    {
        QFETCH(Provider, provider);
        QFETCH(bool, isDescribed);
        ScriptedReview test(provider);
        test.server.setup().models.first().contextTokens = 4096;
        test.server.setup().describesModels = isDescribed;
        const auto &result = test.review(planFor(longText(180), three));
        VERIFY_OK(result);
        QCOMPARE(test.server.rejections().isEmpty(), isDescribed);
        QString sent;
        for (const Chat &chat : test.server.chats())
            sent += chat.prompt;
        for (int i = 1; i <= 180; ++i)
            QCOMPARE(sent.count(QString("number%1 ").arg(i)), 1);
        QCOMPARE(result->coverage.sections, test.server.chats().size());
        QCOMPARE(result->coverage.wordsRead, 9000);
        QVERIFY(result->isComplete);
    }

    void aServerThatFindsEverythingTooLongEndsTheReview()
    {
        ScriptedReview test;
        test.server.setResponder([](const Chat &) { return Answer{.trouble = Trouble::TooLong}; });
        QCOMPARE(test.review(planFor(longText(100), three)).error().code, ErrorCode::TooLong);
        QVERIFY(test.server.chats().size() < 12);
    }

    void aPartialReadIsNeverCalledComplete()
    {
        ScriptedReview test;
        test.server.setup().models.first().contextTokens = 4096;
        test.server.enqueue(panelAnswer({{"skeptic", {{"number1 of", {}}}}}));
        test.server.enqueue({.trouble = Trouble::NoModel});
        const auto &result = test.review(planFor(longText(180), {"skeptic"}));
        VERIFY_OK(result);
        QCOMPARE(result->stoppedBy->code, ErrorCode::MissingModel);
        QCOMPARE(result->notes.size(), 1);
        QCOMPARE(result->statuses.value("skeptic"), AdvisorStatus::Unfinished);
        QCOMPARE(result->coverage.reviewed, 1);
        QCOMPARE(result->coverage.failed, result->coverage.sections - 1);
        QVERIFY(result->coverage.wordsRead > 0 && result->coverage.wordsRead < 4500);
        QCOMPARE(result->coverage.words, 9000);
        QVERIFY(!result->isComplete);
    }

    void stopsCallingAModelThatFailsTwiceInARow()
    {
        ScriptedReview test;
        test.server.setup().models.first().contextTokens = 4096;
        test.server.setResponder([](const Chat &) { return Answer{.trouble = Trouble::Overloaded}; });
        const auto &result =
            test.review(withChecks(planFor(longText(180) + "She saw the the boat.", {"proofreader"})));
        VERIFY_OK(result);
        QCOMPARE(test.pauses, QList<qint64>({3000, 9000, 15000, 3000, 9000, 15000}));
        QCOMPARE(result->statuses.value("proofreader"), AdvisorStatus::Fallback);
        QVERIFY(result->notes.last().words.contains("the"));
        QCOMPARE(result->coverage.wordsRead, 0);
    }

    void builtinChecksNeedNoClient()
    {
        ReviewRun run(nullptr, withChecks(planFor("She saw the the boat.", {"proofreader"})));
        const auto &result = run.finish();
        VERIFY_OK(result);
        QCOMPARE(result->notes.size(), 1);
        QCOMPARE(result->notes.first().source, Source::Builtin);
        QCOMPARE(result->statuses.value("proofreader"), AdvisorStatus::Done);
        QCOMPARE(result->coverage.wordsRead, 5);
        QVERIFY(result->isComplete && run.cardsMatchResult());
    }

    void saysWhatTheChecksCouldNotDo()
    {
        ReviewPlan plan = withChecks(planFor("She saw the boat.", {"proofreader"}));
        plan.checks.language = "xx_XX";
        ReviewRun run(nullptr, plan);
        QCOMPARE(run.finish().value().warnings.size(), 1);
        QVERIFY(run.finish().value().isComplete);
    }

    void refusesAnEmptyScope()
    {
        ScriptedReview test;
        QCOMPARE(test.review(planFor(" \n\n", three)).error().code, ErrorCode::BadInput);
        QCOMPARE(test.server.http().requests().size(), 0);
    }

    void canBeDestroyedAfterAnyTurnOfTheEventLoop()
    {
        for (int turns = 0;; ++turns) {
            ScriptedReview test;
            test.server.enqueue({.text = overlappingNotes().text, .cutAtByte = 900});
            test.server.enqueue({.text = "no"});
            test.server.enqueue(panelAnswer({{"line_editor", {{"very, very calm", "calm"}}}}));
            test.server.enqueue(panelAnswer({{"creative_writer", {{"very calm", {}}}}}));
            test.server.enqueue({.text = "no"});
            test.server.enqueue(twoDiscussions());
            ReviewRun &run = test.start(planFor(draft, three));
            int turn = 0;
            QVERIFY(waitUntil([&] {
                if (!run.waits.isEmpty() && run.calls.size() == 1)
                    test.clock.advance(3s);
                return run.result || turn++ >= turns;
            }));
            run.job.reset();
            const qsizetype heard = run.cards.size() + run.progress.size() + run.calls.size();
            QVERIFY(waitUntil([&] { return test.server.http().openConnections() == 0; }));
            QCOMPARE(run.cards.size() + run.progress.size() + run.calls.size(), heard);
            QVERIFY(run.calls.size() >= test.server.chats().size());
            if (run.result) {
                QCOMPARE(test.endings(), "failed schema_error done done schema_error done");
                break;
            }
        }
    }
};

STET_TEST(ReviewTest)

} // namespace stet::test::tst_review

#include "tst_review.moc"
