#include "ui/advisors/advisordialog.h"

#include "ui/theme/icons.h"
#include "ui_advisordialog.h"

#include <QColorDialog>
#include <QFileDialog>
#include <QMessageBox>

namespace stet {

AdvisorDialog::AdvisorDialog(AdvisorLibrary &library, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::AdvisorDialog>()), m_library(library)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->list->setIconSize({20, 20});
    m_ui->list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    library.reload(); // The files may have been edited elsewhere.
    fillList(library.all().first().id);
    report({});

    connect(
        m_ui->list, &QListWidget::currentRowChanged, this,
        [this](int row) {
            const QString wanted = m_library.all().value(row).id;
            if (save())
                fillList(wanted);
        },
        Qt::QueuedConnection);
    for (const QLineEdit *field : {m_ui->name, m_ui->badge, m_ui->summary})
        connect(field, &QLineEdit::textChanged, this, &AdvisorDialog::showEdits);
    connect(m_ui->instructions, &QPlainTextEdit::textChanged, this, &AdvisorDialog::showEdits);
    connect(m_ui->underline, &QComboBox::currentIndexChanged, this, &AdvisorDialog::showEdits);
    connect(m_ui->colour, &QPushButton::clicked, this, &AdvisorDialog::chooseColour);
    connect(m_ui->add, &QPushButton::clicked, this, [this] { beginNew({.colour = "#5f6670"}); });
    connect(m_ui->copy, &QPushButton::clicked, this, [this] { beginNew(edited()); });
    connect(m_ui->remove, &QPushButton::clicked, this, &AdvisorDialog::remove);
    connect(m_ui->importFile, &QPushButton::clicked, this, [this] { chooseFile(false); });
    connect(m_ui->exportFile, &QPushButton::clicked, this, [this] { chooseFile(true); });
    connect(m_ui->save, &QPushButton::clicked, this, &AdvisorDialog::save);
    connect(m_ui->close, &QPushButton::clicked, this, &AdvisorDialog::reject);
}

AdvisorDialog::~AdvisorDialog() = default;

void AdvisorDialog::importFrom(const QString &path)
{
    if (save())
        report(m_library.importFile(path).map([this](const QString &id) { fillList(id); }));
}

void AdvisorDialog::reject()
{
    // The second time, the writer has read why it cannot be saved.
    if (save() || std::exchange(m_hasRefusedToClose, true))
        QDialog::reject();
}

void AdvisorDialog::fillList(const QString &currentId)
{
    const QSignalBlocker quiet(m_ui->list);
    m_ui->list->clear();
    for (const Advisor &advisor : m_library.all())
        new QListWidgetItem(badgeIcon(advisor), advisor.name, m_ui->list);
    const qsizetype row = std::max<qsizetype>(0, advisorIds(m_library.all()).indexOf(currentId));
    m_ui->list->setCurrentRow(int(row));
    edit(m_library.all().at(row));
}

void AdvisorDialog::edit(const Advisor &advisor)
{
    m_colour = advisor.colour;
    m_ui->name->setText(advisor.name);
    m_ui->badge->setText(advisor.badge);
    m_ui->summary->setText(advisor.summary);
    m_ui->reportsEverything->setChecked(advisor.reportsEverything);
    m_ui->underline->setCurrentIndex(int(advisor.underline));
    m_ui->instructions->setPlainText(advisor.instructions);
    m_saved.id = advisor.id;
    m_saved = edited();
    m_ui->remove->setText(findAdvisor(builtinAdvisors(), advisor.id) ? tr("&Reset") : tr("&Delete"));
    m_ui->remove->setEnabled(advisor.id.isEmpty() || m_library.hasOwnFile(advisor.id));
    showEdits();
}

Advisor AdvisorDialog::edited() const
{
    return {m_saved.id,
            m_ui->name->text(),
            m_ui->badge->text(),
            m_colour,
            Underline(m_ui->underline->currentIndex()),
            m_ui->summary->text(),
            m_ui->instructions->toPlainText(),
            m_ui->reportsEverything->isChecked()};
}

void AdvisorDialog::showEdits()
{
    m_hasRefusedToClose = false;
    m_ui->save->setEnabled(edited() != m_saved);
    m_ui->colour->setIcon(badgeIcon(edited()));
}

bool AdvisorDialog::save()
{
    const Advisor advisor = edited();
    if (advisor == m_saved)
        return true;
    Result<void> outcome =
        fail(ErrorCode::BadInput, tr("An advisor needs a name and instructions before it can be saved."));
    if (!advisor.name.trimmed().isEmpty() && !advisor.instructions.trimmed().isEmpty())
        outcome = m_library.save(advisor).map([this](const QString &id) { fillList(id); });
    report(outcome);
    return outcome.has_value();
}

void AdvisorDialog::beginNew(Advisor advisor)
{
    if (!save())
        return;
    const QSignalBlocker quiet(m_ui->list);
    m_ui->list->setCurrentRow(-1);
    advisor.id.clear();
    edit(advisor);
    if (!advisor.name.isEmpty())
        m_ui->name->setText(tr("%1 (copy)").arg(advisor.name));
    m_ui->name->selectAll();
    m_ui->name->setFocus();
}

void AdvisorDialog::remove()
{
    if (m_saved.id.isEmpty()) {
        fillList({});
        return;
    }
    auto *question =
        new QMessageBox(QMessageBox::NoIcon, windowTitle(),
                        tr("Your instructions for “%1” will be lost. Its notes stay.").arg(m_saved.name),
                        QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    connect(question->addButton(m_ui->remove->text(), QMessageBox::DestructiveRole), &QPushButton::clicked,
            this, [this, id = m_saved.id] { report(m_library.remove(id).map([&] { fillList(id); })); });
    question->open();
}

void AdvisorDialog::chooseColour()
{
    auto *dialog = new QColorDialog(QColor(m_colour), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor &colour) {
        m_colour = colour.name();
        showEdits();
    });
    dialog->open();
}

void AdvisorDialog::chooseFile(bool isExport)
{
    auto *dialog = new QFileDialog(this, isExport ? tr("Export Advisor") : tr("Import Advisor"), {},
                                   tr("Advisors (*.md)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(isExport ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setDefaultSuffix("md");
    if (isExport)
        dialog->selectFile(advisorIdFor(m_ui->name->text()) + ".md");
    connect(dialog, &QFileDialog::fileSelected, this, [this, isExport](const QString &path) {
        if (isExport)
            report(AdvisorLibrary::exportFile(edited(), path));
        else
            importFrom(path);
    });
    dialog->open();
}

void AdvisorDialog::report(const Result<void> &outcome)
{
    QStringList lines;
    for (const Error &problem : outcome ? m_library.problems() : QList{outcome.error()})
        lines.append(problem.fullText());
    m_ui->problem->setText(lines.join(u'\n'));
    m_ui->problem->setVisible(!lines.isEmpty());
}

} // namespace stet
