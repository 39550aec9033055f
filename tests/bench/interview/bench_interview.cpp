#include "interview/interviewing.h"
#include "interview/questions.h"
#include "support/livemodel.h"
#include "support/plantedfacts.h"
#include "support/scriptedinterview.h"

#include <QFile>
#include <QJsonDocument>

using namespace stet;
using namespace stet::interview;
using namespace stet::test;

namespace {

QString textOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("%s cannot be read: %s", qUtf8Printable(path), qUtf8Printable(file.errorString()));
    return QString::fromUtf8(file.readAll());
}

qint64 largestPrompt(const QList<CallRecord> &calls)
{
    qint64 largest = 0;
    for (const CallRecord &call : calls)
        largest = std::max(largest, call.tokens.value_or(TokenCounts()).input);
    return largest;
}

bool measureBudget(Clock &clock, const QString &book, bool truncates)
{
    constexpr int interviews = 5;
    qint64 largest = 0;
    qsizetype whole = 0;
    qsizetype kept = 0;
    for (int seed = 1; seed <= interviews; ++seed) {
        ModelServer server(Provider::Anthropic);
        server.setResponder(TirelessInterviewer());
        Talk talk(seed, book);
        const auto facts = talk.plant(20);
        Interviewing session({server.client(clock)},
                             {.draft = book.left(50'000), .limits = {.truncates = truncates}});
        for (int turn = 0; session.question(); ++turn) {
            const QString answer = talk.say(500, facts.value(turn).sentence);
            session.answer(answer);
            const QString &prompt = session.calls.last().prompt;
            whole += prompt.contains(answer)
                     && prompt.startsWith(resourceText("prompts/interview/instructions.md"));
        }
        largest = std::max(largest, largestPrompt(session.calls));
        kept += Talk::countIn(session.plan.brief.toJson(), facts);
    }
    std::printf(
        "Truncation %-3s  largest prompt %5lld tokens; instructions and latest turn whole in %lld of %d; "
        "%lld of %d facts in the brief\n",
        truncates ? "on" : "off", largest, qint64(whole), 20 * interviews, qint64(kept), 10 * interviews);
    return (!truncates || largest <= 4000) && whole == 20 * interviews && kept == 10 * interviews;
}

/// The writer has one answer for each topic, and nothing to add to it. The budget is small, so that it
/// matters.
void measureLive(const std::shared_ptr<ModelClient> &client, const QString &writer, bool truncates)
{
    QHash<QString, QString> answers;
    for (const QString &line : writer.split(u'\n', Qt::SkipEmptyParts))
        answers.insert(line.section(u' ', 0, 0), line.section(u' ', 1));
    Interviewing session({client},
                         {.draft = resourceText("samples/salt-house.md"),
                          .limits = {.budget = 1500, .window = 3, .questions = 10, .truncates = truncates}});
    int repeats = 0;
    int byModel = 0;
    Transcript offered;
    while (const auto question = session.question()) {
        const QString text =
            QJsonDocument::fromJson(session.calls.last().reply.toUtf8())["question"].toString();
        repeats += isRepeat(session.plan.transcript, text) || isRepeat(offered, text);
        offered.rounds.append({{.text = text}});
        byModel += question->source == Source::Model;
        std::printf("  %-11s %-7s %s\n", qPrintable(topicNames[question->topic]),
                    qPrintable(sourceNames[question->source]), qUtf8Printable(question->text));
        std::fflush(stdout);
        session.answer(answers.contains(topicNames[question->topic])
                           ? answers.take(topicNames[question->topic])
                           : QString());
    }
    const Transcript &transcript = session.plan.transcript;
    const auto covered = std::ranges::count_if(
        allTopics, [&](Topic topic) { return transcript.standingOf(topic) == Standing::Covered; });
    std::printf(
        "Truncation %s: %d of 8 topics covered, and %d answered, in %d questions, %d of them the model's; it "
        "offered %d repeats; largest prompt %lld tokens; %d turns left out of the last\n\n",
        truncates ? "on" : "off", int(covered), int(8 - answers.size()), int(transcript.rounds.size()),
        byModel, repeats, largestPrompt(session.calls), session.calls.last().truncation->turnsLeftOut);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    SystemClock clock;
    if (const auto live = liveClient(clock)) {
        for (const bool truncates : {true, false})
            measureLive(live, textOf(arguments.value(1)), truncates);
        return 0;
    }
    const QString book = textOf(arguments.value(2, ":/samples/salt-house.md"));
    std::printf("Five interviews of 20 answers of about 500 tokens. A scripted server counts a token for "
                "four bytes.\n\n");
    const bool isMet = measureBudget(clock, book, true);
    return measureBudget(clock, book, false) && isMet ? 0 : 1;
}
