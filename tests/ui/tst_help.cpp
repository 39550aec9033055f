#include "base/resource.h"
#include "checks/checks.h"
#include "support/testprogram.h"
#include "support/windowfixture.h"
#include "workspace/settings/translation.h"

#include <QListWidget>
#include <QTextBrowser>
#include <QTranslator>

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

    void badgesAreTranslatedWithTheNamesAndStayDistinct_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("German") << "de";
        QTest::newRow("Spanish") << "es";
    }

    void badgesAreTranslatedWithTheNamesAndStayDistinct()
    {
        QFETCH(QString, language);
        QTranslator catalogue;
        QVERIFY(catalogue.load(":/translations/stet_" + language));
        QCoreApplication::installTranslator(&catalogue);
        const WorkspaceFixture fixture;
        QSet<QString> badges;
        for (const Advisor &advisor : fixture.workspace->advisors()) {
            QVERIFY2((u' ' + advisor.name).contains(u' ' + advisor.badge, Qt::CaseInsensitive),
                     qUtf8Printable(advisor.name));
            badges.insert(advisor.badge);
        }
        QCOMPARE(badges.size(), builtinAdvisors().size());
    }

    void explanationsFromTheChecksListsAreTranslated()
    {
        QTranslator catalogue;
        QVERIFY(catalogue.load(":/translations/stet_de"));
        QCoreApplication::installTranslator(&catalogue);
        const Manuscript draft("She said that the sea was very, very calm.", Syntax::Markdown);
        const QList<Note> notes = checkManuscript(draft, wholeOf(draft.text()), {"line_editor"}, {}).notes;
        QVERIFY(notes.value(0).reason.startsWith("So gehäuft"));
    }
};

STET_TEST(HelpTest)

} // namespace stet::test::tst_help

#include "tst_help.moc"
