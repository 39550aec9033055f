#include "memory/longchat.h"
#include "support/livemodel.h"

#include <QFile>

using namespace stet;
using namespace stet::test;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QFile file(QCoreApplication::arguments().value(1, ":/samples/salt-house.md"));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The book cannot be read: %s", qUtf8Printable(file.errorString()));
    const QString book = QString::fromUtf8(file.readAll());
    SystemClock clock;
    ModelServer server;
    server.setResponder(longestSummary);
    const auto live = liveClient(clock);
    const int chats = live ? 1 : 10;

    std::printf(
        "%d conversation(s) of 100 turns of about 300 tokens, at a budget of 4,000, in sentences from %s.\n"
        "Tokens are Stet's estimates, and include the summarizer's own prompts and replies. %s\n\n",
        chats, qUtf8Printable(file.fileName().section(u'/', -1)),
        live ? "A real model summarises."
             : "A scripted\nmodel writes the longest summary allowed, so it keeps no facts of its own.");
    std::printf("%-12s %8s %7s %6s %7s %11s %14s\n", "", "largest", "saved", "calls", "failed", "facts kept",
                "in whole turns");
    bool isMet = true;
    for (const auto method : {memory::Method::Extractive, memory::Method::Adaptive, memory::Method::Model}) {
        qint64 largest = 0;
        double saving = 1;
        std::array<qint64, 4> sums{};
        for (int seed = 1; seed <= chats; ++seed) {
            const LongChat chat(Talk(seed, book),
                                {.method = method, .client = live ? live : server.client(clock)});
            largest = std::max(largest, chat.largest);
            saving = std::min(saving, chat.saving());
            sums = {sums[0] + chat.summaryCalls, sums[1] + chat.failures, sums[2] + chat.factsKept,
                    sums[3] + chat.factsRecent};
        }
        std::printf("%-12s %8lld %6.1f%% %6lld %7lld %7lld/%-3d %14lld\n",
                    qPrintable(memory::methodNames[method]), largest, 100 * saving, sums[0] / chats, sums[1],
                    sums[2], 10 * chats, sums[3]);
        std::fflush(stdout);
        isMet = isMet && largest <= 4000 && saving >= 0.75;
    }
    std::printf("\n%s  No prompt passes 4,000 tokens, and at least 75%% are saved\n",
                isMet ? "ok    " : "MISSED");
    return isMet ? 0 : 1;
}
