// A conversation of 100 turns of about 300 tokens through the whole of Ask, at a budget of 4,000 tokens.
// The model is scripted, so this measures sizes, and the facts that extractive summaries keep.

#include "../../ask/asking.h"
#include "support/plantedfacts.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace stet;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    for (const bool hasTools : {true, false}) {
        test::Asking asking(Provider::Ollama);
        test::Talk talk(1);
        asking.text = test::saltScript(8, 60);
        asking.inquiry.budget = {.tokens = 4000};
        asking.inquiry.summarizer.method = memory::Method::Extractive;
        asking.server.setup().models[0].hasTools = hasTools;
        asking.server.setResponder([&](const test::Chat &chat) {
            if (!chat.offersTools())
                return test::Answer{.text = talk.say(195)};
            return chat.results.isEmpty() ? test::Answer{.calls = {{"get_scene", R"({"scene":"5"})"}}}
                                          : test::Answer{.text = "DONE"};
        });
        qint64 largest = 0;
        qint64 sent = 0;
        qint64 saved = 0;
        QObject::connect(asking.inquiry.services.client.get(), &ModelClient::callRecorded, &application,
                         [&](const CallRecord &call) {
                             largest = std::max(largest, estimateTokens(call.prompt));
                             sent += estimateTokens(call.prompt);
                             saved += call.truncation.value_or(Truncation()).tokensSaved;
                         });
        const auto facts = talk.plant(100);
        for (int turn = 0; turn < 100; ++turn) {
            if (const auto exchange =
                    asking.ask(talk.say(95, facts.value(turn).sentence) + " What of scene 5?");
                !exchange)
                qFatal("%s", qUtf8Printable(exchange.error().message));
        }
        out << (hasTools ? "With tools" : "Without tools") << ": " << asking.server.chats().size()
            << " requests, the largest of " << largest << " tokens; " << sent << " sent against "
            << sent + saved << " with every turn (" << qRound(100.0 * double(saved) / double(sent + saved))
            << "% fewer); " << test::Talk::countIn(asking.lastPrompt(), facts) << " of " << facts.size()
            << " facts in the last prompt" << Qt::endl;
    }
}
