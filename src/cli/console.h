#pragma once

#include <QFile>

namespace stet::cli {

/// The standard streams, in UTF-8. Control characters in a text never reach the terminal as commands.
class Console {
public:
    Console();

    /// A line of the result, on standard output.
    void print(const QString &line);

    /// A piece of the result, with no line end after it.
    void stream(const QString &piece);

    /// Whether the result goes to a person's screen, and not to a file or a program.
    [[nodiscard]] bool isWatched() const;

    /// A line of progress or a question, on standard error.
    void tell(const QString &line);

    /// A warning or an error, on standard error and under the program's name.
    void warn(const QString &line) { tell("stet: " + line); }

    /// A line of standard input, without its LF, CRLF or CR. Nothing once the input has ended.
    [[nodiscard]] std::optional<QByteArray> readLine();

    /// Whether some of the result could not be written.
    [[nodiscard]] bool hasFailed() const { return m_hasFailed; }

private:
    QFile m_out;
    QFile m_err;
    bool m_hasFailed = false;
    bool m_followsReturn = false; ///< The last byte read was a CR.
};

} // namespace stet::cli
