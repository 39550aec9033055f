#include "ui/exchange/importmenu.h"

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
    parts.menus.add(MenuGroup::FileExchange, Action::Import, tr("&Import Word File…"), tr("Ctrl+Shift+I"),
                    this, [this] { chooseWordFiles(); });
    QAction *copy =
        parts.menus.add(MenuGroup::FileExchange, Action::BringBack, tr("&Bring Back an Editor’s Copy…"),
                        tr("Ctrl+Alt+Shift+B"), this, [this] { chooseCopy(); });
    connect(&m_returning, &ConversionTask::runningChanged, copy, &QAction::setDisabled);
    connect(&m_importing, &ConversionTask::abandoned, this, [this] {
        m_waiting.removeFirst();
        takeNext();
    });
    connect(&windows, &WindowSet::wordFilesChosen, this,
            [this](const QStringList &paths, const QWidget *window) {
                if (window == &m_parts.window)
                    enqueue(paths);
            });
}

void ImportMenu::chooseWordFiles()
{
    QFileDialog *dialog =
        openDialog(m_parts, tr("Import Word File"), tr("Word files (%1)").arg(wordPatterns));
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
    m_importing.run<void>(tr("Opening “%1”…").arg(QFileInfo(path).fileName()),
                          inBackground<void>([path] { return checkDocxFile(path); }),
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
    m_importing.run<Arrival>(tr("Importing “%1”…").arg(QFileInfo(path).fileName()),
                             importWordFile(m_parts.workspace, path, target),
                             [this, path](const Result<Arrival> &arrival) { showImport(path, *arrival); });
}

void ImportMenu::showImport(const QString &path, const Arrival &arrival)
{
    // This window closes if it is blank, so the new one carries on with the rest.
    const QStringList rest = std::exchange(m_waiting, {}).sliced(1);
    const QString failure = m_parts.banners.textOf("importFailure");
    const auto book = m_parts.workspace.open(arrival.path);
    if (!book) {
        m_parts.banners.post("open", {.tone = Banner::Tone::Error, .text = book.error().fullText()});
        enqueue(rest);
        return;
    }
    MainWindow &window = m_windows.present(**book);
    if (!rest.isEmpty())
        m_windows.open(rest, window);
    if (!failure.isEmpty())
        window.parts().banners.post("open", {.tone = Banner::Tone::Error, .text = failure});

    Banner banner{.tone = Banner::Tone::Info,
                  .text = tr("Imported “%1”, which stays as it was.").arg(QFileInfo(path).fileName())};
    if (!arrival.news.notes.isEmpty())
        banner.text += u' ' + wording::news(arrival);
    const Losses &losses = arrival.file.losses;
    if (!losses.isEmpty())
        banner.text += u' '
                       + (losses.omitsContent() ? tr("Some of its content could not be carried over.")
                                                : tr("Some of its form could not be carried over."));
    if (const QStringList details =
            losses.describe() + wording::unplaced(arrival, authorNames(m_parts.workspace));
        !details.isEmpty())
        banner.choices.append(listingChoice(window, tr("What Could Not Be Carried Over"), details));
    if (losses.omitsContent() || !arrival.unplaced().isEmpty()) {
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
        banner.choices.append({tr("Compare"), [this, copy = arrival.file.text] {
                                   auto *dialog = new CompareDialog(
                                       tr("Your Draft and the Editor’s Copy"),
                                       tr("Struck words are only in your draft. Underlined words are only in "
                                          "the copy, as it is without its tracked changes."),
                                       m_parts.book.text(), copy, &m_parts.window);
                                   dialog->show();
                               }});
    }
    tellOfArrival(m_parts, "copy", banner);
}

} // namespace stet
