#pragma once

#include <QString>

#include <optional>

namespace stet {

/// A word processor's or browser's clipboard as Markdown, with its emphasis, headings, lists and links.
/// Gives nothing if it has no emphasis, heading or link, since its plain text is then the truer copy.
[[nodiscard]] std::optional<QString> markdownFromHtml(const QString &html);

} // namespace stet
