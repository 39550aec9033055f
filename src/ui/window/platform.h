#pragma once

#include <QKeySequence>

#include <functional>

/// All that the window does differently on Linux, Windows and macOS.
namespace stet::platform {

/// Without one, Qt would abort with a page of advice about plugins.
[[nodiscard]] bool hasDisplay();

/// Call it before the application is made.
void prepare();

/// macOS names the files to open in events, and not in the arguments.
void onFileOpened(QObject &context, std::function<void(const QString &path)> open);

/// For a shortcut that macOS keeps for itself once Qt has turned Ctrl into Command.
[[nodiscard]] QKeySequence keys(const QKeySequence &usual, const QKeySequence &onMac);

} // namespace stet::platform
