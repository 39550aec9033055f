#include "support/windowfixture.h"

#include <QLabel>
#include <QTest>
#include <QtTest/qtest_widgets.h>

namespace stet::test {

WindowFixture::WindowFixture(const QByteArray &bytes, const QString &name)
{
    relaunch({scratch.write(name, bytes)});
}

WindowFixture::WindowFixture(const QString &folder, const Files &files)
{
    relaunch({scratch.writeAll(folder, files)});
}

void WindowFixture::relaunch(const QStringList &files)
{
    windows.reset();
    theme.reset();
    restart();
    theme = std::make_unique<Theme>(workspace->settings());
    windows = std::make_unique<WindowSet>(*workspace);
    bool hasRecovered = false;
    const QObject listener;
    QObject::connect(workspace.get(), &Workspace::recoveryFinished, &listener, [&] { hasRecovered = true; });
    windows->start({.files = files});
    window().resize(1440, 900);
    if (!waitUntil([&] {
            return hasRecovered && parts().book.notePersistence().isLoaded()
                   && parts().book.analysis().isComplete() && window().isActiveWindow()
                   && window().focusWidget();
        }))
        qFatal("The window never settled");
    QCoreApplication::processEvents();
}

void WindowFixture::trigger(const QString &name) const
{
    auto *action = window().findChild<QAction *>(name);
    if (!action)
        qFatal("There is no command called %s", qUtf8Printable(name));
    action->trigger();
    QCoreApplication::processEvents();
}

void WindowFixture::press(const QKeySequence &keys) const
{
    QTest::keySequence(window().windowHandle(), keys);
    QCoreApplication::processEvents();
}

QAbstractButton *WindowFixture::button(const QString &title) const
{
    QCoreApplication::processEvents();
    for (QAbstractButton *each : window().findChildren<QAbstractButton *>()) {
        if (each->isVisible() && each->text().remove(u'&') == title)
            return each;
    }
    return nullptr;
}

void WindowFixture::click(const QString &title) const
{
    if (!waitUntil([&] { return button(title) != nullptr; }))
        qFatal("There is no button called %s", qUtf8Printable(title));
    QTest::mouseClick(button(title), Qt::LeftButton);
    QCoreApplication::processEvents();
}

QString WindowFixture::labels(const QString &within) const
{
    QCoreApplication::processEvents();
    QWidget *root = within.isEmpty() ? &window() : window().findChild<QWidget *>(within);
    QList<QLabel *> all = root->findChildren<QLabel *>();
    all.append(qobject_cast<QLabel *>(root));
    QStringList texts;
    for (const QLabel *label : std::as_const(all)) {
        if (label && label->isVisible())
            texts.append(label->text());
    }
    return texts.join(u'\n');
}

void WindowFixture::addNotes(const QList<Note> &notes) const
{
    document().notes().put(notes);
    QCoreApplication::processEvents();
}

bool WindowFixture::reviewEnds() const
{
    ReviewController *controller = &parts().book.reviewController();
    // A review starts only once its cost is known, and until then the last one's coverage shows.
    const char *const wasSeenToEnd = "wasSeenToEnd";
    const bool hasEnded = waitUntil([&] {
        return !controller->property(wasSeenToEnd).toBool() && !controller->isRunning()
               && !labels("coverage").isEmpty();
    });
    controller->setProperty(wasSeenToEnd, true);
    QObject::connect(
        controller, &ReviewController::runningChanged, controller,
        [=] { controller->setProperty(wasSeenToEnd, false); }, Qt::SingleShotConnection);
    return hasEnded;
}

} // namespace stet::test
