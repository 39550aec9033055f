#pragma once

#include "base/result.h"
#include "formats/losses.h"
#include "formats/notes/annotations.h"

#include <QMap>

namespace stet {

/// What becomes of tracked changes.
enum class TrackedChanges { Suggest, Accept, Reject };
inline constexpr auto trackedChangesNames = enumNames<TrackedChanges>("suggest", "accept", "reject");

struct ImportOptions {
    TrackedChanges changes = TrackedChanges::Suggest;
    QString imageFolder = "images"; ///< As the Markdown is to name it.
    AuthorNames names;
};

/// A Word file as a draft.
struct Imported {
    QString text; ///< Markdown. With suggestions, the text before them.
    Annotations annotations;
    QMap<QString, QByteArray> images; ///< By their paths from the Markdown's folder.
    Losses losses;
};

[[nodiscard]] Result<Imported> importDocx(const QByteArray &bytes, const ImportOptions &options = {});

/// An error names the file.
[[nodiscard]] Result<Imported> importDocxFile(const QString &path, const ImportOptions &options = {});

/// Quickly finds most of what would make importDocxFile() fail.
[[nodiscard]] Result<void> checkDocxFile(const QString &path);

/// A folder beside `markdownPath`, and named after it, that is not there yet.
[[nodiscard]] QString newImageFolderFor(const QString &markdownPath);

[[nodiscard]] Result<void> saveImages(const Imported &imported, const QString &markdownPath);

} // namespace stet
