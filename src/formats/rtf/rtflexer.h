#pragma once

#include <QByteArrayView>

#include <optional>

namespace stet::rtf {

struct Token {
    enum class Kind {
        End,
        Open,
        Close,
        Control, ///< A word such as `par`, or one sign such as `*`.
        Text,
        Byte,   ///< One that was escaped; it is the `number`.
        Binary, ///< What follows `\bin`.
    };

    Kind kind = Kind::End;
    QByteArrayView bytes;
    std::optional<int> number;

    /// For a switch such as `\b`, which holds unless a 0 follows it.
    [[nodiscard]] bool isOn() const { return number != 0; }
};

/// Cuts any bytes into tokens, and never fails.
class Lexer {
public:
    explicit Lexer(QByteArrayView bytes) : m_rest(bytes) {}

    [[nodiscard]] Token next();

private:
    QByteArrayView take(qsizetype count);
    QByteArrayView takeWhile(bool (*belongs)(char));
    Token readControl();
    std::optional<int> readNumber();

    QByteArrayView m_rest;
};

} // namespace stet::rtf
