#include "rewrite/rewritejob.h"
#include "support/await.h"
#include "support/scriptedrewrite.h"

#include <QElapsedTimer>

using namespace stet;
using namespace stet::test;
using namespace std::chrono_literals;

namespace {

constexpr std::chrono::milliseconds delay = 1s;

/// The median of three whole rewrites, in milliseconds. Stet sends Ollama one call at a time, so there the
/// same steps run one after another.
qint64 timeOf(const QString &route, Provider provider, const CheckOptions &checks)
{
    SystemClock clock;
    ModelServer server(provider);
    const RewriteScript script{.route = route};
    QTimer wait; // Calls that overlap are answered when the last of them is due, so none waits less.
    wait.setSingleShot(true);
    wait.setTimerType(Qt::PreciseTimer);
    wait.callOnTimeout(&server, [&server] { server.release(); });
    server.setResponder([&](const Chat &chat) {
        wait.start(delay);
        return held(script(chat));
    });
    const rewrite::Plan plan{.text = wordyPassage,
                             .selection = wholeOf(wordyPassage),
                             .instruction = "Tighten.",
                             .panel = builtinAdvisors().first(3),
                             .checks = checks,
                             .speculates = provider != Provider::Ollama};
    std::array<qint64, 3> times{};
    for (qint64 &time : times) {
        QElapsedTimer timer;
        timer.start();
        rewrite::RewriteJob job(server.client(clock), plan);
        if (await(job)->replacement() != (route == u"direct" ? script.draft : script.revision))
            qFatal("The rewrite went wrong");
        time = timer.elapsed();
    }
    std::ranges::sort(times);
    return times[1];
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const CheckOptions checks;
    std::printf("A loopback server answers each call after %lld ms.\n\n", qint64(delay.count()));
    bool isMet = true;
    for (const auto &[route, most] :
         {std::pair(QString("direct"), 0.6), std::pair(QString("deliberate"), 0.65)}) {
        const qint64 inTurn = timeOf(route, Provider::Ollama, checks);
        const qint64 together = timeOf(route, Provider::Compatible, checks);
        const double ratio = double(together) / double(inTurn);
        std::printf("%s  %-10s %5lld ms against %5lld ms one after another: %.3f (at most %.2f)\n",
                    ratio <= most ? "ok    " : "MISSED", qPrintable(route), together, inTurn, ratio, most);
        isMet = isMet && ratio <= most;
    }
    return isMet ? 0 : 1;
}
