// Kills a process that is typing and saving, and sees what comes back. This program is both sides.
//
// As a test it makes a few kills, and the typist's second is that of a manual clock. With STET_KILLS set,
// as in `./dev bench kills`, it makes that many in real time and reports the most that was lost.

#include "support/randomtext.h"
#include "support/workspacefixture.h"
#include "workspace/binder/binder.h"

#include <QProcess>
#include <QRegularExpression>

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
            open.source().save();
        manual.advance(keyInterval);
        std::ignore = await(*(isInRealTime() ? system.wait(keyInterval) : workspace.store().settle()));
    }
}

/// Moves scenes between a folder's files, splits and merges them, and saves without a pause.
int rearrange(const QString &home, const QString &path)
{
    SystemClock clock;
    Workspace workspace(clock, Home::in(home));
    Book &book = *workspace.open(path).value();
    book.beginEditing();
    Binder binder(book);
    RandomText random(QRandomGenerator::global()->generate());
    for (;;) {
        book.analysis().catchUpNow();
        const BinderRows rows = binder.rows();
        const BinderRow &row = rows[random.below(rows.size())];
        const BinderRow &other = rows[random.below(rows.size())];
        if (const qsizetype kind = random.below(6); row.isScene && kind == 0)
            binder.split(row.range.start);
        else if (!row.isScene && kind < 3 && book.document().files().size() > 4)
            binder.mergeWithPrevious(row);
        else
            binder.move(row, other,
                        row.isScene == other.isScene ? Binder::Place::After : Binder::Place::Into);
        std::printf("\n");
        std::ignore = std::fflush(stdout);
        if (!saved(book.source()))
            return 1;
    }
}

/// The words that are a `w` and a number.
QStringList numberedWords(const QString &text)
{
    QStringList words;
    for (const auto &match : QRegularExpression(R"(w\d+)").globalMatch(text))
        words.append(match.captured());
    words.sort();
    return words;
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

    void aKillBetweenTheFilesOfOneSaveLosesNoWordAndDoublesNone()
    {
        const int kills = isInRealTime() ? qEnvironmentVariableIntValue("STET_KILLS") : 12;
        RandomText random(2);
        WorkspaceFixture fixture;
        Files files;
        for (int scene = 0; scene < 60; ++scene)
            files[QString::number(scene % 6) + ".md"] +=
                (scene < 6 ? "w" : "\n\n* * *\n\nw") + QByteArray::number(scene) + " came.";
        const QStringList words = numberedWords(QString::fromUtf8(files.values().join(' ')));
        int torn = 0;
        for (int round = 0; round < kills; ++round) {
            const QString path = fixture.scratch.writeAll(QString::number(round), files);
            QProcess writer;
            writer.start(QCoreApplication::applicationFilePath(),
                         {"--rearrange", fixture.scratch.path("home"), path});
            // Every other kill comes the moment that one file of a save has landed.
            const auto onDisk = [&] {
                return numberedWords(openFolder(path).value_or(OpenedFolder()).book.text);
            };
            qsizetype saves = 0;
            const qsizetype savesBeforeKill = 2 + random.below(12);
            QVERIFY(waitUntil([&] { return (saves += writer.readAll().size()) >= savesBeforeKill; }));
            while (round % 2 == 0 && onDisk().size() <= words.size() && saves < 200
                   && writer.state() == QProcess::Running) {
                writer.waitForReadyRead(0);
                saves += writer.readAll().size();
            }
            writer.kill();
            QVERIFY(writer.waitForFinished());
            QCOMPARE(writer.exitStatus(), QProcess::CrashExit);

            const QStringList found = onDisk();
            torn += int(found != words);
            const std::optional<QString> text = recoveredText(fixture);
            QCOMPARE(text ? numberedWords(*text) : found, words);
        }
        qInfo("%d kills, %d of them between the files of a save", kills, torn);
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
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == u"--rearrange")
        return rearrange(arguments.value(2), arguments.value(3));
    KillsTest test;
    return QTest::qExec(&test);
}

#include "tst_kills.moc"
