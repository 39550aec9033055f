#pragma once

#include "cli/command.h"

/// What the commands that send a text to a model have in common.
namespace stet::cli::modelwork {

/// START:END in code points, as UTF-16 units.
[[nodiscard]] Result<Range> parseRange(const QString &option, QStringView text);

/// A script cannot be asked for consent, and whoever ran the command chose the model. They are told instead.
void announce(const Invocation &call, const ModelChoice &model, const SendPreview &preview);

/// Announces the work, or with `--dry-run` prints its prompts. Gives the command's end if nothing will be
/// sent.
[[nodiscard]] std::optional<Result<ExitCode>>
endBeforeSending(const Invocation &call, const ClientPtr &client, const SendPreview &preview);

void tellRetry(const Invocation &call, const RetryWait &wait);

/// Loads the document's brief and notes, and finishes with the client of the chosen model.
[[nodiscard]] JobPtr<ClientPtr> prepare(const Invocation &call, Book &book);

} // namespace stet::cli::modelwork
