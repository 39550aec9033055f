#pragma once

#include "base/result.h"
#include "formats/book/bookdetails.h"
#include "formats/losses.h"
#include "formats/notes/annotations.h"
#include "formats/paper.h"
#include "manuscript/blocks.h"
#include "manuscript/letter.h"

#include <QDateTime>

#include <atomic>

class QImage;
class QPagedPaintDevice;

namespace stet {

/// Their names are their files' suffixes.
enum class ExportFormat { Docx, Pdf, Html, Markdown, Epub };
inline constexpr auto exportFormatNames = enumNames<ExportFormat>("docx", "pdf", "html", "md", "epub");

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
    BookDetails details;     ///< Those that the writer has given. The rest come from the text.
    QString checkedLanguage; ///< The one chosen for spelling, if any.
    QStringList sources;     ///< The files of the book that the text was joined from.
    QStringList unread;      ///< Those of them that could not be read.

    /// Those that an export of these chapters holds. None means the whole text.
    [[nodiscard]] int openNotes(const QList<qsizetype> &chapters = {}) const;
    [[nodiscard]] bool hasReview() const { return openNotes() > 0 || !letter.points.isEmpty(); }
};

/// With the text, notes are comments and tracked changes in Word, and a report before it in the other
/// formats. By themselves they are always that report.
enum class Contents { Text, TextAndNotes, Notes };

/// The forms of William Shunn's manuscript format.
enum class Submission { Novel, Story };
inline constexpr auto submissionNames = enumNames<Submission>("novel", "story");

struct ExportOptions {
    ExportFormat format = ExportFormat::Docx;
    Contents contents = Contents::Text;
    Paper paper = Paper::A4;
    QList<qsizetype> chapters;            ///< Places in Manuscript::chapters(). None means the whole text.
    std::optional<Submission> submission; ///< Only for prose, and only where there are pages.
    bool usesCourier = false;

    [[nodiscard]] bool hasPages() const
    {
        return format == ExportFormat::Docx || format == ExportFormat::Pdf;
    }
};

struct Exported {
    QByteArray bytes;
    Losses losses;
};

/// PDF and printing need a QGuiApplication, though no display. Once cancelled, a PDF ends where it has got
/// to.
[[nodiscard]] Result<Exported> exportDraft(const Typescript &draft, const ExportOptions &options,
                                           const std::atomic_bool &isCancelled = false);
[[nodiscard]] Result<Losses> printDraft(const Typescript &draft, const ExportOptions &options,
                                        QPagedPaintDevice &printer);

/// The first pages of that export, as pictures. For Word they are the PDF's, and for a format without pages
/// the screens of a small reader.
[[nodiscard]] Result<QList<QImage>> previewDraft(const Typescript &draft, const ExportOptions &options,
                                                 int count);

} // namespace stet
