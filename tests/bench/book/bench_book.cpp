#include "files/filebytes.h"
#include "support/await.h"
#include "support/bookreader.h"
#include "support/randomtext.h"
#include "support/stetprocess.h"
#include "ui/theme/theme.h"
#include "ui/window/mainwindow.h"
#include "ui/window/windowset.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QtTest/qtest_widgets.h>

#include <cstdio>
#include <sys/resource.h>

using namespace stet;
using namespace stet::test;

namespace {

struct Sent {
    QStringList paragraphs;
    int sections = 0;
    qsizetype requests = 0;
    qint64 tokens = 0;
};

Sent review(StetProcess &stet, const QString &text)
{
    const qsizetype before = stet.server.chats().size();
    stet.server.setResponder(readAnyBook);
    const Outcome outcome =
        stet.run(QStringList{"review", stet.scratch.write("book.md", text.toUtf8()), "--format", "json"}
                 + stet.serverOptions());
    if (outcome.exitCode != 0)
        qFatal("The review failed: %s", qUtf8Printable(outcome.err));
    Sent sent{.requests = stet.server.chats().size() - before};
    for (const Chat &chat : stet.server.chats().sliced(before)) {
        if (const QStringList paragraphs = paragraphsReviewed(chat); !paragraphs.isEmpty()) {
            sent.paragraphs += paragraphs;
            ++sent.sections;
            sent.tokens += chat.tokens.input;
        }
    }
    return sent;
}

bool measureEdits(QString text)
{
    StetProcess stet;
    const Sent first = review(stet, text);
    const Manuscript manuscript(text);
    bool isEachOnce = first.paragraphs.size() == manuscript.blocks().size();
    for (qsizetype i = 0; isEachOnce && i < first.paragraphs.size(); ++i)
        isEachOnce = first.paragraphs[i].simplified().left(20)
                     == manuscript.blocks()[i].range.of(text).toString().simplified().left(20);
    const qsizetype again = review(stet, text).requests;
    std::printf("%lld paragraphs in %d sections, each once: %s. Requests in a second review: %lld.\n",
                first.paragraphs.size(), first.sections, isEachOnce ? "yes" : "NO", again);

    RandomText random(1);
    int most = 0;
    QList<double> shares;
    for (int i = 0; i < 30; ++i) {
        const qsizetype place = text.lastIndexOf("\n\n", 200 + random.below(text.size() - 200));
        text.insert(place, (i % 2 == 0 ? QString("\n\n") : QString(" ")) + "The "
                               + random.from({"fog ", "cab ", "lamp "}, 10 + random.below(200)) + "went.");
        const Sent sent = review(stet, text);
        most = std::max(most, sent.sections);
        shares.append(100.0 * double(sent.tokens) / double(first.tokens));
    }
    std::ranges::sort(shares);
    std::printf("After each of 30 random edits: at most %d sections; median %.1f%%, most %.1f%% of the first "
                "input.\n",
                most, shares[shares.size() / 2], shares.last());
    return isEachOnce && again == 0 && most <= 2;
}

/// From the shortest up, since the system keeps only the peak of all children.
void measureGrowth(const QString &text)
{
    const auto seconds = [](const rusage &usage) {
        return double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
               + double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    };
    for (const int quarters : {1, 2, 4}) {
        StetProcess stet;
        rusage before{};
        rusage after{};
        getrusage(RUSAGE_CHILDREN, &before);
        const int sections = review(stet, text.left(text.size() * quarters / 4)).sections;
        getrusage(RUSAGE_CHILDREN, &after);
        std::printf("%d/4 of the book: %d sections, %.1f s of CPU, %ld MiB.\n", quarters, sections,
                    seconds(after) - seconds(before), after.ru_maxrss / 1024);
    }
}

/// A key is due every 50 ms. Its latency runs from then until it is painted.
QList<qint64> keyLatencies(Editor &editor, const std::function<bool(qsizetype)> &isEnough)
{
    QList<qint64> latencies;
    SystemClock clock;
    while (!isEnough(latencies.size())) {
        QElapsedTimer timer;
        timer.start();
        std::ignore = await(*clock.wait(std::chrono::milliseconds(50)));
        QTest::keyClick(&editor, Qt::Key_A);
        editor.viewport()->repaint();
        latencies.append(std::max<qint64>(0, timer.elapsed() - 50));
    }
    std::ranges::sort(latencies);
    return latencies;
}

void measureTyping(const QString &text)
{
    const Scratch scratch;
    ModelServer server;
    // A section takes a tenth of a second, where a model would take a minute.
    server.setResponder([](const Chat &chat) { return held(readAnyBook(chat)); });
    QTimer pace;
    pace.callOnTimeout(&server, &ModelServer::release);
    pace.start(100);
    qputenv("OLLAMA_HOST", server.choice().baseUrl.toEncoded());

    SystemClock clock;
    Workspace workspace(clock, Home::in(scratch.path("home")));
    const Theme theme(workspace.settings());
    WindowSet windows(workspace);
    windows.start({.files = {scratch.write("book.txt", text.toUtf8())}});
    const WindowParts &parts = windows.all().first()->parts();
    std::ignore = waitUntil(
        [&] { return parts.book.notePersistence().isLoaded() && parts.book.analysis().isComplete(); });

    const auto print = [](const char *when, const QList<qint64> &all) {
        std::printf("Key latency %s: median %lld ms, 99th percentile %lld ms, of %lld keys.\n", when,
                    all[all.size() / 2], all[all.size() * 99 / 100], all.size());
    };
    print("before a review", keyLatencies(parts.editor, [](qsizetype keys) { return keys == 200; }));
    ReviewController &reviewController = parts.book.reviewController();
    reviewController.start(server.client(clock),
                           parts.book.planReview(workspace.panel(), wholeOf(parts.book.document().text())));
    print("during it", keyLatencies(parts.editor, [&](qsizetype) { return !reviewController.isRunning(); }));
    std::printf("It left %zu notes.\n", parts.book.document().notes().all().size());
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const auto read = [](const QString &name) {
        return readTextFile(QApplication::arguments().value(1) + name).value().content.text;
    };
    const QString novel = read("/war-and-peace.txt");
    measureGrowth(novel);
    const bool holds = measureEdits(read("/sherlock-holmes.md"));
    measureTyping(novel);
    return holds ? 0 : 1;
}
