#pragma once

#include <QPalette>
#include <QTextDocument>

namespace stet {

/// Gives a page that Qt has read from Markdown the spacing, tables and colours of the window. Pictures are
/// fitted to the column, and a link that leads to none of `pages` becomes plain text.
void stylePage(QTextDocument &page, const QPalette &palette, const QStringList &pages);

} // namespace stet
