#include "review/scriptedreview.h"
#include "support/keptresults.h"
#include "support/printing.h"
#include "support/testprogram.h"

#include <QRegularExpression>

namespace stet::test::tst_depth {

/// A model that has much to say, gives as much as it is allowed to, and heeds the list of what it has given.
struct EagerModel {
    Answer operator()(const Chat &chat) const
    {
        QList<ScriptedAdvisor> entries;
        const QString given = chat.prompt.section("# Notes already given", 1);
        for (const QString &id : chat.advisors()) {
            const auto limit = QRegularExpression("- " + id + R"(: up to (\d+))").match(chat.prompt);
            ScriptedAdvisor &entry = entries.emplaceBack(ScriptedAdvisor{id});
            for (int i = 1; i <= points; ++i) {
                const QString words = QString("number%1 of").arg(i);
                if (!given.contains(words)
                    && (!limit.hasMatch() || entry.notes.size() < limit.captured(1).toInt()))
                    entry.notes.append({words, QString("number%1 in").arg(i)});
            }
        }
        const Answer whole = panelAnswer(entries);
        const bool isTooLong = notesInReply > 0 && entries.first().notes.size() > notesInReply;
        return isTooLong ? cutOffAfter(whole, entries.first().notes[notesInReply].quote) : whole;
    }

    int points = 60;
    int notesInReply = 0; ///< Before the output limit cuts it, if it does.
};

class DepthTest : public QObject {
    Q_OBJECT

private slots:
    void everyErrorArrivesThoughTheReplyIsCutTwice_data()
    {
        QTest::addColumn<Provider>("provider");
        QTest::newRow("anthropic") << Provider::Anthropic;
        QTest::newRow("openai") << Provider::OpenAi;
    }

    void everyErrorArrivesThoughTheReplyIsCutTwice()
    {
        QFETCH(Provider, provider);
        ScriptedReview test(provider);
        test.server.setResponder(EagerModel{.notesInReply = 25});
        const auto &result = test.review(planFor(longText(100), {"proofreader"}));

        VERIFY_OK(result);
        QCOMPARE(result->coverage.words, 5000);

        QCOMPARE(std::ranges::count_if(result->notes, &Note::isPlaced), 60);
        QCOMPARE(test.endings(), "failed failed done");
        QVERIFY(result->isComplete && result->warnings.isEmpty() && result->withMore.isEmpty());
        QVERIFY(test.run->cardsMatchResult());
    }

    void adviceFollowsLengthAndDepth_data()
    {
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("paragraphs");
        QTest::addColumn<int>("notes");
        QTest::newRow("light") << int(Depth::Light) << 100 << 5;
        QTest::newRow("standard") << int(Depth::Standard) << 100 << 20;
        QTest::newRow("standard, on a page") << int(Depth::Standard) << 6 << 3;
        QTest::newRow("thorough") << int(Depth::Thorough) << 100 << 50;
    }

    void adviceFollowsLengthAndDepth()
    {
        QFETCH(int, depth);
        QFETCH(int, paragraphs);
        QFETCH(int, notes);
        ScriptedReview test(Provider::Anthropic);
        test.server.setResponder(EagerModel());
        ReviewPlan plan = planFor(longText(paragraphs), {"line_editor"});
        plan.depth = Depth(depth);
        const auto &result = test.review(plan);

        VERIFY_OK(result);
        QCOMPARE(result->notes.size(), notes);
        QCOMPARE(result->withMore, QSet<QString>{"line_editor"});
        QCOMPARE(test.endings(), "done");
    }

    void moreAndAGreaterDepthAskOnlyForNewPoints()
    {
        ScriptedReview test(Provider::Anthropic);
        test.server.setResponder(EagerModel{.points = 27});
        KeptResults cache;
        ReviewPlan plan = planFor(longText(100), {"line_editor"});
        plan.cache = &cache;
        const auto review = [&](Depth depth, bool wantsMore) {
            plan.depth = depth;
            plan.wantsMore = wantsMore;
            const ReviewResult result = test.review(plan).value();
            return QString("%1 notes, %2 calls, %3 with more")
                .arg(result.notes.size())
                .arg(result.usage.calls)
                .arg(result.withMore.size());
        };
        QCOMPARE(review(Depth::Light, false), "5 notes, 1 calls, 1 with more");
        QCOMPARE(review(Depth::Light, false), "5 notes, 0 calls, 1 with more");
        QCOMPARE(review(Depth::Light, true), "10 notes, 1 calls, 1 with more");
        QCOMPARE(review(Depth::Standard, false), "20 notes, 1 calls, 1 with more");
        QCOMPARE(review(Depth::Standard, true), "27 notes, 1 calls, 0 with more");
        QCOMPARE(review(Depth::Thorough, true), "27 notes, 0 calls, 0 with more");
    }

    void anAllowanceSpentOnRepeatsIsNotPaidForAgain()
    {
        ScriptedReview test;
        test.server.enqueue(panelAnswer({{"skeptic", {{"calm"}, {"calm"}}}}));
        KeptResults cache;
        ReviewPlan plan = planFor("The sea was calm.", {"skeptic"});
        plan.cache = &cache;
        QCOMPARE(test.review(plan).value().notes.size(), 1);
        QCOMPARE(test.review(plan).value().usage.calls, 0);
    }

    void aModelThatOnlyInventsIsNotAskedForEver()
    {
        ScriptedReview test;
        test.server.setResponder([](const Chat &) {
            return cutOffAfter(panelAnswer({{"proofreader", {{"nowhere " + newId()}, {"the end"}}}}),
                               "the end");
        });
        QCOMPARE(test.review(planFor(longText(3), {"proofreader"})).value().statuses["proofreader"],
                 AdvisorStatus::Unfinished);
        QCOMPARE(test.server.chats().size(), 2);
    }

    void theChecksComeAtOnceAndAPointIsMadeOnce()
    {
        ScriptedReview test;
        test.server.enqueue(
            held(panelAnswer({{"proofreader", {{"saw the the boat", "saw the boat", "Doubled."}}}})));
        ReviewRun &run =
            test.start(withChecks(planFor("She saw the the boat. It could of sunk.", {"proofreader"})));
        QVERIFY(waitUntil([&] { return test.server.isHolding(); }));
        QCOMPARE(run.cards.size(), 2);
        const QString id = run.cards.first().id;

        test.server.release();
        const ReviewResult result = test.finish().value();
        QCOMPARE(result.notes.size(), 2);
        QCOMPARE(result.notes[0].id, id);
        QCOMPARE(result.notes[0].reason, "Doubled.");
        QCOMPARE(result.notes[1].source, Source::Builtin);
        QVERIFY(result.isComplete && run.cardsMatchResult());
    }

    void aRulesNoteComesBackIfTheReplyThatReplacedItFails()
    {
        ScriptedReview test;
        Answer broken = panelAnswer({{"proofreader", {{"saw the the boat", "saw the boat"}}}});
        broken.ending = Ending::NoMarker;
        test.server.enqueue(broken);
        const ReviewResult result =
            test.review(withChecks(planFor("She saw the the boat.", {"proofreader"}))).value();
        QCOMPARE(test.endings(), "failed done");
        QCOMPARE(result.notes.size(), 1);
        QCOMPARE(result.notes[0].rule, "doubled-words");
        QVERIFY(test.run->cardsMatchResult());
    }

    void advisorsWithOneEditAgreeWithoutBeingAsked()
    {
        ScriptedReview test;
        test.server.enqueue(panelAnswer(
            {{"line_editor", {{"very calm", "calm"}}}, {"general", {{"was very calm.", "was calm."}}}}));
        const ReviewResult result =
            test.review(planFor("The sea was very calm.", {"line_editor", "general"})).value();
        QCOMPARE(test.endings(), "done");
        QCOMPARE(result.threads.value(0).replies.size(), 1);
        QCOMPARE(result.threads[0].replies[0].stance, Stance::Agree);
        QCOMPARE(result.threads[0].replies[0].source, Source::Builtin);
    }

    void aNoteMaySpeakOfAParagraphOrASceneAndPointElsewhere()
    {
        const QString first = "Anna had blue eyes, and a way of using them. She waited by the door.";
        const QString text = first + "\n\nLater he met her brown eyes. Nothing else happened.";
        ScriptedReview test;
        test.server.enqueue(
            {.text =
                 R"({"advisors":[{"advisor":"skeptic","notes":[)"
                 R"({"paragraph":1,"quote":"She waited","before":"","comment":"Static.","kind":"comment","replacement":"","extent":"paragraph","related":[],"topic":"pace","severity":"minor"},)"
                 R"({"paragraph":2,"quote":"her brown eyes","before":"","comment":"Blue?","kind":"comment","replacement":"","extent":"scene","related":["blue eyes","not there at all"],"topic":"other","severity":"major"}]},)"
                 R"({"advisor":"line_editor","notes":[{"paragraph":1,"quote":"by the door","before":"","comment":"At?","kind":"replace","replacement":"at the door","severity":"minor"}]}]})"});
        const ReviewResult result = test.review(planFor(text, {"skeptic", "line_editor"})).value();

        QCOMPARE(result.notes.size(), 3);
        QCOMPARE(result.notes[0].words, first);
        QCOMPARE(result.notes[0].kind(), "pace");
        QVERIFY(result.threads.isEmpty()); // It does not take in the note inside it.
        const Note &scene = result.notes[2];
        QCOMPARE(scene.extent, Extent::Scene);
        QCOMPARE(scene.kind(), "");
        QCOMPARE(scene.related,
                 (QList<RelatedPassage>{{text.indexOf("blue") - scene.range.start, "blue eyes"}}));
    }

    void theNoticeCountsEveryRequest()
    {
        ScriptedReview test(Provider::Anthropic);
        test.server.setResponder([](const Chat &chat) {
            const QString words =
                QRegularExpression(R"(\[1\] Entry (number\d+))").match(chat.prompt).captured(1);
            if (chat.threads() > 0)
                return discussionAnswer({{1, "skeptic", "line_editor"}});
            return panelAnswer({{"line_editor", {{words}}}, {"skeptic", {{words}}}});
        });
        ReviewPlan plan = planFor(longText(400), {"line_editor", "skeptic"});
        plan.writesLetter = true;
        const SendPreview preview = await(*previewReview(test.server.client(test.clock), plan)).value();
        const ReviewResult result = test.review(plan).value();
        QCOMPARE(result.usage.calls, 2 * result.coverage.sections + 1);
        QCOMPARE(preview.requests, result.usage.calls);
    }
};

STET_TEST(DepthTest)

} // namespace stet::test::tst_depth

#include "tst_depth.moc"
