#pragma once

#include "ui/window/windowparts.h"

#include <QFileDialog>

/// Each dialog starts near the window's document, and deletes itself when closed.
namespace stet {

inline const QString textPatterns = "*.md *.markdown *.txt *.text *.fountain";
inline const QString wordPatterns = "*.docx *.docm *.dotx *.doc *.rtf";

/// `filter` is offered before "All files".
[[nodiscard]] QFileDialog *openDialog(const WindowParts &parts, const QString &title, const QString &filter);

/// `suffix` is added to a name that has none. `proposal` is a name, or a whole path.
[[nodiscard]] QFileDialog *saveDialog(const WindowParts &parts, const QString &title, const QString &filter,
                                      const QString &suffix, const QString &proposal);

} // namespace stet
