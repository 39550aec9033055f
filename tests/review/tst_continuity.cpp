#include "review/continuity/pairs.h"
#include "review/scriptedreview.h"
#include "support/keptresults.h"
#include "support/storyreader.h"
#include "support/testprogram.h"

namespace stet::test::tst_continuity {

struct Novel : ScriptedReview {
    explicit Novel(Provider provider = Provider::Ollama) : ScriptedReview(provider)
    {
        server.setResponder(saltNovelReader());
    }

    [[nodiscard]] ReviewPlan plan(const QStringList &advisors = {"continuity_editor"})
    {
        ReviewPlan made = planFor(text, advisors);
        made.cache = &cache;
        return made;
    }

    [[nodiscard]] ReviewPlan planForChapter(qsizetype chapter,
                                            const QStringList &advisors = {"continuity_editor"})
    {
        ReviewPlan made = plan(advisors);
        made.scope = made.analysis->chapters()[chapter].range;
        return made;
    }

    [[nodiscard]] QString purposes() const
    {
        QStringList all;
        for (const CallRecord &call : run->calls)
            all.append(call.purpose);
        return all.join(u' ');
    }

    QString text = saltNovel();
    KeptResults cache;
};

class ContinuityTest : public QObject {
    Q_OBJECT

private slots:
    void aContradictionQuotesBothPlaces_data() { addProviderRows(); }

    void aContradictionQuotesBothPlaces()
    {
        QFETCH(Provider, provider);
        Novel novel(provider);
        const SendPreview preview =
            await(*previewReview(novel.server.client(novel.clock), novel.plan())).value();
        const ReviewResult result = novel.review(novel.plan()).value();
        QCOMPARE(novel.purposes(), "story story story story screening screening screening continuity");
        QCOMPARE(novel.server.rejections(), QStringList());
        QVERIFY(preview.requests >= result.usage.calls && preview.words >= result.coverage.words * 9 / 10);
        QVERIFY(result.isComplete && result.coverage.reviewed == 1);
        QVERIFY(novel.server.chats().last().prompt.contains("Thirty years on"));

        QCOMPARE(result.notes.size(), 1);
        const Note &note = result.notes.first();
        QCOMPARE(note.words, "Nessa closed her brown eyes.");
        QCOMPARE(note.reason, "They differ.\nChapter 1 has: “Ines had grey eyes.”");
        QCOMPARE(note.range.start + note.related.first().offset, novel.text.indexOf("Ines had grey"));

        const ReviewResult again = novel.review(novel.plan()).value();
        QVERIFY(again.usage.calls == 0 && again.notes == result.notes && again.coverage.reused == 1);
        novel.text.replace("Day 2 began", "Day 2 had begun");
        QCOMPARE(novel.review(novel.plan())->notes.size(), 1);
        QCOMPARE(novel.purposes(), "story");
    }

    void aChapterIsHeldAgainstTheWholeBook()
    {
        Novel novel;
        QVERIFY(novel.review(novel.planForChapter(1))->notes.isEmpty());
        const Note note = novel.review(novel.planForChapter(0))->notes.value(0);
        QCOMPARE(note.words, "Ines had grey eyes.");

        ReviewPlan whole = novel.plan();
        whole.openNotes = {note};
        QCOMPARE(novel.review(whole)->notes, QList{note});
    }

    void whatIsIntendedIsNotRaisedFromEitherEnd()
    {
        Novel novel;
        const QList<Note> intended = novel.review(novel.plan())->notes;
        for (const qsizetype chapter : {0, 3}) {
            ReviewPlan plan = novel.planForChapter(chapter);
            plan.refused = intended;
            plan.isFresh = true;
            QVERIFY(novel.review(plan)->notes.isEmpty());
        }
    }

    void itJoinsADiscussion()
    {
        Novel novel;
        StoryReader reader = saltNovelReader();
        reader.otherwise = [](const Chat &chat) {
            return chat.threads() > 0 ? discussionAnswer({{1, "continuity_editor", "skeptic"},
                                                          {1, "skeptic", "continuity_editor"}})
                                      : panelAnswer({{"skeptic", {{"brown eyes"}}}});
        };
        novel.server.setResponder(reader);
        const QStringList panel{"skeptic", "continuity_editor"};
        QCOMPARE(novel.review(novel.plan(panel))->threads.value(0).replies.size(), 2);
        QCOMPARE(novel.server.chats().last().advisors(), panel);
        QVERIFY(novel.server.chats().last().prompt.contains("Elsewhere: \"Ines had grey eyes.\""));

        const ReviewResult again = novel.review(novel.plan(panel)).value();
        QVERIFY(again.usage.calls == 0 && again.threads.value(0).replies.size() == 2);
    }

    void aPairThatIsPassedOverIsAskedAgain()
    {
        Novel novel;
        bool isFirst = true;
        novel.server.setResponder([&](const Chat &chat) {
            if (!pairsIn(chat).isEmpty() && std::exchange(isFirst, false))
                return Answer{.text = "{\"pairs\": [{\"pair\": 1, \"reason\": \"\", \"verdict\": \"time\"}, "
                                      "{\"pair\": 9, \"reason\": \"\", \"verdict\": \"contradiction\"}]}"};
            return saltNovelReader()(chat);
        });
        QCOMPARE(novel.review(novel.plan())->notes.size(), 1);
        QCOMPARE(pairsIn(novel.server.chats().last()).size(), 1);
    }

    void whatWasNotReadIsSaid()
    {
        Novel novel;
        novel.server.enqueue({.text = "No."});
        const ReviewResult unread = novel.review(novel.plan()).value();
        QVERIFY(!unread.isComplete && unread.warnings.first().contains("could not be read"));
        QCOMPARE(unread.statuses.first(), AdvisorStatus::Unfinished);

        novel.server.setResponder([](const Chat &chat) {
            return pairsIn(chat).isEmpty() ? saltNovelReader()(chat) : Answer{.text = "No."};
        });
        const ReviewResult unjudged = novel.review(novel.plan()).value();
        QVERIFY(!unjudged.isComplete && unjudged.warnings.first().contains("did not finish"));
    }

    void aModelThatFailedItsTrialDoesNotJudge()
    {
        Novel novel;
        const auto scoreWith = [&](const std::function<bool(const AskedPair &)> &judge) {
            novel.server.setResponder([=](const Chat &chat) { return rulingsOn(chat, judge); });
            return await(*startContinuityTrial(novel.server.client(novel.clock), "run")).value();
        };
        const ContinuityScore guess = scoreWith([](const AskedPair &) { return true; });
        QVERIFY(guess.right == 4 && guess.pairs == 8 && !guess.passes());
        QVERIFY(scoreWith([](const AskedPair &pair) {
                    return pair.first.contains(QRegularExpression("only child|window|arm|Monday"));
                }).passes());

        novel.server.setResponder(saltNovelReader());
        ReviewPlan plan = novel.plan({"continuity_editor", "general"});
        plan.continuityTrust = ContinuityTrust::Failed;
        QVERIFY(novel.review(plan)->warnings.first().contains("could not tell a contradiction"));
        QCOMPARE(novel.purposes(), "review");
        plan.advisors.removeLast();
        QVERIFY(!novel.review(plan));
    }

    void pairsGrowNoFasterThanFacts()
    {
        Story story;
        Subject &subject = story.subjects.emplace_back();
        for (qsizetype i = 0; i < 1000; ++i) {
            subject.facts.append(
                {"Ines", Aspect::Location, QString("She is in room %1.").arg(i), {}, {10 * i, 10 * i + 5}});
            subject.factWords.append(contentWords(subject.facts.last().statement));
        }
        QVERIFY(suspectPairs(story).size() <= 3000);

        subject.facts = {{"Tom", Aspect::Death, "Tom drowned.", {}, {0, 5}},
                         {"Tom", Aspect::Habit, "He smokes.", {}, {10, 15}},
                         {"Tom", Aspect::Habit, "He smokes.", {}, {20, 25}}};
        subject.factWords = {{"drown"}, {"smoke"}, {"smoke"}};
        QCOMPARE(suspectPairs(story).size(), 1);
    }

    void aModelPairsWhatSharesNoWordAndAnEditScreensOnlyItsSection()
    {
        Novel novel;
        StoryReader reader{.facts = {{"Ines", "other", "Ines had grey eyes."},
                                     {"Ines", "money", "Day 2 began early."},
                                     {"Ines", "home", "Day 3 began early."},
                                     {"Ines", "habit", "Nessa closed her brown"},
                                     {"Ines", "age", "She was ninety."}},
                           .contradictions = {{"Ines had grey eyes.", "Day 3 began early."},
                                              {"She was ninety.", "Nessa closed her brown"}}};
        novel.server.setResponder(reader);
        QCOMPARE(novel.review(novel.plan())->notes.size(), 1);
        QCOMPARE(novel.purposes().count("screening"), 4);
        QCOMPARE(novel.review(novel.plan())->usage.calls, 0);

        // The earlier of the two is the one that is new.
        novel.text.replace("Day 2 began early.", "Day 2 began early. She was ninety.");
        QCOMPARE(novel.review(novel.plan())->notes.size(), 2);
        QCOMPARE(novel.purposes().count("screening"), 1);
    }

    void aScreeningThatFailsIsSaidAndTriedAgain()
    {
        Novel novel;
        novel.server.setResponder([](const Chat &chat) {
            return fencedIn(chat, "facts").isNull() ? saltNovelReader()(chat) : Answer{.text = "No."};
        });
        const ReviewResult result = novel.review(novel.plan()).value();
        QVERIFY(!result.isComplete && result.warnings.join(u' ').contains("could be compared"));
        QCOMPARE(result.notes.size(), 1); // Code paired these.
        novel.server.setResponder(saltNovelReader());
        QVERIFY(novel.review(novel.plan())->isComplete);
        QCOMPARE(novel.purposes(), "screening screening screening");
    }

    void factsArePairedHoweverTheyWereFiledOrWorded()
    {
        const auto pairsLast = [](const QList<std::pair<Aspect, QString>> &statements) {
            Story story;
            Subject &subject = story.subjects.emplace_back();
            for (const auto &[aspect, statement] : statements) {
                subject.facts.append(
                    {"Tom", aspect, statement, {}, Range{0, 5}.shifted(10 * subject.facts.size())});
                subject.factWords.append(contentWords(statement));
            }
            return std::ranges::any_of(suspectPairs(story), [&](const FactPair &pair) {
                return pair.earlier == &subject.facts.first() && pair.later == &subject.facts.last();
            });
        };
        using enum Aspect;
        QVERIFY(pairsLast({{Marks, "He lost a leg at the siege of the fort."},
                           {Build, "His legs are long, thin and pale."}}));
        QVERIFY(pairsLast({{Habit, "He never drinks."}, {Habit, "He has claret nightly."}}));
        QVERIFY(pairsLast({{Ability, "He cannot paint."},
                           {Ability, "He rides."},
                           {Ability, "He sings."},
                           {Ability, "He fences."},
                           {Ability, "He is a fine painter."}}));
        QVERIFY(!pairsLast({{Marks, "He lost a leg."}, {Money, "He is rich."}}));
    }

    void advisorsAreToldTheStoryOnceItIsRead()
    {
        Novel novel;
        novel.review(novel.planForChapter(1, {"general"}));
        QCOMPARE(novel.purposes(), "review");
        QVERIFY(fencedIn(novel.server.chats().last(), "story").isNull());

        novel.review(novel.planForChapter(1, {"developmental_editor"}));
        QCOMPARE(novel.purposes(), "story story story story review");
        QVERIFY(fencedIn(novel.server.chats().last(), "story").contains("Chapter 4: It tells"));

        novel.review(novel.planForChapter(2, {"general"}));
        const QString story = fencedIn(novel.server.chats().last(), "story");
        QVERIFY(story.contains("Chapter 2: It tells") && story.contains("Ines had grey eyes.")
                && !story.contains("Chapter 4"));
        QCOMPARE(novel.review(novel.planForChapter(1, {"general"}))->usage.calls, 0);
    }
};

STET_TEST(ContinuityTest)

} // namespace stet::test::tst_continuity

#include "tst_continuity.moc"
