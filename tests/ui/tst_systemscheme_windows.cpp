#include "support/testprogram.h"
#include "ui/theme/systemscheme.h"

#include <QGuiApplication>
#include <QScopeGuard>
#include <QSettings>

#include <qt_windows.h>

namespace stet::test::tst_systemscheme_windows {

class SystemSchemeTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheModeChosenForApps()
    {
        // A key of the test's own stands in for the user's.
        HKEY user = nullptr;
        QCOMPARE(RegCreateKeyW(HKEY_CURRENT_USER, L"Software\\StetTests", &user), ERROR_SUCCESS);
        const auto restore = qScopeGuard([user] {
            RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
            RegCloseKey(user);
            RegDeleteTreeW(HKEY_CURRENT_USER, L"Software\\StetTests");
        });
        QCOMPARE(RegOverridePredefKey(HKEY_CURRENT_USER, user), ERROR_SUCCESS);

        const SystemScheme scheme;
        QVERIFY(!scheme.isDark());
        QSettings choices(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                          QSettings::NativeFormat);
        choices.setValue("AppsUseLightTheme", 0);
        QVERIFY(SystemScheme().isDark());
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        QVERIFY(scheme.isDark());
    }
};

STET_TEST(SystemSchemeTest)

} // namespace stet::test::tst_systemscheme_windows

#include "tst_systemscheme_windows.moc"
