#pragma once

#include "workspace/workspace.h"

/// Between one file and a folder of them. What is converted stays as it was, and each job gives the path to
/// open.
namespace stet {

[[nodiscard]] JobPtr<QString> makeBook(const QString &folder);
/// The new book starts with the notes, the history and all else that is stored on the old.
[[nodiscard]] JobPtr<QString> splitIntoFiles(Book &book, const QString &folder);
[[nodiscard]] JobPtr<QString> joinIntoFile(Workspace &workspace, Book &book, const QString &path);

} // namespace stet
