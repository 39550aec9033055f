#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace stet::test {

/// The tests of a folder are one program, since Qt's headers cost more to compile and to lint than the tests
/// do. `tst_review sections` runs the class in tst_sections.cpp, and passes any further arguments to Qt Test.
[[nodiscard]] int runTests(QStringList arguments);

struct Registration {
    Registration(const char *file, std::function<std::unique_ptr<QObject>()> make);
};

} // namespace stet::test

/// Takes the place of QTEST_MAIN. Each file has a namespace of its own, named after it.
#define STET_TEST(Class)                                                                                     \
    const stet::test::Registration registration(__FILE__, [] { return std::make_unique<Class>(); });
