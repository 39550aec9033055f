#pragma once

#include "formats/exporting.h"
#include "workspace/exchange/imports.h"

/// Drafts on their way out.
namespace stet {

inline const Setting<QString> paperSetting{"exchange/paper"};

/// The writer's choice, or else the custom of their country.
[[nodiscard]] Paper chosenPaper(const Settings &settings);

/// Those that the writer has given.
[[nodiscard]] BookDetails storedDetails(Book &book);
void storeDetails(Book &book, const BookDetails &details);
/// What stands in for those that they have not.
[[nodiscard]] BookDetails impliedDetails(Book &book);

/// The document as it is now, saved or not.
[[nodiscard]] Typescript draftOf(Workspace &workspace, const Input &input);

/// Replaces the file at `path` in one step, unless that is the draft's own.
[[nodiscard]] JobPtr<Losses> exportTo(const Typescript &draft, const QString &path,
                                      const ExportOptions &options);

/// A printer cannot take pages back, so destroying this job waits for the last of them.
[[nodiscard]] JobPtr<Losses> printOn(const Typescript &draft, const ExportOptions &options,
                                     std::shared_ptr<QPagedPaintDevice> printer);

} // namespace stet
