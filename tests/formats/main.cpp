#include "base/tr.h"
#include "support/testprogram.h"

#include <QGuiApplication>

int main(int argc, char *argv[])
{
    const QGuiApplication application(argc, argv); // Pages need fonts.
    stet::installEnglishPlurals();
    return stet::test::runTests(QGuiApplication::arguments());
}
