#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "workspace/models/keychain.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>

namespace stet::test::tst_keys_posix {

const QString secret = "sk-very-secret-4711";
const ModelChoice here{Provider::OpenAi, "any", QUrl("http://127.0.0.1:1/v1")};

/// No services can be started through it, so only the test's own keyring is ever on this bus.
constexpr auto busConfiguration = R"(<busconfig><type>session</type><listen>unix:path=%1</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>)";

bool holds(const QString &folder, const QString &text)
{
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        if (file.open(QIODevice::ReadOnly) && file.readAll().contains(text.toUtf8()))
            return true;
    }
    return false;
}

/// Against a real gnome-keyring, on a private D-Bus. The functions run in order: it starts part of the way
/// through.
class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const QString &program : QStringList{"dbus-daemon", "gnome-keyring-daemon"}) {
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP(qPrintable(program + " is not installed"));
        }
        const QString socket = m_system.path("bus");
        for (const char *name : {"HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, QFile::encodeName(m_system.path()));
        for (const char *name :
             {"OPENAI_API_KEY", "GNOME_KEYRING_CONTROL", "KDE_SESSION_VERSION", "DESKTOP_SESSION"})
            qunsetenv(name);
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(socket));
        const QString file =
            m_system.write("bus.conf", QString::fromLatin1(busConfiguration).arg(socket).toUtf8());
        m_bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", file});
        QVERIFY(m_bus.waitForReadyRead());
    }

    void cleanupTestCase()
    {
        for (QProcess *process : {&m_keyring, &m_bus}) {
            process->kill();
            process->waitForFinished();
        }
    }

    void withNoKeychainAKeyIsHeldUntilExit()
    {
        WorkspaceFixture test;
        Keys *keys = &test.workspace->models().keys();
        const Result<void> saved = await(*keys->save(here, secret));
        QVERIFY(!saved && saved.error().fullText().contains("no keychain"));
        QCOMPARE(keys->placeOf(here), Keys::Place::Memory);
        QCOMPARE(await(*keys->find(here)).value(), secret);

        test.restart();
        keys = &test.workspace->models().keys();
        QCOMPARE(keys->placeOf(here), Keys::Place::Nowhere);
        QVERIFY(!holds(test.scratch.path(), secret) && !holds(m_system.path(), secret));
    }

    void aKeyOutlivesARestartInTheKeychainAlone()
    {
        m_keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
        m_keyring.write("password");
        m_keyring.closeWriteChannel();
        QVERIFY(waitUntil([] { return await(*keychain::write("probe", "ready")).has_value(); }));

        WorkspaceFixture test;
        VERIFY_OK(await(*test.workspace->models().keys().save(here, u' ' + secret + u'\n')));
        test.restart();
        Keys &keys = test.workspace->models().keys();
        QCOMPARE(keys.placeOf(here), Keys::Place::Keychain);
        QCOMPARE(await(*keys.find(here)).value(), secret);
        QVERIFY(!holds(test.scratch.path(), secret) && !holds(m_system.path(), secret));

        qputenv("OPENAI_API_KEY", "sk-from-the-environment");
        QCOMPARE(await(*keys.find(here)).value(), "sk-from-the-environment");
        qunsetenv("OPENAI_API_KEY");

        VERIFY_OK(await(*keys.remove(here)));
        QCOMPARE(keys.placeOf(here), Keys::Place::Nowhere);
        QCOMPARE(await(*keychain::read(accountOf(here))).value(), "");
    }

    void aKeyGoesOnlyToTheServerThatItWasSavedFor()
    {
        WorkspaceFixture test;
        ModelServer own(Provider::Compatible);
        ModelServer other(Provider::Compatible);
        own.setup().key = secret;
        VERIFY_OK(await(*test.workspace->models().keys().save(own.choice(), secret)));
        test.restart();

        ModelService &models = test.workspace->models();
        VERIFY_OK(await(*models.listModels(own.choice())));
        QCOMPARE(await(*models.listModels(other.choice())).error().code, ErrorCode::BadKey);
        QVERIFY(!other.http().requests().first().headers.contains("authorization"));
        QCOMPARE(await(*models.keys().find({Provider::OpenAi, "any", own.choice().baseUrl})).value(), "");
    }

    void aKeychainThatHasGoneIsReported()
    {
        WorkspaceFixture test;
        VERIFY_OK(await(*test.workspace->models().keys().save(here, secret)));
        test.restart();
        m_keyring.kill();
        m_keyring.waitForFinished();
        const auto found = await(*test.workspace->models().keys().find(here));
        QVERIFY(!found && found.error().remedy.contains("OPENAI_API_KEY"));
    }

private:
    Scratch m_system;
    QProcess m_bus;
    QProcess m_keyring;
};

STET_TEST(KeysTest)

} // namespace stet::test::tst_keys_posix

#include "tst_keys_posix.moc"
