#pragma once

#include "cli/command.h"
#include "workspace/exchange/imports.h"

/// What the commands that convert files share.
namespace stet::cli {

/// Opens the command's FILE, which may be a Word file, and tells what of that cannot be read.
[[nodiscard]] JobPtr<Input> openArgument(const Invocation &call);

/// `-o` and `--force`.
[[nodiscard]] QList<QCommandLineOption> outputOptions(const QString &description);

/// Fails if there is none, or if it exists and `--force` is not given.
[[nodiscard]] Result<QString> outputPath(const Invocation &call);

void tellLosses(const Invocation &call, const Losses &losses);

/// Prints a sentence in which names may stand, as text or as Markdown.
void printSentence(const Invocation &call, const QString &sentence);

} // namespace stet::cli
