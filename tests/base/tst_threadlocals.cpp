#include "support/testprogram.h"

#include <QScopeGuard>

#include <thread>

namespace stet::test::tst_threadlocals {

class ThreadLocalsTest : public QObject {
    Q_OBJECT

private slots:
    void aThreadsVariablesOutliveTheirDestructors()
    {
        int lastSeen = 0;
        std::thread([&] {
            thread_local volatile int number = 0;
            thread_local const QScopeGuard atThreadEnd([&] { lastSeen = number; });
            number = 7;
        }).join();
        QCOMPARE(lastSeen, 7);
    }
};

STET_TEST(ThreadLocalsTest)

} // namespace stet::test::tst_threadlocals

#include "tst_threadlocals.moc"
