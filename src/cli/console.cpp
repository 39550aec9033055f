#include "cli/console.h"

#include <cstdio>
#include <utility>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace stet::cli {
namespace {

bool writeText(QFile &stream, QString text)
{
    for (QChar &c : text) {
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t')
            c = QChar::ReplacementCharacter;
    }
    const QByteArray bytes = text.toUtf8();
    return stream.write(bytes) == bytes.size() && stream.flush();
}

} // namespace

Console::Console()
{
#ifdef Q_OS_WIN
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    // A program that reads the output gets the same line ends as on other systems.
    for (std::FILE *stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
#endif
    // A stream that is closed shows at its first use, and only matters then.
    std::ignore = m_out.open(stdout, QIODevice::WriteOnly);
    std::ignore = m_err.open(stderr, QIODevice::WriteOnly);
}

void Console::print(const QString &line)
{
    stream(line + u'\n');
}

void Console::stream(const QString &piece)
{
    m_hasFailed |= !writeText(m_out, piece);
}

bool Console::isWatched() const
{
#ifdef Q_OS_WIN
    return _isatty(m_out.handle()) != 0;
#else
    return isatty(m_out.handle()) != 0;
#endif
}

void Console::tell(const QString &line)
{
    writeText(m_err, line + u'\n');
}

std::optional<QByteArray> Console::readLine()
{
    // A look past a CR would wait for input that may only come once this line is answered.
    QByteArray line;
    for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
        if (std::exchange(m_followsReturn, byte == '\r') && byte == '\n')
            continue;
        if (byte == '\r' || byte == '\n')
            return line;
        line += char(byte);
    }
    return line.isEmpty() ? std::nullopt : std::optional(line);
}

} // namespace stet::cli
