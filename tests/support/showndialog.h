#pragma once

#include "support/await.h"
#include "support/windowfixture.h"

#include <QApplication>

namespace stet::test {

/// Waits for a modal dialog.
template<typename Dialog>
Dialog &shown(const WindowFixture &fixture)
{
    if (!waitUntil([&] {
            return qobject_cast<Dialog *>(QApplication::activeModalWidget()) && fixture.window().isVisible();
        }))
        qFatal("No %s was shown", Dialog::staticMetaObject.className());
    return *qobject_cast<Dialog *>(QApplication::activeModalWidget());
}

} // namespace stet::test
