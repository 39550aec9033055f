#include "cli/console.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace stet::cli {
namespace {

bool writeLine(QFile &stream, QString line)
{
    for (QChar &c : line) {
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t')
            c = QChar::ReplacementCharacter;
    }
    const QByteArray bytes = line.toUtf8() + '\n';
    return stream.write(bytes) == bytes.size() && stream.flush();
}

} // namespace

Console::Console()
{
#ifdef Q_OS_WIN
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
#endif
    // A stream that is closed shows at its first use, and only matters then.
    std::ignore = m_in.open(stdin, QIODevice::ReadOnly);
    std::ignore = m_out.open(stdout, QIODevice::WriteOnly);
    std::ignore = m_err.open(stderr, QIODevice::WriteOnly);
}

void Console::print(const QString &line)
{
    m_hasFailed |= !writeLine(m_out, line);
}

void Console::tell(const QString &line)
{
    writeLine(m_err, line);
}

std::optional<QByteArray> Console::readLine()
{
    const QByteArray line = m_in.readLine();
    return line.isEmpty() ? std::nullopt : std::optional(line);
}

} // namespace stet::cli
