#include "support/testprogram.h"
#include "support/workspacefixture.h"

#include <QDir>

namespace stet::test::tst_advisors {

class AdvisorsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileSaysWhetherItsAdvisorReportsEverything()
    {
        const QString older = "---\nname: Mine\ncolour: #123456\n---\nLook.";
        QVERIFY(!parseAdvisor("mine", older)->reportsEverything);
        Advisor proofreader = parseAdvisor("proofreader", older).value();
        QVERIFY(proofreader.reportsEverything);
        QVERIFY(parseAdvisor("mine", writeAdvisor(proofreader))->reportsEverything);
        proofreader.reportsEverything = false;
        QCOMPARE(parseAdvisor("proofreader", writeAdvisor(proofreader)).value(), proofreader);
    }

    void aBrokenFileIsNamedAndTheOthersLoad()
    {
        WorkspaceFixture fixture;
        QVERIFY(QDir().mkpath(fixture.scratch.path("home/advisors")));
        fixture.scratch.write(
            "home/advisors/Sea Dog.md",
            "\xEF\xBB\xBF---\r\nname: Sea Dog\r\ncolor: #112233\r\n---\r\nCheck the rigging.\r\n");
        fixture.scratch.write("home/advisors/bad.md", "---\nname: Bad\ncolour: red\n---\nAnything.");
        AdvisorLibrary &library = fixture.workspace->library();
        library.reload();
        QCOMPARE(library.all().size(), builtinAdvisors().size() + 1);
        QVERIFY((library.all().last()
                 == Advisor{"sea_dog", "Sea Dog", "S", "#112233", {}, {}, "Check the rigging."}));
        QCOMPARE(library.problems().size(), 1);
        QVERIFY(library.problems().first().message.contains("bad.md")
                && library.problems().first().message.contains("“red”"));
    }

    void changesResetsExportsAndImports()
    {
        WorkspaceFixture fixture;
        AdvisorLibrary &library = fixture.workspace->library();
        Advisor skeptic = *findAdvisor(library.all(), u"skeptic");
        skeptic.name = "\"Doubter\": %2 🦉";
        skeptic.instructions = "Doubt.\n\n---\n\nname: more";
        QCOMPARE(library.save(skeptic).value(), "skeptic");
        QVERIFY(*findAdvisor(library.all(), u"skeptic") == skeptic);

        VERIFY_OK(AdvisorLibrary::exportFile(skeptic, fixture.scratch.path("skeptic.md")));
        QCOMPARE(library.importFile(fixture.scratch.path("skeptic.md")).value(), "skeptic_2");
        VERIFY_OK(library.remove("skeptic"));
        QVERIFY(library.all().first(builtinAdvisors().size()) == builtinAdvisors());
        QCOMPARE(library.all().last().instructions, skeptic.instructions);
        QCOMPARE(library.save({.name = "../Writer", .colour = "#000000", .instructions = "x"}).value(),
                 "writeradvisor");
    }

    void namedPanelsAreKept()
    {
        WorkspaceFixture fixture;
        for (const QString &name : QStringList{"fiction", "Essay", "Technical", "Screenplay"})
            VERIFY_OK(fixture.workspace->library().findPanel(name));
        fixture.workspace->library().savePanel("Crime: first pass", {"skeptic", "general"});
        fixture.restart();
        AdvisorLibrary &library = fixture.workspace->library();
        QCOMPARE(advisorIds(library.findPanel("crime: first pass").value()),
                 QStringList({"skeptic", "general"}));
        library.savePanel("Crime: first pass", {});
        QVERIFY(library.findPanel("Crime: first pass").error().remedy.contains("Fiction"));
    }
};

STET_TEST(AdvisorsTest)

} // namespace stet::test::tst_advisors

#include "tst_advisors.moc"
