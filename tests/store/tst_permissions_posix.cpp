#include "store/databasefile.h"
#include "support/scratch.h"
#include "support/testprogram.h"

namespace stet::test::tst_permissions_posix {

class PermissionsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheWriterMayReadTheStore()
    {
        const Scratch scratch;
        const OpenedDatabase opened = openDatabase(scratch.path("data"));
        const QFileInfoList files =
            QDir(scratch.path("data")).entryInfoList(QDir::AllEntries | QDir::NoDotDot);
        QVERIFY(files.size() > 1);
        for (const QFileInfo &file : files)
            QVERIFY(!file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }
};

STET_TEST(PermissionsTest)

} // namespace stet::test::tst_permissions_posix

#include "tst_permissions_posix.moc"
