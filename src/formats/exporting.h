#pragma once

#include "base/result.h"
#include "formats/losses.h"
#include "formats/notes/annotations.h"
#include "formats/paper.h"
#include "manuscript/blocks.h"
#include "manuscript/letter.h"

#include <QDateTime>

#include <atomic>

class QPagedPaintDevice;

namespace stet {

/// Their names are their files' suffixes.
enum class ExportFormat { Docx, Pdf, Html, Markdown };
inline constexpr auto exportFormatNames = enumNames<ExportFormat>("docx", "pdf", "html", "md");

[[nodiscard]] std::optional<ExportFormat> exportFormatOf(const QString &path);

/// A snapshot of all that an export can hold.
struct Typescript {
    QString text;
    Syntax syntax = Syntax::Markdown;
    QString name;                     ///< Serves as the title if the text has none.
    QString path;                     ///< Of its file, beside which its images are looked for.
    QMap<QString, QByteArray> images; ///< Those that are not on the disk, by their paths in the text.
    Annotations annotations;
    Letter letter;
    AuthorNames names;
    QDateTime time;

    [[nodiscard]] int openNotes() const
    {
        return int(std::ranges::count(annotations.notes, NoteState::Open, &Note::state));
    }
    [[nodiscard]] bool hasReview() const { return openNotes() > 0 || !letter.points.isEmpty(); }
};

/// With the text, notes are comments and tracked changes in Word, and a report before it in the other
/// formats. By themselves they are always that report.
enum class Contents { Text, TextAndNotes, Notes };

struct ExportOptions {
    ExportFormat format = ExportFormat::Docx;
    Contents contents = Contents::Text;
    Paper paper = Paper::A4;
};

struct Exported {
    QByteArray bytes;
    Losses losses;
};

/// PDF and printing need a QGuiApplication, though no display. Once cancelled, a PDF ends where it has got
/// to.
[[nodiscard]] Result<Exported> exportDraft(const Typescript &draft, const ExportOptions &options,
                                           const std::atomic_bool &isCancelled = false);
[[nodiscard]] Result<Losses> printDraft(const Typescript &draft, Contents contents,
                                        QPagedPaintDevice &printer);

} // namespace stet
