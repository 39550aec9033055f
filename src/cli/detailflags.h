#pragma once

#include "cli/command.h"
#include "formats/book/bookdetails.h"

namespace stet::cli {

/// One for each of a book's details.
[[nodiscard]] QList<QCommandLineOption> detailOptions();

/// `details` with those that the options give. An empty value takes one away. A cover is named from the
/// current folder, and kept as from `bookFolder`.
[[nodiscard]] Result<BookDetails> withDetailOptions(BookDetails details, const QCommandLineParser &parser,
                                                    const QDir &bookFolder);

} // namespace stet::cli
