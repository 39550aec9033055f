#pragma once

#include "cli/console.h"
#include "workspace/workspace.h"

#include <QCommandLineParser>

namespace stet::cli {

enum class ExitCode {
    Done = 0,
    Failed = 1,
    WrongUsage = 2, ///< Also input that cannot be read.
    Partial = 3,    ///< A result, but partial or from a fallback.
};

enum class Format { Text, Json, Markdown };

/// What a command has to work with. It outlives the command's job.
struct Invocation {
    Workspace &workspace;
    Console &console;
    const QCommandLineParser &parser;
    QStringList arguments; ///< As many as the command declared.
    Format format = Format::Text;
};

struct Command {
    QString name;
    QString summary;
    QStringList arguments; ///< Their names. One in [brackets] may be left out.
    QList<QCommandLineOption> options;
    bool needsFonts = false;
    /// Whether, with these options, its work is only partly done if the store has a problem.
    bool (*needsStore)(const QCommandLineParser &) = [](const QCommandLineParser &) { return false; };

    /// An error is printed, and gives the exit code that suits it.
    std::function<JobPtr<ExitCode>(const Invocation &)> run;
};

/// For a command that has nothing to wait for.
[[nodiscard]] JobPtr<ExitCode> ended(Result<ExitCode> result);

[[nodiscard]] Command activityCommand();
[[nodiscard]] Command advisorsCommand();
[[nodiscard]] Command anchorCommand();
[[nodiscard]] Command askCommand();
[[nodiscard]] Command detailsCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command importCommand();
[[nodiscard]] Command interviewCommand();
[[nodiscard]] Command modelsCommand();
[[nodiscard]] Command notesCommand();
[[nodiscard]] Command outlineCommand();
[[nodiscard]] Command reviewCommand();
[[nodiscard]] Command rewriteCommand();
[[nodiscard]] Command storyCommand();

} // namespace stet::cli
