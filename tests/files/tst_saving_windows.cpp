#include "files/filebytes.h"
#include "files/filenames.h"
#include "support/await.h"
#include "support/scratch.h"
#include "support/testprogram.h"

#include <QDir>
#include <QtConcurrentRun>

namespace stet::test::tst_saving_windows {

/// Each attempt at a save writes a temporary file of its own.
bool hasTriedAgain(const Scratch &scratch, const QFuture<Result<void>> &saving)
{
    QSet<QString> seen;
    while (seen.size() < 2 && !saving.isFinished()) {
        for (const QString &name : QDir(scratch.path()).entryList({"book.md.??????"}, QDir::Files))
            seen.insert(name);
    }
    return seen.size() >= 2;
}

class WindowsSavingTest : public QObject {
    Q_OBJECT

private slots:
    void aFileThatIsHeldForAMomentIsSaved()
    {
        const Scratch scratch;
        QFile scanner(scratch.write("book.md", "old")); // Qt opens files without leave to replace them.
        QVERIFY(scanner.open(QIODevice::ReadOnly));
        QFuture<Result<void>> saving =
            QtConcurrent::run(writeFileSafely, scanner.fileName(), QByteArray("new"));
        QVERIFY(hasTriedAgain(scratch, saving));
        scanner.close();
        const Result<void> saved = saving.result();
        VERIFY_OK(saved);
        QCOMPARE(scratch.readAll("."), (Files{{"book.md", "new"}}));
    }

    void whatTheHolderWroteMeanwhileIsNotOverwritten()
    {
        const Scratch scratch;
        QFile client(scratch.write("book.md", "old"));
        QVERIFY(client.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        QFuture<Result<void>> saving =
            QtConcurrent::run(writeFileIfUnchanged, client.fileName(), QByteArray("mine"), QByteArray("old"));
        QVERIFY(hasTriedAgain(scratch, saving));
        client.write("theirs");
        QCOMPARE(saving.result().error().code, ErrorCode::Conflict);
        QCOMPARE(scratch.read("book.md"), "theirs");
    }

    void aFileThatStaysHeldKeepsItsTextAndTheCauseIsNamed()
    {
        const Scratch scratch;
        QFile holder(scratch.write("book.md", "old"));
        QVERIFY(holder.open(QIODevice::ReadOnly));
        QVERIFY(writeFileSafely(holder.fileName(), "new")
                    .error()
                    .message.contains("Another program may have it open"));
        QCOMPARE(scratch.readAll("."), (Files{{"book.md", "old"}}));
    }

    void aPathMayBeLongerThan260Characters()
    {
        const Scratch scratch;
        const QString name = QString("A folder with a long name/").repeated(14) + "été 夏.md";
        const QString path = scratch.write(name, "old");
        VERIFY_OK(writeFileIfUnchanged(path, "new", "old"));
        QCOMPARE(readFileBytes(path).value(), "new");
        QVERIFY(isSameFile(path, path.toUpper()));
        QVERIFY(truePathOf(path).endsWith(name));
    }

    void aFileHasOnePathWhateverItsCase()
    {
        const Scratch scratch;
        const QString path = scratch.write("My Book/Chapter.md", "old");
        QCOMPARE(truePathOf(path.toUpper()), truePathOf(path.toLower()));
        QVERIFY(truePathOf(path.toLower()).endsWith("/My Book/Chapter.md"));
    }

    void aDevicesNameIsRefused()
    {
        const Scratch scratch;
        QVERIFY(writeFileSafely(scratch.path("nul.md"), "text")
                    .error()
                    .message.contains("does not allow that name"));
        QVERIFY(QDir(scratch.path()).isEmpty());
    }
};

STET_TEST(WindowsSavingTest)

} // namespace stet::test::tst_saving_windows

#include "tst_saving_windows.moc"
