#include "support/showndialog.h"
#include "support/testprogram.h"
#include "support/wordfile.h"

#include <QPrintDialog>
#include <QPrinter>

namespace stet::test::tst_printing_posix {

/// Windows has a dialog of its own for this, which a test cannot reach into.
class PrintingTest : public QObject {
    Q_OBJECT

private slots:
    void prints()
    {
        const WindowFixture fixture("The sea was calm.");
        fixture.trigger("print");
        auto &dialog = shown<QPrintDialog>(fixture);
        dialog.printer()->setOutputFileName(fixture.scratch.path("printed.pdf"));
        dialog.done(QDialog::Accepted);
        QVERIFY(waitUntil([&] { return fixture.labels().contains("gone to the printer"); }));
        QCOMPARE(word::outputOf("pdftotext", {fixture.scratch.path("printed.pdf"), "-"}).simplified(),
                 "The sea was calm.");
    }
};

STET_TEST(PrintingTest)

} // namespace stet::test::tst_printing_posix

#include "tst_printing_posix.moc"
