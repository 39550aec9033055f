// Kills a process that is typing and saving, and sees what comes back. This program is both sides.
//
// As a test it makes a few kills, and the typist's second is that of a manual clock. With STET_KILLS set,
// as in `./dev bench kills`, it makes that many in real time and reports the most that was lost.

#include "support/randomtext.h"
#include "support/workspacefixture.h"

#include <QProcess>

#include <cstdio>

using namespace stet;
using namespace stet::test;
using namespace std::chrono_literals;

namespace {

constexpr auto keyInterval = 10ms;

bool isInRealTime()
{
    return qEnvironmentVariableIsSet("STET_KILLS");
}

/// The first keys that the typist types. No two beginnings are alike.
QString keys(qsizetype count)
{
    QString text;
    for (int word = 0; text.size() < count; ++word)
        text += QString("é%1%2").arg(word).arg(word % 9 == 0 ? QChar(u'\n') : QChar(u' '));
    return text.first(count);
}

qint64 steadyMilliseconds()
{
    return QDeadlineTimer::current().deadline();
}

/// Types at the start of the file, or of an untitled document, printing the time of each key.
int type(const QString &home, const QString &path)
{
    SystemClock system;
    ManualClock manual;
    Workspace workspace(isInRealTime() ? static_cast<Clock &>(system) : manual, Home::in(home));
    Book &open = path.isEmpty() ? workspace.create() : *workspace.open(path).value();
    open.beginEditing();
    for (qsizetype count = 0;; ++count) {
        open.document().type({{{count, count}, keys(count + 1).last(1)}});
        std::printf("%lld\n", isInRealTime() ? steadyMilliseconds() : count * keyInterval.count());
        std::ignore = std::fflush(stdout);
        if (!path.isEmpty() && QRandomGenerator::global()->bounded(40) == 0)
            open.file().save();
        manual.advance(keyInterval);
        std::ignore = await(*(isInRealTime() ? system.wait(keyInterval) : workspace.store().settle()));
    }
}

} // namespace

class KillsTest : public QObject {
    Q_OBJECT

private slots:
    void aKillLosesAtMostTheLastSecond()
    {
        const int kills = isInRealTime() ? qEnvironmentVariableIntValue("STET_KILLS") : 12;
        RandomText random(1);
        const QString book = random.text(250'000);
        WorkspaceFixture fixture;
        qint64 mostLost = 0;
        for (int round = 0; round < kills; ++round) {
            const bool isUntitled = round % 4 == 3;
            const QString rest = isUntitled ? QString() : book;
            const QString path = fixture.scratch.write("book.md", book.toUtf8());
            QProcess typist;
            typist.start(QCoreApplication::applicationFilePath(),
                         {"--type", fixture.scratch.path("home"), isUntitled ? QString() : path});
            QByteArray printed;
            const qsizetype keysBeforeKill = 20 + random.below(230);
            QVERIFY(waitUntil([&] { return (printed += typist.readAll()).count('\n') >= keysBeforeKill; }));
            if (isInRealTime())
                std::ignore =
                    await(*SystemClock().wait(std::chrono::milliseconds(random.below(keyInterval.count()))));
            typist.kill();
            const qint64 killedAt = steadyMilliseconds();
            QVERIFY(typist.waitForFinished());
            const QByteArrayList times = (printed + typist.readAll()).trimmed().split('\n');

            // The file is always some whole state of the text, and recovery gives that or a later one.
            const QString onDisk = QString::fromUtf8(fixture.scratch.read("book.md"));
            QVERIFY(onDisk.endsWith(book) && onDisk == keys(onDisk.size() - book.size()) + book);
            const QString text = recoveredText(fixture).value_or(isUntitled ? QString() : onDisk);
            const qsizetype kept = text.size() - rest.size();
            QVERIFY(text == keys(kept) + rest);
            if (kept < times.size())
                mostLost = std::max(mostLost, (isInRealTime() ? killedAt : times.last().toLongLong())
                                                  - times[kept].toLongLong());
        }
        qInfo("%d kills; the oldest key lost was typed %lld ms before its kill", kills, mostLost);
        QVERIFY(mostLost <= 1000);
    }

private:
    std::optional<QString> recoveredText(WorkspaceFixture &fixture)
    {
        std::optional<QString> text;
        bool isFinished = false;
        Workspace &workspace = *fixture.workspace;
        connect(&workspace, &Workspace::recoveryFinished, this, [&] { isFinished = true; });
        connect(&workspace, &Workspace::bookRecovered, this, [&](Book *open) {
            text = open->document().text();
            workspace.close(*open);
        });
        workspace.recover();
        std::ignore = waitUntil([&] { return isFinished; });
        fixture.restart();
        return text;
    }
};

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == u"--type")
        return type(arguments.value(2), arguments.value(3));
    KillsTest test;
    return QTest::qExec(&test);
}

#include "tst_kills.moc"
