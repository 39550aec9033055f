#include "formats/exporting.h"

#include "base/tr.h"
#include "files/filebytes.h"
#include "formats/book/excerpt.h"
#include "formats/book/titleblock.h"
#include "formats/docx/docxwriter.h"
#include "formats/draftreader.h"
#include "formats/epub/epubwriter.h"
#include "formats/htmlwriter.h"
#include "formats/markdown/markdownwriter.h"
#include "formats/markdown/printable.h"
#include "formats/notes/outgoing.h"
#include "formats/notes/report.h"
#include "formats/pages/glyphs.h"
#include "formats/pages/pages.h"
#include "formats/pages/reflow.h"
#include "formats/rich/attachments.h"
#include "formats/rich/redline.h"
#include "formats/rich/structure.h"

#include <QRegularExpression>

namespace stet {
namespace {

Result<void> vetOptions(const Typescript &draft, const ExportOptions &options)
{
    if (options.submission && draft.syntax == Syntax::Fountain)
        return fail(ErrorCode::BadInput,
                    Tr::tr("A screenplay has a layout of its own, and is sent in that."));
    if ((options.submission || options.usesCourier) && !options.hasPages())
        return fail(ErrorCode::BadInput,
                    Tr::tr("Only Word and PDF have a submission’s layout, or a choice of typeface."));
    return {};
}

/// Only the notes that stand in those chapters stay.
void cutToChapters(NotedText &draft, const Manuscript &whole, const ChapterIndexes &chapters)
{
    const Edits cuts = cutsLeaving(whole, chapters);
    draft.annotations.notes.removeIf([&](const Note &note) {
        const auto cut = std::ranges::upper_bound(cuts, note.range.start, {},
                                                  [](const Edit &each) { return each.range.end; });
        return !note.standsIn(whole.text()) || (cut != cuts.end() && cut->range.contains(note.range));
    });
    draft.edit(cuts);
}

/// What a writer would not want an agent or a buyer to find.
void vetForStrangers(const rich::Text &text, Losses &losses)
{
    static const QRegularExpression reminder(R"(\[(?:TK|TODO|[A-Z]{2,20}: [^\[\]]{1,500})\]|\bTKTK\b)");
    if (text.author.isEmpty())
        losses.add(Loss::NoAuthor);
    for (const rich::Paragraph &paragraph : text.paragraphs) {
        const QString words = paragraph.format.role == rich::Role::Code ? QString() : paragraph.plainText();
        for (const QRegularExpressionMatch &match : reminder.globalMatch(words))
            losses.add(Loss::Reminder, match.captured());
    }
}

class Exporter {
public:
    Exporter(const Typescript &draft, const ExportOptions &options) : m_draft(draft), m_options(options)
    {
        NotedText noted{draft.text, draft.annotations};
        if (!options.chapters.isEmpty()) {
            const Manuscript whole(draft.text, draft.syntax, draft.name);
            takeDetailsFrom(whole);
            cutToChapters(noted, whole, options.chapters);
        }
        if (draft.syntax != Syntax::Fountain) {
            Losses unshown;
            const bool staysAsTyped =
                options.format == ExportFormat::Markdown && draft.syntax == Syntax::Markdown;
            (staysAsTyped ? removePrivateParts
                          : makePrintable)(noted, options.contents == Contents::Notes ? unshown : losses);
        }
        m_draft.text = noted.text;
        m_draft.annotations = noted.annotations;
        for (Letter::Point &point : m_draft.letter.points) {
            for (auto &passage : point.passages)
                passage.words = withoutWithheld(passage.words, draft.syntax);
        }
        m_manuscript = Manuscript(m_draft.text, draft.syntax, draft.name);
        if (options.chapters.isEmpty())
            takeDetailsFrom(m_manuscript);
    }

    Result<QByteArray> write(const std::atomic_bool &isCancelled)
    {
        switch (m_options.format) {
        case ExportFormat::Docx:
            return docx::write(m_options.contents == Contents::TextAndNotes ? presented(redlined())
                                                                            : parts().first(),
                               m_options.paper, m_draft.time);
        case ExportFormat::Pdf:
            return pages::writePdf(printedParts(), m_options.paper, isCancelled);
        case ExportFormat::Html:
            return rich::writeHtml(parts()).toUtf8();
        case ExportFormat::Markdown:
            return markdown().toUtf8();
        case ExportFormat::Epub:
            return epub::write(publication(), isWholeBook() ? m_details.identifier : QString(), m_draft.time);
        }
        Q_UNREACHABLE();
    }

    QList<QImage> preview(int count)
    {
        constexpr qsizetype charactersShown = 20'000;
        constexpr qsizetype paragraphsShown = 150;
        if (m_options.format == ExportFormat::Docx && m_options.contents == Contents::TextAndNotes)
            m_options.contents = Contents::Text;
        if (m_options.hasPages())
            return pages::firstPages(parts(), m_options.paper, count);
        if (m_options.format == ExportFormat::Markdown)
            return pages::firstScreens({"<body><pre>" + markdown().left(charactersShown).toHtmlEscaped()}, {},
                                       count);
        if (m_options.format == ExportFormat::Html) {
            QList<rich::Text> texts = parts();
            for (rich::Text &text : texts)
                text.paragraphs = rich::withEndnotes(text.paragraphs).mid(0, paragraphsShown);
            return pages::firstScreens({rich::writeHtml(texts)}, {}, count);
        }
        QStringList files;
        QHash<QString, QByteArray> pictures;
        for (const epub::Item &item : publication().items) {
            if (!item.isPage())
                pictures.insert(item.name, item.bytes);
            else if (files.size() < count)
                files.append(QString::fromUtf8(item.bytes));
        }
        return pages::firstScreens(files, pictures, count);
    }

    QList<rich::Text> printedParts()
    {
        QList<rich::Text> texts = parts();
        for (const rich::Text &text : std::as_const(texts))
            pages::vetGlyphs(text, losses);
        return texts;
    }

    Losses losses;

private:
    void takeDetailsFrom(const Manuscript &whole)
    {
        m_details = m_draft.details.orElse(impliedDetails(whole, m_draft.checkedLanguage));
        m_details.language = languageTag(m_details.language);
        // A lone heading may be that of a first chapter, and stays if the book has another title.
        m_ownTitle = whole.outline().value(0).isChapter ? QString() : whole.title();
        m_wholeWords = whole.words();
        for (const QString &path : m_draft.unread)
            losses.add(Loss::Unreadable, path);
    }

    [[nodiscard]] bool isWholeBook() const
    {
        return m_options.chapters.isEmpty() && m_options.contents == Contents::Text;
    }

    QList<rich::Text> parts()
    {
        QList<rich::Text> texts;
        if (m_options.contents != Contents::Text)
            texts.append(report());
        if (m_options.contents != Contents::Notes)
            texts.append(presented(rich::readDraft(m_manuscript, losses)));
        return texts;
    }

    [[nodiscard]] rich::Text report() const
    {
        return reportOn(m_manuscript, m_draft.letter, m_draft.annotations, m_draft.names);
    }

    /// With its pictures, the book's details, and what the layout puts before it.
    rich::Text presented(rich::Text text)
    {
        const bool isEbook = m_options.format == ExportFormat::Epub;
        rich::embedImages(text, folderOfBook(m_draft.path), m_draft.images, losses);
        rich::vetLinks(text, isEbook ? rich::RelativeLinks::Dropped : rich::RelativeLinks::Kept, losses);
        text.title = m_details.title;
        text.shortTitle = m_details.shortTitle;
        text.author = m_details.byline();
        text.language = m_details.language;
        text.usesCourier = m_options.usesCourier;
        if (isEbook || m_options.submission)
            vetForStrangers(text, losses);

        // A Word file may come back from an editor, and would then differ from the draft by a title.
        const bool showsDetails =
            m_options.format != ExportFormat::Docx && !text.hasTitlePage()
            && (isEbook || !m_draft.details.title.isEmpty() || !m_draft.details.byline().isEmpty());
        if (m_options.submission)
            layOutSubmission(text);
        else if (showsDetails && (isEbook || text.layout == rich::Layout::Manuscript))
            rich::setTitleBlock(text, m_details, m_ownTitle);
        return text;
    }

    void layOutSubmission(rich::Text &text)
    {
        text.layout = m_options.submission == Submission::Novel ? rich::Layout::Novel : rich::Layout::Story;
        text.words = m_wholeWords; // An agent who reads three chapters asks how long the book is.
        rich::setSubmissionBlock(text, m_details, m_ownTitle);
        if (m_options.chapters.isEmpty())
            rich::appendLastLine(text);
        if (m_details.contact.isEmpty())
            losses.add(Loss::NoContact);
    }

    epub::Publication publication()
    {
        std::optional<rich::Image> cover;
        if (!m_details.cover.isEmpty() && m_options.contents != Contents::Notes) {
            cover = rich::readImage(
                readFileBytes(folderOfBook(m_draft.path).filePath(m_details.cover)).value_or(QByteArray()));
            if (!cover)
                losses.add(Loss::Image, m_details.cover);
        }
        QList<rich::Text> texts = parts();
        texts.last().language = m_details.language;
        if (m_details.language.isEmpty())
            losses.add(Loss::NoLanguage);
        return epub::compose(texts, cover, losses);
    }

    rich::Text redlined()
    {
        rich::Text text = rich::readDraft(m_manuscript, losses);
        const MarkedCopy markup =
            markUp(m_manuscript, rich::findFootnotes(text.paragraphs), m_draft.annotations, m_draft.names);
        if (!markup.edits.isEmpty()) {
            Losses again;
            rich::Text edited =
                rich::readDraft(Manuscript(applyEdits(m_draft.text, markup.edits), m_draft.syntax), again);
            text.paragraphs =
                rich::Redline(markup.edits).merge(std::move(text.paragraphs), std::move(edited.paragraphs));
        }
        text.revisions = markup.revisions;
        text.comments = markup.comments;
        return text;
    }

    QString markdown()
    {
        // Markdown goes out as it was typed.
        const auto text = [this] {
            return m_draft.syntax == Syntax::Markdown
                       ? m_draft.text
                       : rich::writeMarkdown(rich::readDraft(m_manuscript, losses).paragraphs).text();
        };
        if (m_options.contents == Contents::Text)
            return text();
        const QString notes = rich::writeMarkdown(report().paragraphs).text();
        return m_options.contents == Contents::Notes ? notes : notes + "\n* * *\n\n" + text();
    }

    Typescript m_draft;
    ExportOptions m_options;
    Manuscript m_manuscript; ///< As much as goes out.
    BookDetails m_details;
    QString m_ownTitle;
    qsizetype m_wholeWords = 0;
};

} // namespace

int Typescript::openNotes(const QList<qsizetype> &chapters) const
{
    NotedText part{text, annotations};
    if (!chapters.isEmpty())
        cutToChapters(part, Manuscript(text, syntax, name), chapters);
    return int(std::ranges::count(part.annotations.notes, NoteState::Open, &Note::state));
}

std::optional<ExportFormat> exportFormatOf(const QString &path)
{
    static const QHash<QString, QString> synonyms{{"htm", "html"}, {"markdown", "md"}};
    const QString suffix = QFileInfo(path).suffix().toLower();
    return exportFormatNames.parse(synonyms.value(suffix, suffix));
}

Result<Exported> exportDraft(const Typescript &draft, const ExportOptions &options,
                             const std::atomic_bool &isCancelled)
{
    return vetOptions(draft, options).and_then([&] {
        Exporter exporter(draft, options);
        return exporter.write(isCancelled).map([&](const QByteArray &bytes) {
            return Exported{bytes, exporter.losses};
        });
    });
}

Result<Losses> printDraft(const Typescript &draft, const ExportOptions &options, QPagedPaintDevice &printer)
{
    Exporter exporter(draft, options);
    return pages::paint(exporter.printedParts(), printer).map([&] { return exporter.losses; });
}

Result<QList<QImage>> previewDraft(const Typescript &draft, const ExportOptions &options, int count)
{
    return vetOptions(draft, options).map([&] { return Exporter(draft, options).preview(count); });
}

} // namespace stet
