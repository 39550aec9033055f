#pragma once

#include "base/result.h"
#include "formats/losses.h"
#include "formats/notes/annotations.h"

#include <QMap>

namespace stet {

namespace rich {
struct Text;
}

/// What becomes of tracked changes.
enum class TrackedChanges { Suggest, Accept, Reject };
inline constexpr auto trackedChangesNames = enumNames<TrackedChanges>("suggest", "accept", "reject");

struct ImportOptions {
    TrackedChanges changes = TrackedChanges::Suggest;
    QString imageFolder = "images"; ///< As the Markdown is to name it.
    AuthorNames names;
};

/// A word processor's file as a draft.
struct Imported {
    QString text; ///< Markdown. With suggestions, the text before them.
    Annotations annotations;
    QMap<QString, QByteArray> images; ///< By their paths from the Markdown's folder.
    Losses losses;
};

/// `losses` are those of reading it.
[[nodiscard]] Result<Imported> draftOfText(const rich::Text &text, const Losses &losses,
                                           const ImportOptions &options);

[[nodiscard]] Result<Imported> importDocx(const QByteArray &bytes, const ImportOptions &options = {});
[[nodiscard]] Result<Imported> importRtf(const QByteArray &bytes, const ImportOptions &options = {});

/// Takes either of them. An error names the file.
[[nodiscard]] Result<Imported> importFile(const QString &path, const ImportOptions &options = {});

/// Quickly finds most of what would make importFile() fail.
[[nodiscard]] Result<void> checkImportFile(const QString &path);

/// A folder beside `markdownPath`, and named after it, that is not there yet.
[[nodiscard]] QString newImageFolderFor(const QString &markdownPath);

[[nodiscard]] Result<void> saveImages(const Imported &imported, const QString &markdownPath);

} // namespace stet
