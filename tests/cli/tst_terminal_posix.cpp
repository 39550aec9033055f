#include "support/await.h"
#include "support/saltscript.h"
#include "support/stetprocess.h"
#include "support/testprogram.h"

#include <fcntl.h>
#include <unistd.h>

namespace stet::test::tst_terminal_posix {

class TerminalTest : public QObject {
    Q_OBJECT

private slots:
    void saysThatAWindowNeedsADisplay()
    {
        StetProcess stet;
        const Outcome outcome = stet.run({stet.scratch.write("draft.md", "Rain.")});
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.err.contains("no display") && outcome.out.isEmpty(), qUtf8Printable(outcome.err));
    }

    void makesAPdfWithoutTheDisplayThatItIsToldOf()
    {
        StetProcess stet;
        stet.environment.insert("QT_QPA_PLATFORM", "xcb");
        stet.scratch.write("draft.md", "Rain.");
        QCOMPARE(stet.run({"export", "draft.md", "-o", "draft.pdf"}).exitCode, 0);
        QVERIFY(stet.scratch.read("draft.pdf").startsWith("%PDF"));
    }

    void streamsToATerminal()
    {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
        const auto closing = qScopeGuard([=] { close(terminal); });
        QVERIFY(grantpt(terminal) == 0 && unlockpt(terminal) == 0);
        QCOMPARE(fcntl(terminal, F_SETFL, O_NONBLOCK), 0);
        QByteArray screen;
        const auto shows = [&](const char *words) {
            return waitUntil([&] {
                std::array<char, 1024> bytes{};
                screen.append(bytes.data(), std::max<ssize_t>(0, read(terminal, bytes.data(), bytes.size())));
                return screen.contains(words);
            });
        };

        StetProcess stet;
        const QString path = stet.scratch.write("salt.fountain", saltScript().toUtf8());
        stet.server.enqueue({.text = "DONE"});
        stet.server.enqueue(
            {.text = "He doubts “the ledger”, and after a long while says “fetch the dragon”.",
             .holdAfter = "He doubts"});
        QProcess process;
        process.setStandardOutputFile(QString::fromLatin1(ptsname(terminal)));
        stet.start(process, QStringList{"ask", path, "What happens in scene 3?"} + stet.serverOptions());
        QVERIFY(shows("He doubts"));
        QVERIFY(!screen.contains("dragon"));
        stet.server.release();
        QVERIFY(shows("Scene 3: "));
        QCOMPARE(screen.count("He doubts"), 1);
        QVERIFY(screen.contains("\n“fetch the dragon” [unverified]"));
        QCOMPARE(screen.count("unverified"), 1);
        QVERIFY(waitUntil([&] { return process.state() == QProcess::NotRunning; }));
    }
};

STET_TEST(TerminalTest)

} // namespace stet::test::tst_terminal_posix

#include "tst_terminal_posix.moc"
