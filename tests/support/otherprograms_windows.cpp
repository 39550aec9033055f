#include "support/await.h"
#include "support/otherprograms.h"
#include "support/scratch.h"

#include <QRegularExpression>

#include <qt_windows.h>

/// The tests run under Wine, which starts a Linux program but can neither wait for it nor read its output. So
/// a shell script leaves both in files.
namespace stet::test::word {
namespace {

QString forShell(QString argument)
{
    static const QRegularExpression drive(R"(\b[Cc]:/)");
    return u'\'' + argument.replace("'", R"('\'')").replace(drive, R"('"$WINEPREFIX"'/drive_c/)") + u'\'';
}

} // namespace

QString outputOf(const QString &program, const QStringList &arguments)
{
    const Scratch scratch;
    QString script = "cd " + forShell(scratch.path()) + "; " + forShell(program);
    for (const QString &argument : arguments)
        script += u' ' + forShell(argument);
    const QString path =
        scratch.write("run", (script + " >out 2>err; echo $? >code; mv code status\n").toUtf8());
    std::wstring command =
        ("sh \"" + qEnvironmentVariable("WINEPREFIX") + "/drive_c" + path.mid(2) + u'"').toStdWString();
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(L"Z:\\bin\\sh", command.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr,
                        &startup, &started)
        || !waitUntil([&] { return !scratch.read("status").isEmpty(); }, std::chrono::seconds(200))
        || scratch.read("status") != "0\n")
        qFatal("%s failed: %s", qPrintable(program), scratch.read("err").constData());
    return QString::fromUtf8(scratch.read("out"));
}

} // namespace stet::test::word
