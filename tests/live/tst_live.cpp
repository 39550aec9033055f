#include "base/resource.h"
#include "llm/chatjob.h"
#include "review/discussion.h"
#include "review/requests.h"
#include "review/reviewrun.h"
#include "review/sources/noteplacer.h"
#include "support/testprogram.h"

namespace stet::test::tst_live {

using namespace std::chrono_literals;

constexpr std::chrono::seconds patience = 60min;
const QStringList panel{"line_editor", "proofreader", "skeptic"};

double secondsBetween(const QDateTime &from, const QDateTime &to)
{
    return double(from.msecsTo(to)) / 1000;
}

void print(const QString &line)
{
    qInfo().noquote() << line;
}

void print(const CallRecord &call)
{
    const TokenCounts tokens = call.tokens.value_or(TokenCounts());
    print(QString("%1: %2; %3 tokens in (%4 cached), %5 out; first token after %6 s, end after %7 s. %8")
              .arg(call.purpose, callStatusNames[call.status])
              .arg(tokens.input)
              .arg(tokens.cached)
              .arg(tokens.output)
              .arg(secondsBetween(call.started, call.firstToken))
              .arg(secondsBetween(call.started, call.ended))
              .arg(call.error));
    print(call.reply.simplified());
}

QList<Cluster> overlappingNotes(const ReviewPlan &plan)
{
    const NotePlacer placer(plan.analysis->manuscript(), plan.scope);
    const QJsonObject cut{{"quote", "very, very calm"},
                          {"replacement", "calm"},
                          {"comment", "The doubled word slows the image."}};
    const QJsonObject doubt{{"quote", "The sea was very, very calm"},
                            {"kind", "comment"},
                            {"comment", "Why would a calm sea keep the boats in?"}};
    return findClusters({placer.place("line_editor", cut), placer.place("skeptic", doubt)});
}

/// What must hold for any real model, however weak. It prints what came back, for a person to read.
/// STET_LIVE_URL and STET_LIVE_MODEL name the model, and STET_LIVE_PROVIDER its server if that is not Ollama.
class LiveTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const auto provider = providerNames.parse(qEnvironmentVariable("STET_LIVE_PROVIDER", "ollama"));
        const QString address = qEnvironmentVariable("STET_LIVE_URL");
        QVERIFY2(provider && !address.isEmpty(), "Run this through ./dev test --live");
        const Result<QUrl> url = resolveBaseUrl(*provider, address);
        VERIFY_OK(url);
        m_choice = {*provider, qEnvironmentVariable("STET_LIVE_MODEL"), *url};
    }

    void listsTheModel()
    {
        const auto models = await(*clientFor(m_choice)->listModels());
        VERIFY_OK(models);
        QVERIFY(std::ranges::any_of(
            *models, [&](const ListedModel &model) { return model.name.startsWith(m_choice.model); }));
    }

    void reportsAMissingModel()
    {
        if (m_choice.provider == Provider::Compatible)
            QSKIP("A server with one model answers to any name");
        ReviewRun run(clientFor({m_choice.provider, "stet-no-such-model", m_choice.baseUrl}), samplePlan());
        QCOMPARE(run.finish().error().code, ErrorCode::MissingModel);
    }

    void refusesAnOverlongPromptInsteadOfCuttingIt()
    {
        if (m_choice.provider != Provider::Ollama)
            QSKIP("Only Ollama cuts prompts");
        const auto client = clientFor(m_choice);
        const SectionPlan sectionPlan = await(*startSectionPlan(*client, samplePlan())).value();
        const ReviewPlan plan =
            planFor(QString("Salt, 7 tons. ").repeated(sectionPlan.model.contextTokens / 2), panel);
        const SectionRequests requests(plan, sectionPlan, {.range = plan.scope});
        const auto answer = await(*client->chat(requests.review(plan.advisors), sectionPlan.model), patience);
        QVERIFY(!answer);
        QVERIFY2(answer.error().code == ErrorCode::TooLong, qPrintable(answer.error().message));
    }

    void reviewsTheSample()
    {
        const ReviewPlan plan = samplePlan();
        const QDateTime start = m_clock.now();
        QDateTime firstCard;
        ReviewRun run(clientFor(m_choice), plan);
        const auto &result = run.finish(
            [&] {
                if (!firstCard.isValid() && !run.cards.isEmpty())
                    firstCard = m_clock.now();
            },
            patience);
        VERIFY_OK(result);
        report(*result, run.calls);
        print(QString("First card after %1 s").arg(secondsBetween(start, firstCard)));

        QVERIFY(run.cardsMatchResult());
        QVERIFY2(std::ranges::count(run.calls, CallStatus::Done, &CallRecord::status) > 0,
                 "No reply obeyed the schema");
        QCOMPARE(result->coverage.words, plan.analysis->manuscript().words());
        QVERIFY(!result->isComplete || result->coverage.wordsRead == result->coverage.words);
        for (const CallRecord &call : std::as_const(run.calls))
            QVERIFY(call.status != CallStatus::Done || (call.tokens->input > 500 && call.tokens->output > 0));
        for (const Note &note : result->notes) {
            QVERIFY(panel.contains(note.author));
            QVERIFY(note.isPlaced() ? note.range.of(plan.analysis->text()) == note.words
                                    : note.edits.isEmpty());
            QVERIFY(note.replacement() != note.words);
        }
    }

    /// A small model seldom overlaps by itself, so it is given two notes that do.
    void discussesOverlappingNotes()
    {
        const auto client = clientFor(m_choice);
        const ReviewPlan plan = samplePlan();
        const SectionPlan sectionPlan = await(*startSectionPlan(*client, plan)).value();
        const QList<Cluster> clusters = overlappingNotes(plan);
        QCOMPARE(clusters.size(), 1);

        connect(client.get(), &ModelClient::callRecorded, this, [](const CallRecord &call) { print(call); });
        const SectionRequests requests(plan, sectionPlan, sectionPlan.sections.first());
        const auto answer = await(*client->chat(requests.discussion(clusters), sectionPlan.model), patience);
        VERIFY_OK(answer);
        const Discussion discussion = readDiscussion(*answer, clusters);
        for (const Reply &reply : discussion.replies.first())
            print(QString("%1 to %2, %3: %4")
                      .arg(reply.from, reply.to, stanceNames[*reply.stance], reply.text));
        if (m_choice.provider == Provider::Ollama) // Its schema leaves the model no other choice.
            QCOMPARE(discussion.replies.first().size(), 2);
    }

    /// With one token to write, a call's time is that of reading its prompt. So this also prints what a
    /// discussion gains by following its review.
    void reportsTheOutputLimit()
    {
        const auto client = clientFor(m_choice);
        connect(client.get(), &ModelClient::callRecorded, this, [](const CallRecord &call) { print(call); });
        const auto endOf = [&](const QString &title, bool isDiscussion, const QString &purpose) {
            const ReviewPlan plan = planFor(title + "\n\n" + samplePlan().analysis->text(), panel);
            const SectionPlan sectionPlan = await(*startSectionPlan(*client, plan)).value();
            const SectionRequests requests(plan, sectionPlan, sectionPlan.sections.first());
            ChatRequest request =
                isDiscussion ? requests.discussion(overlappingNotes(plan)) : requests.review(plan.advisors);
            request.purpose = purpose;
            request.outputTokens = 1;
            const auto answer = await(*client->chat(request, sectionPlan.model), patience);
            return answer ? std::nullopt : std::optional(answer.error().code);
        };
        QCOMPARE(endOf("One.", false, "loading the model"), ErrorCode::CutOff);
        QCOMPARE(endOf("Two.", true, "discussion without its review"), ErrorCode::CutOff);
        QCOMPARE(endOf("Three.", false, "review"), ErrorCode::CutOff);
        QCOMPARE(endOf("Three.", true, "discussion after its review"), ErrorCode::CutOff);
    }

private:
    [[nodiscard]] std::shared_ptr<ModelClient> clientFor(const ModelChoice &choice)
    {
        const Access access{.key = keyFromEnvironment(choice.provider),
                            .isOffline = runsOnThisComputer(choice)};
        return std::make_shared<ModelClient>(m_clock, choice, access);
    }

    [[nodiscard]] static ReviewPlan samplePlan()
    {
        return planFor(resourceText("samples/salt-house.md"), panel);
    }

    static void report(const ReviewResult &result, const QList<CallRecord> &calls)
    {
        for (const CallRecord &call : calls)
            print(call);
        for (const QString &warning : result.warnings)
            print(warning);
        QMap<QString, int> levels;
        for (const Note &note : result.notes) {
            if (note.source != Source::Model)
                continue;
            ++levels[matchNames[note.match]];
            print(QString("%1, %2: “%3” → “%4”: %5")
                      .arg(note.author, matchNames[note.match], note.words,
                           note.replacement().value_or("(no edit) " + note.proposal), note.reason));
        }
        for (const auto &[level, count] : levels.asKeyValueRange())
            print(QString("Notes placed as %1: %2").arg(level).arg(count));
    }

    SystemClock m_clock;
    ModelChoice m_choice;
};

STET_TEST(LiveTest)

} // namespace stet::test::tst_live

#include "tst_live.moc"
