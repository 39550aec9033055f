#include "formats/exporting.h"

#include "formats/docx/docxwriter.h"
#include "formats/draftreader.h"
#include "formats/htmlwriter.h"
#include "formats/markdown/markdownwriter.h"
#include "formats/markdown/printable.h"
#include "formats/notes/outgoing.h"
#include "formats/notes/report.h"
#include "formats/pages/glyphs.h"
#include "formats/pages/pages.h"
#include "formats/rich/attachments.h"
#include "formats/rich/redline.h"
#include "text/cuts.h"

namespace stet {
namespace {

class Exporter {
public:
    Exporter(const Typescript &draft, ExportFormat format, Contents contents)
        : m_draft(draft), m_contents(contents)
    {
        if (draft.syntax != Syntax::Fountain) {
            NotedText noted{draft.text, draft.annotations};
            Losses unshown;
            const bool staysAsTyped = format == ExportFormat::Markdown && draft.syntax == Syntax::Markdown;
            (staysAsTyped ? removePrivateParts : makePrintable)(noted, contents == Contents::Notes ? unshown
                                                                                                   : losses);
            m_draft.text = noted.text;
            m_draft.annotations = noted.annotations;
        }
        for (Letter::Point &point : m_draft.letter.points) {
            for (auto &passage : point.passages)
                passage.words = textWithout(passage.words, wholeOf(passage.words),
                                            findWithheld(passage.words, draft.syntax));
        }
        m_manuscript = Manuscript(m_draft.text, draft.syntax, draft.name);
    }

    Result<QByteArray> write(ExportFormat format, Paper paper, const std::atomic_bool &isCancelled)
    {
        switch (format) {
        case ExportFormat::Docx:
            return docx::write(m_contents == Contents::TextAndNotes ? selfContained(redlined())
                                                                    : parts().first(),
                               paper, m_draft.time);
        case ExportFormat::Pdf:
            return pages::writePdf(printedParts(), paper, isCancelled);
        case ExportFormat::Html:
            return rich::writeHtml(parts()).toUtf8();
        case ExportFormat::Markdown:
            return markdown().toUtf8();
        }
        Q_UNREACHABLE();
    }

    QList<rich::Text> parts()
    {
        QList<rich::Text> texts;
        if (m_contents != Contents::Text)
            texts.append(report());
        if (m_contents != Contents::Notes)
            texts.append(selfContained(rich::readDraft(m_manuscript, losses)));
        return texts;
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
    [[nodiscard]] rich::Text report() const
    {
        return reportOn(m_manuscript, m_draft.letter, m_draft.annotations, m_draft.names);
    }

    rich::Text selfContained(rich::Text text)
    {
        rich::embedImages(text, QFileInfo(m_draft.path).dir(), m_draft.images, losses);
        rich::vetLinks(text, losses);
        return text;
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
        if (m_contents == Contents::Text)
            return text();
        const QString notes = rich::writeMarkdown(report().paragraphs).text();
        return m_contents == Contents::Notes ? notes : notes + "\n* * *\n\n" + text();
    }

    Typescript m_draft;
    Contents m_contents;
    Manuscript m_manuscript;
};

} // namespace

std::optional<ExportFormat> exportFormatOf(const QString &path)
{
    static const QHash<QString, QString> synonyms{{"htm", "html"}, {"markdown", "md"}};
    const QString suffix = QFileInfo(path).suffix().toLower();
    return exportFormatNames.parse(synonyms.value(suffix, suffix));
}

Result<Exported> exportDraft(const Typescript &draft, const ExportOptions &options,
                             const std::atomic_bool &isCancelled)
{
    Exporter exporter(draft, options.format, options.contents);
    return exporter.write(options.format, options.paper, isCancelled).map([&](const QByteArray &bytes) {
        return Exported{bytes, exporter.losses};
    });
}

Result<Losses> printDraft(const Typescript &draft, Contents contents, QPagedPaintDevice &printer)
{
    Exporter exporter(draft, ExportFormat::Pdf, contents);
    return pages::paint(exporter.printedParts(), printer).map([&] { return exporter.losses; });
}

} // namespace stet
