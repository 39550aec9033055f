#include "support/testprogram.h"

#include <QFileInfo>

#include <map>

namespace stet::test {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>> &registeredTests()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

Registration::Registration(const char *file, std::function<std::unique_ptr<QObject>()> make)
{
    registeredTests().emplace(QFileInfo(QString::fromUtf8(file)).baseName().section(u'_', 1),
                              std::move(make));
}

int runTests(QStringList arguments)
{
    const QString wanted = registeredTests().contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    bool hasFailed = false;
    for (const auto &[name, make] : registeredTests()) {
        if (wanted.isEmpty() || name == wanted)
            hasFailed |= QTest::qExec(make().get(), arguments) != 0;
    }
    return hasFailed ? 1 : 0;
}

} // namespace stet::test
