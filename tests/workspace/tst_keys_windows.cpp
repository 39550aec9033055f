#include "support/testprogram.h"
#include "support/workspacefixture.h"
#include "workspace/models/keychain.h"

namespace stet::test::tst_keys_windows {

class WindowsKeysTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyOutlivesARestartInTheCredentialManagerAlone()
    {
        qunsetenv("OPENAI_API_KEY");
        const QString secret = "sk-very-secret-4711";
        WorkspaceFixture test;
        const ModelChoice here{Provider::OpenAi, "any", test.server.choice().baseUrl};
        VERIFY_OK(await(*test.workspace->models().keys().save(here, secret)));
        test.restart();
        Keys &keys = test.workspace->models().keys();
        QCOMPARE(keys.placeOf(here), Keys::Place::Keychain);
        QCOMPARE(await(*keys.find(here)).value(), secret);
        for (const QByteArray &bytes : test.scratch.readAll("."))
            QVERIFY(!bytes.contains(secret.toUtf8()));

        VERIFY_OK(await(*keys.remove(here)));
        QCOMPARE(await(*keychain::read(accountOf(here))).value(), "");
        VERIFY_OK(await(*keychain::remove(accountOf(here))));
    }
};

STET_TEST(WindowsKeysTest)

} // namespace stet::test::tst_keys_windows

#include "tst_keys_windows.moc"
