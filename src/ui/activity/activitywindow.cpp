#include "ui/activity/activitywindow.h"

#include "files/filebytes.h"
#include "ui/activity/timeline.h"
#include "ui_activitywindow.h"

#include <QFileDialog>

namespace stet {

ActivityWindow::ActivityWindow(ActivityLog &log, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ActivityWindow>()), m_log(log)
{
    using activity::Markup;
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->tabs->tabBar()->setDrawBase(false);
    m_ui->keepText->setChecked(log.keepsText());
    connect(m_ui->keepText, &QCheckBox::toggled, &log, &ActivityLog::setKeepsText);
    connect(m_ui->runs, &QTreeWidget::itemSelectionChanged, this, &ActivityWindow::loadRun);
    connect(m_ui->timeline, &QTreeWidget::itemSelectionChanged, this, &ActivityWindow::showCall);
    connect(m_ui->exportRun, &QPushButton::clicked, this,
            [this] { exportAs("stet-run-" + m_run.id, activity::report(m_run, Markup::Markdown)); });
    connect(m_ui->exportAll, &QPushButton::clicked, this,
            [this] { exportAs("stet-activity", activity::overview(m_runs, Markup::Markdown)); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&log, &ActivityLog::changed, this, &ActivityWindow::loadRuns);
    showRun({});
    loadRuns();
}

ActivityWindow::~ActivityWindow() = default;

void ActivityWindow::loadRuns()
{
    // One read at a time, however fast calls end.
    m_isOutdated = m_listing != nullptr;
    if (m_isOutdated)
        return;
    m_listing = m_log.runs();
    m_listing->onFinished(this, [this](const Result<QList<Run>> &runs) {
        m_listing.reset();
        if (runs)
            showRuns(*runs);
        else
            m_ui->summary->setText(runs.error().fullText());
        if (m_isOutdated)
            loadRuns();
    });
}

void ActivityWindow::showRuns(const QList<Run> &runs)
{
    constexpr int idColumn = 0;
    constexpr int documentColumn = 2;
    m_runs = runs;
    m_ui->summary->setText(runs.isEmpty()
                               ? tr("Every call to a model will be listed here, with its time and its cost.")
                               : activity::summary(totalsOf(runs)));
    m_ui->exportAll->setEnabled(!runs.isEmpty());
    showTable(*m_ui->days, activity::daysTable(runs), 0);

    const QSignalBlocker blocker(m_ui->runs);
    showTable(*m_ui->runs, activity::runsTable(runs), documentColumn);
    m_ui->runs->hideColumn(idColumn);
    const auto shown = std::ranges::find(runs, m_run.id, &Run::id);
    m_ui->runs->setCurrentItem(m_ui->runs->topLevelItem(shown == runs.end() ? 0 : int(shown - runs.begin())));
    loadRun();
}

void ActivityWindow::loadRun()
{
    m_run.id = m_runs.value(m_ui->runs->currentIndex().row()).id;
    m_reading = m_log.run(m_run.id);
    m_reading->onFinished(this, [this](const Result<Run> &run) { showRun(run.value_or(Run())); });
}

void ActivityWindow::showRun(const Run &run)
{
    // Calls of other runs must not disturb whoever is reading this one.
    if (!run.calls.isEmpty() && run.calls == m_run.calls)
        return;
    m_run = run;
    m_ui->runSummary->setText(run.id.isEmpty()
                                  ? QString()
                                  : activity::runTitle(run) + u'\n' + activity::summary(totalsOf(run.calls)));
    m_ui->exportRun->setEnabled(!run.id.isEmpty());
    showTimeline(*m_ui->timeline, run);
    showCall();
}

void ActivityWindow::showCall()
{
    QStringList lines;
    if (const auto call = callOf(m_ui->timeline->selectedItems().value(0))) {
        lines = activity::callDetails(*call);
        if (!call->prompt.isEmpty())
            lines += {QString(), tr("Prompt:"), call->prompt, QString(), tr("Reply:"), call->reply};
    }
    m_ui->details->setPlainText(lines.join(u'\n'));
}

void ActivityWindow::exportAs(const QString &name, const QString &markdown)
{
    auto *dialog =
        new QFileDialog(this, tr("Export"), QDir::home().filePath(name + ".md"), tr("Markdown (*.md)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("md");
    connect(dialog, &QFileDialog::fileSelected, this, [this, markdown](const QString &path) {
        const Result<void> written = writeFileSafely(path, markdown.toUtf8() + '\n');
        m_ui->runSummary->setText(written ? tr("Exported to %1.").arg(QDir::toNativeSeparators(path))
                                          : written.error().fullText());
    });
    dialog->open();
}

} // namespace stet
