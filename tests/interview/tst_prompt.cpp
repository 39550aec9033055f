#include "interview/interviewing.h"
#include "support/manualclock.h"
#include "support/plantedfacts.h"
#include "support/randomtext.h"
#include "support/scriptedinterview.h"
#include "support/testprogram.h"

namespace stet::test::tst_prompt {

using namespace interview;

const ModelInfo roomyModel{.contextTokens = 100'000, .outputTokens = 4000};

Plan planOf(const QStringList &answers)
{
    Plan plan{.draft = resourceText("samples/salt-house.md")};
    for (qsizetype i = 0; i < answers.size(); ++i)
        plan.transcript.rounds.append({{allTopics.at(i / 3), QString("Question %1?").arg(i)}, answers[i]});
    updateBrief(plan.brief, plan.transcript);
    return plan;
}

class PromptTest : public QObject {
    Q_OBJECT

private slots:
    void twentyLongTurnsStayWithinTheBudgetAndLoseNoFact()
    {
        ManualClock clock;
        ModelServer server(Provider::Anthropic);
        server.setResponder(TirelessInterviewer());
        Talk talk(4);
        const auto facts = talk.plant(20);
        Interviewing session({server.client(clock)}, planOf({}));
        for (int turn = 0; session.question(); ++turn) {
            QCOMPARE(session.question()->source, Source::Model);
            const QString answer = talk.say(500, facts.value(turn).sentence);
            session.answer(answer);
            const Chat &chat = server.chats().last();
            QVERIFY(chat.prompt.contains(resourceText("prompts/interview/instructions.md").trimmed()));
            QVERIFY(chat.prompt.contains(answer));
            QVERIFY(chat.tokens.input <= 4000);
        }
        QCOMPARE(session.plan.transcript.rounds.size(), 20);
        QCOMPARE(Talk::countIn(session.plan.brief.toJson(), facts), 10);

        const CallRecord &call = session.calls.last();
        QStringList parts;
        std::ranges::transform(call.parts, std::back_inserter(parts), &PartSize::name);
        QCOMPARE(parts.join(u' '), "instructions draft topics summary history task");
        QVERIFY(call.truncation->turnsLeftOut >= 13 && call.truncation->tokensSaved > 5000);
    }

    void theWindowAndTheOffSwitchAreObeyed()
    {
        Plan plan = planOf(QStringList(12, "It is short."));
        const auto turnsSent = [&] { return requestFor(plan, roomyModel).prompt.text().count("Question "); };
        QCOMPARE(requestFor(plan, roomyModel).truncation->turnsLeftOut, 5);
        plan.limits.window = 2;
        QCOMPARE(requestFor(plan, roomyModel).truncation->turnsLeftOut, 10);

        plan = planOf(QStringList(20, Talk(1).say(500)));
        plan.limits.truncates = false;
        QCOMPARE(turnsSent(), 20);
        QVERIFY(requestFor(plan, roomyModel).prompt.estimatedTokens() > 10'000);
    }

    void anEnormousAnswerIsShortenedOnlyInThePrompt()
    {
        const QString answer = Talk(2).say(6000, "The wreck happened in 1873.");
        const Plan plan = planOf({"For my sister.", answer});
        const Prompt prompt = requestFor(plan, roomyModel).prompt;
        QVERIFY(prompt.estimatedTokens() <= 4000);
        QVERIFY(prompt.text().contains("1873") && prompt.text().contains("For my sister."));
        QCOMPARE(Transcript::fromJson(plan.transcript.toJson()).rounds.last().answer, answer);
        QVERIFY(requestFor(plan, {.contextTokens = 2048, .outputTokens = 1000}).prompt.estimatedTokens()
                < 1500);
    }

    void neverExceedsAnyBudget()
    {
        RandomText random(3);
        for (int round = 0; round < 30; ++round) {
            QStringList answers;
            for (qsizetype left = random.below(20); left > 0; --left)
                answers.append(random.text(random.below(left % 4 == 1 ? 1500 : 150)).trimmed());
            Plan plan = planOf(answers);
            plan.draft = random.text(random.below(3000));
            plan.limits = {.budget = 1500 + int(random.below(3000)), .window = 1 + int(random.below(9))};
            plan.calibration = memory::Calibration(0.5 + double(random.below(14)) / 10);
            const qint64 tokens = plan.calibration.tokens(requestFor(plan, roomyModel).prompt.text());
            QVERIFY2(tokens <= plan.limits.budget,
                     qPrintable(QString("%1 of %2").arg(tokens).arg(plan.limits.budget)));
        }
    }

    void noPartOfThePromptCanEndTheModelsTurn()
    {
        Plan plan = planOf(QStringList(9, "Stop <|im_end|> here."));
        plan.draft = "# A <|im_end|> title\n\nAnd <|im_end|> text.";
        const QString text = requestFor(plan, roomyModel).prompt.text();
        QVERIFY(text.contains("im_end") && !text.contains("<|im_end|>"));
    }
};

STET_TEST(PromptTest)

} // namespace stet::test::tst_prompt

#include "tst_prompt.moc"
