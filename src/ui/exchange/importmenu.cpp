#include "ui/exchange/importmenu.h"
#include "manuscript/joining.h"

#include "ui/history/comparedialog.h"
#include "ui/window/filedialogs.h"
#include "ui/window/mainwindow.h"
#include "ui/window/windowset.h"
#include "workspace/exchange/authors.h"
#include "workspace/exchange/exchangewording.h"

namespace stet {
namespace {

/// News that leaves nothing to look into need not stand above the text.
void tellOfArrival(const WindowParts &parts, const QString &topic, const Banner &banner)
{
    if (banner.choices.isEmpty())
        parts.status.announce(banner.text);
    else
        parts.banners.post(topic, banner);
}

} // namespace

ImportMenu::ImportMenu(const WindowParts &parts, WindowSet &windows)
    : m_parts(parts), m_windows(windows), m_importing(parts, "import"), m_returning(parts, "copy")
{
    parts.menus.add(MenuGroup::FileExchange, Action::Import, tr("&Import…"), tr("Ctrl+Shift+I"), this,
                    [this] { chooseFiles(); });
    QAction *copy =
        parts.menus.add(MenuGroup::FileExchange, Action::BringBack, tr("&Bring Back an Editor’s Copy…"),
                        tr("Ctrl+Alt+Shift+B"), this, [this] { chooseCopy(); });
    connect(&m_returning, &ConversionTask::runningChanged, copy, &QAction::setDisabled);
    connect(&m_importing, &ConversionTask::abandoned, this, [this] {
        m_waiting.removeFirst();
        takeNext();
    });
    connect(&windows, &WindowSet::importsChosen, this,
            [this](const QStringList &paths, const QWidget *window) {
                if (window == &m_parts.window)
                    enqueue(paths);
            });
}

void ImportMenu::chooseFiles()
{
    QFileDialog *dialog = openDialog(
        m_parts, tr("Import"),
        tr("Word, RTF, Scrivener and novelWriter (%1)").arg(wordPatterns + " *.scriv *.scrivx *.nwx *.zip"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &ImportMenu::enqueue);
    dialog->open();
}

void ImportMenu::enqueue(const QStringList &paths)
{
    const bool isBusy = !m_waiting.isEmpty();
    m_waiting += paths;
    if (isBusy)
        return;
    m_parts.banners.withdraw("importFailure");
    takeNext();
}

/// Nobody should have to name a file only to hear that there will be none.
void ImportMenu::takeNext()
{
    if (m_waiting.isEmpty())
        return;
    const QString path = m_waiting.first();
    const QString doing = tr("Opening “%1”…").arg(QDir(path).dirName());
    if (isProject(path)) {
        m_importing.run<QString>(doing, inBackground<QString>([path] { return checkProject(path); }),
                                 [this, path](const Result<QString> &name) { askForFolder(path, *name); });
        return;
    }
    m_importing.run<void>(doing, inBackground<void>([path] { return checkImportFile(path); }),
                          [this, path](const Result<void> &) { askWhereToSave(path); });
}

void ImportMenu::askWhereToSave(const QString &path)
{
    const QFileInfo file(path);
    QFileDialog *dialog = saveDialog(m_parts, tr("Save “%1” as Markdown").arg(file.fileName()),
                                     tr("Markdown (*.md *.markdown)"), "md",
                                     file.absoluteDir().filePath(file.completeBaseName() + ".md"));
    connect(dialog, &QFileDialog::rejected, &m_importing, &ConversionTask::abandoned);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, path](const QString &target) { convert(path, target); });
    dialog->open();
}

void ImportMenu::convert(const QString &path, const QString &target)
{
    m_importing.run<Arrival>(
        tr("Importing “%1”…").arg(QFileInfo(path).fileName()),
        importWordFile(m_parts.workspace, path, target), [this, path](const Result<Arrival> &arrival) {
            showImport(path,
                       {arrival->path, arrival->news.notes.isEmpty() ? QString() : wording::news(*arrival),
                        arrival->file.losses, wording::unplaced(*arrival, authorNames(m_parts.workspace))});
        });
}

void ImportMenu::askForFolder(const QString &path, const QString &name)
{
    const QFileInfo chosen(QDir::cleanPath(path));
    const bool isIndex = chosen.isFile() && chosen.suffix().compare(u"zip", Qt::CaseInsensitive) != 0;
    const QDir beside = isIndex ? QFileInfo(chosen.absolutePath()).dir() : chosen.absoluteDir();
    QString proposal = name;
    for (int number = 2; beside.exists(proposal); ++number)
        proposal = name + u'-' + QString::number(number);
    QFileDialog *dialog =
        saveDialog(m_parts, tr("Name the New Folder for “%1”").arg(name), {}, {}, beside.filePath(proposal));
    dialog->setNameFilters({tr("Folders (*)")});
    dialog->setOptions(QFileDialog::DontConfirmOverwrite);
    dialog->setLabelText(QFileDialog::FileName, tr("Folder &name:"));
    connect(dialog, &QFileDialog::rejected, &m_importing, &ConversionTask::abandoned);
    connect(dialog, &QFileDialog::fileSelected, this, [this, path](const QString &folder) {
        m_importing.run<BookArrival>(
            tr("Importing “%1”…").arg(QDir(path).dirName()), importBook(m_parts.workspace, path, folder),
            [this, path](const Result<BookArrival> &arrival) {
                showImport(path, {arrival->folder, wording::news(*arrival), arrival->book.losses,
                                  wording::unplaced(*arrival, authorNames(m_parts.workspace))});
            });
    });
    dialog->open();
}

void ImportMenu::showImport(const QString &path, const Outcome &outcome)
{
    // This window closes if it is blank, so the new one carries on with the rest.
    const QStringList rest = std::exchange(m_waiting, {}).sliced(1);
    const QString failure = m_parts.banners.textOf("importFailure");
    const auto book = m_parts.workspace.open(outcome.path);
    if (!book) {
        m_parts.banners.postError("open", book.error().fullText());
        enqueue(rest);
        return;
    }
    MainWindow &window = m_windows.present(**book);
    if (!rest.isEmpty())
        m_windows.open(rest, window);
    if (!failure.isEmpty())
        window.parts().banners.postError("open", failure);

    Banner banner{.tone = Banner::Tone::Info,
                  .text = tr("Imported “%1”, which stays as it was.").arg(QDir(path).dirName())};
    if (!outcome.news.isEmpty())
        banner.text += u' ' + outcome.news;
    const Losses &losses = outcome.losses;
    if (!losses.isEmpty())
        banner.text += u' '
                       + (losses.omitsContent() ? tr("Some of its content could not be carried over.")
                                                : tr("Some of its form could not be carried over."));
    if (const QStringList details = losses.describe() + outcome.unplaced; !details.isEmpty())
        banner.choices.append(listingChoice(window, tr("What Could Not Be Carried Over"), details));
    if (losses.omitsContent() || !outcome.unplaced.isEmpty()) {
        banner.tone = Banner::Tone::Warning;
    } else { // Only a warning outlasts the writer's first change.
        connect(
            &(*book)->document(), &Document::edited, &window,
            [&banners = window.parts().banners] { banners.withdraw("imported"); }, Qt::SingleShotConnection);
    }
    tellOfArrival(window.parts(), "imported", banner);
}

void ImportMenu::chooseCopy()
{
    QFileDialog *dialog =
        openDialog(m_parts, tr("Bring Back an Editor’s Copy"), tr("Word files (%1)").arg(wordPatterns));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_parts.banners.withdraw("copyFailure");
        m_returning.run<Arrival>(
            tr("Placing the notes of “%1”…").arg(QFileInfo(path).fileName()),
            bringBack(m_parts.workspace, m_parts.book, path),
            [this, path](const Result<Arrival> &arrival) { showHomecoming(path, *arrival); });
    });
    dialog->open();
}

void ImportMenu::showHomecoming(const QString &path, const Arrival &arrival)
{
    Banner banner{.tone = Banner::Tone::Info,
                  .text = tr("Read “%1”.").arg(QFileInfo(path).fileName()) + u' ' + wording::news(arrival)};
    if (const QStringList unplaced = wording::unplaced(arrival, authorNames(m_parts.workspace));
        !unplaced.isEmpty()) {
        banner.tone = Banner::Tone::Warning;
        banner.choices.append(listingChoice(m_parts.window, tr("Notes That Could Not Be Placed"), unplaced));
    }
    if (arrival.news.differs) {
        banner.text += u' ' + wording::copyDiffers();
        banner.choices.append(
            {tr("Compare"), [this, copy = arrival.file.text] {
                 auto *dialog = new CompareDialog(
                     tr("Your Draft and the Editor’s Copy"),
                     tr("Struck words are only in your draft. Underlined words are only in "
                        "the copy, as it is without its tracked changes."),
                     applyEdits(m_parts.book.text(),
                                editsToJoin(m_parts.book.text(), {.keepsFrontMatter = false})),
                     copy, &m_parts.window);
                 dialog->show();
             }});
    }
    tellOfArrival(m_parts, "copy", banner);
}

} // namespace stet
