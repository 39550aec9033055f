#include "support/testprogram.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

int main(int argc, char *argv[])
{
    // A test cannot reach into the system's own file dialog.
    Application::setAttribute(Qt::AA_DontUseNativeDialogs);
    const Application application(argc, argv);
    return stet::test::runTests(Application::arguments());
}
