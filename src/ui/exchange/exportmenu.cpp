#include "ui/exchange/exportmenu.h"

#include "ui/exchange/detailsdialog.h"
#include "ui/window/filedialogs.h"

#include <QPrintDialog>
#include <QPrinter>

namespace stet {

ExportMenu::ExportMenu(const WindowParts &parts) : m_parts(parts), m_task(parts, "export")
{
    using Mode = ExportDialog::Mode;
    parts.menus.add(MenuGroup::FileExchange, Action::BookDetails, tr("Book &Details…"),
                    tr("Ctrl+Alt+Shift+D"), this,
                    [this] { (new DetailsDialog(m_parts.book, &m_parts.window))->open(); });
    const QList<QAction *> commands{parts.menus.add(MenuGroup::FileExchange, Action::Export, tr("E&xport…"),
                                                    tr("Ctrl+Shift+E"), this, [this] { ask(Mode::Export); }),
                                    parts.menus.add(MenuGroup::FileExchange, Action::Print, tr("&Print…"),
                                                    QKeySequence::Print, this, [this] { ask(Mode::Print); })};
    parts.menus.add(MenuGroup::FileExchange, Action::ExportLetter, tr("Export the &Letter…"),
                    tr("Ctrl+Alt+Shift+E"), this, [this] { exportLetter(); });
    for (QAction *command : commands)
        connect(&m_task, &ConversionTask::runningChanged, command, &QAction::setDisabled);
}

void ExportMenu::ask(ExportDialog::Mode mode)
{
    m_parts.banners.withdraw("exportFailure");
    const bool prints = mode == ExportDialog::Mode::Print;
    if (prints && !draft().hasReview()) {
        choosePrinter({ExportFormat::Pdf});
        return;
    }
    auto *dialog = new ExportDialog(mode, m_parts.workspace, m_parts.book, &m_parts.window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, prints] {
        if (prints)
            choosePrinter(dialog->options());
        else
            chooseFile(dialog->options());
    });
    dialog->open();
}

/// The plain name may well be that of the Word file that the draft was imported from, or the draft's own.
QString ExportMenu::nameFor(const ExportOptions &options) const
{
    QString name = draft().name;
    if (options.contents != Contents::Text)
        return (options.contents == Contents::Notes ? tr("%1 (review)") : tr("%1 (with notes)")).arg(name);
    if (!options.chapters.isEmpty())
        return tr("%1 (sample)").arg(name);
    if (options.format == ExportFormat::Epub)
        return name;
    return (options.submission ? tr("%1 (submission)") : tr("%1 (manuscript)")).arg(name);
}

void ExportMenu::chooseFile(const ExportOptions &options)
{
    const QString suffix = exportFormatNames[options.format];
    const QString kind =
        std::array{tr("Word"), tr("PDF"), tr("Web page"), tr("Markdown"), tr("EPUB")}[size_t(options.format)];
    QFileDialog *dialog = saveDialog(m_parts, tr("Export"), kind + " (*." + suffix + u')', suffix,
                                     nameFor(options) + u'.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, options](const QString &path) { write(draft(), path, options); });
    dialog->open();
}

void ExportMenu::exportLetter()
{
    Typescript letter = draft();
    letter.annotations = {};
    if (letter.letter.points.isEmpty()) {
        m_parts.status.announce(tr("There is no editorial letter on this text yet."));
        return;
    }
    const QString kinds = tr("Word, PDF, web page or Markdown") + " (*.docx *.pdf *.html *.md)";
    QFileDialog *dialog =
        saveDialog(m_parts, tr("Export"), kinds, "docx", tr("%1 (letter)").arg(letter.name) + ".docx");
    connect(dialog, &QFileDialog::fileSelected, this, [this, letter](const QString &path) {
        write(letter, path, {ExportFormat::Docx, Contents::Notes, chosenPaper(m_parts.workspace.settings())});
    });
    dialog->open();
}

/// In the format that the name tells, if it tells one.
void ExportMenu::write(const Typescript &typescript, const QString &path, ExportOptions options)
{
    const QString name = QFileInfo(path).fileName();
    options.format = exportFormatOf(path).value_or(options.format);
    m_task.run<Losses>(
        tr("Exporting “%1”…").arg(name), exportTo(typescript, path, options),
        [this, name](const Result<Losses> &losses) { showOutcome(tr("Exported “%1”.").arg(name), *losses); });
}

void ExportMenu::choosePrinter(const ExportOptions &options)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(draft().name);
    auto *dialog = new QPrintDialog(printer.get(), &m_parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, printer, options] {
        printer->setFullPage(true); // The layout has margins of its own.
        m_task.run<Losses>(
            tr("Setting the pages…"), printOn(draft(), options, printer),
            [this](const Result<Losses> &losses) {
                showOutcome(tr("The pages have gone to the printer."), *losses);
            },
            ConversionTask::Cancel::NotOffered);
    });
    dialog->open();
}

void ExportMenu::showOutcome(const QString &done, const Losses &losses)
{
    if (losses.isEmpty()) {
        m_parts.status.announce(done);
        return;
    }
    m_parts.banners.post(
        "export", {.tone = losses.omitsContent() ? Banner::Tone::Warning : Banner::Tone::Info,
                   .text = done + u' ' + tr("Some things were left out."),
                   .choices = {listingChoice(m_parts.window, tr("What Was Left Out"), losses.describe())}});
}

Typescript ExportMenu::draft() const
{
    return draftOf(m_parts.workspace, {&m_parts.book});
}

} // namespace stet
