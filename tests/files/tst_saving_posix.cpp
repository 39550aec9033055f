#include "files/filebytes.h"
#include "support/await.h"
#include "support/scratch.h"
#include "support/testprogram.h"

#include <QDir>

#include <csignal>
#include <filesystem>
#include <sys/resource.h>
#include <sys/xattr.h>

namespace stet::test::tst_saving_posix {

/// While it lives, a write stops short at this size, as on a full disk.
class SizeLimit {
public:
    explicit SizeLimit(rlim_t bytes)
    {
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~SizeLimit() { setrlimit(RLIMIT_FSIZE, &m_before); }

private:
    rlimit m_before{};
};

class PosixSavingTest : public QObject {
    Q_OBJECT

private slots:
    void savingKeepsLinksModeAndAttributes()
    {
        const Scratch scratch;
        const QString path = scratch.write("book.md", "old");
        const QByteArray name = QFile::encodeName(path);
        const auto mode =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser | QFile::ReadGroup;
        QVERIFY(QFile::setPermissions(path, mode) && QFile::link(path, scratch.path("soft.md")));
        const bool hasAttributes = setxattr(name.constData(), "user.tag", "red", 3, 0) == 0;

        VERIFY_OK(writeFileSafely(scratch.path("soft.md"), "new"));
        QVERIFY(QFileInfo(scratch.path("soft.md")).isSymLink());
        QCOMPARE(scratch.read("book.md"), "new");
        QCOMPARE(QFile::permissions(path), mode);
        QCOMPARE(getxattr(name.constData(), "user.tag", nullptr, 0) == 3, hasAttributes);

        std::filesystem::create_hard_link(name.toStdString(), scratch.path("hard.md").toStdString());
        VERIFY_OK(writeFileSafely(path, "n"));
        QCOMPARE(scratch.read("hard.md"), "n");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden).size(), 3);
    }

    void aShortWriteLeavesTheWholeOldText()
    {
        const Scratch scratch;
        const QString path = scratch.write("book.md", "the old text");
        // Small enough for Qt's buffer, and too large for it; then the same with a second name.
        for (const int size : {200, 200'000, 201, 200'001}) {
            if (size == 201)
                std::filesystem::create_hard_link(path.toStdString(), scratch.path("hard.md").toStdString());
            const auto written = (SizeLimit(100), writeFileSafely(path, QByteArray(size, 'x')));
            QVERIFY(!written);
            QVERIFY2(written.error().message.contains("book.md")
                         && written.error().message.contains("too large"),
                     qUtf8Printable(written.error().message));
            QCOMPARE(scratch.read("book.md"), "the old text");
        }
    }
};

STET_TEST(PosixSavingTest)

} // namespace stet::test::tst_saving_posix

#include "tst_saving_posix.moc"
