#pragma once

#include <QJsonValue>
#include <QString>

namespace stet {

/// Local servers read `<|im_end|>` and its like as the end of a turn, wherever they stand. This parts
/// each with an invisible character.
[[nodiscard]] QString disarmSpecialTokens(QString text);

/// Undoes disarmSpecialTokens(), for words that a model has copied.
[[nodiscard]] QString restoreSpecialTokens(QString text);

/// Someone's text between tags that it cannot close, with its special tokens disarmed.
[[nodiscard]] QString fenced(const QString &name, const QString &text);

/// Prose without the line breaks of hard wrapping.
[[nodiscard]] QString unwrapped(QStringView paragraph);

/// At most `length` units of it, and no half of a surrogate pair.
[[nodiscard]] QString shortened(QStringView text, qsizetype length);

/// A title as it may be sent: on one line, and at most 500 characters.
[[nodiscard]] QString promptTitle(const QString &title);

/// A model's words for the writer, without characters that could drive a terminal.
[[nodiscard]] QString readableText(const QJsonValue &written);

/// The same for words that it may have copied from a prompt, with their special tokens as they were.
[[nodiscard]] QString copiedText(const QJsonValue &written);

} // namespace stet
