#include "base/resource.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "workspace/translation.h"

#include <QListWidget>
#include <QTextBrowser>

namespace stet::test::tst_help {

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void opensTheGuideAndFollowsItsLinks()
    {
        const WindowFixture fixture("Text.");
        fixture.press(Qt::Key_F1);
        auto *page = fixture.window().findChild<QTextBrowser *>("page");
        QVERIFY(page->isVisible() && page->toPlainText().startsWith("Using Stet"));
        emit page->anchorClicked(QUrl("advisors.md"));
        QVERIFY(page->toPlainText().startsWith("Advisors"));
        emit page->anchorClicked(QUrl("development.md"));
        QVERIFY(page->toPlainText().startsWith("Advisors"));
    }

    void listsTheShortcutsOfMenusAndSubmenus()
    {
        const WindowFixture fixture("Text.");
        fixture.trigger("shortcuts");
        const QString text = fixture.window().findChild<QTextBrowser *>("page")->toPlainText();
        QVERIFY(text.contains("Next Note\nAlt+Down, F8"));
        QVERIFY(text.contains("Theme → Dark\nCtrl+Shift+D"));
    }

    void hasEveryPictureThatItShows()
    {
        static const QRegularExpression picture(R"(!\[[^\]]*\]\(([^)]+)\))");
        int pictures = 0;
        for (const QString &file : resourceLines("docs/manual.txt")) {
            for (const QRegularExpressionMatch &match : picture.globalMatch(resourceText("docs/" + file))) {
                QVERIFY2(!QImage(":/docs/" + match.captured(1)).isNull(), qPrintable(match.captured(1)));
                ++pictures;
            }
        }
        QVERIFY(pictures > 0);
    }

    void remembersTheChoiceOfLanguage()
    {
        const WindowFixture fixture("Text.");
        fixture.trigger("interface_es");
        QCOMPARE(fixture.workspace->settings().get(interfaceLanguageSetting), "es");
        QVERIFY(fixture.labels().contains("when you next start Stet"));
    }
};

STET_TEST(HelpTest)

} // namespace stet::test::tst_help

#include "tst_help.moc"
