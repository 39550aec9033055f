#pragma once

#include "text/range.h"

#include <QTest>

namespace stet {

/// Lets QCOMPARE show a range.
inline char *toString(const Range &range)
{
    return QTest::toString(QString("%1..%2").arg(range.start).arg(range.end));
}

} // namespace stet
