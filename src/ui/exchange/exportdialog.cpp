#include "ui/exchange/exportdialog.h"

#include "ui/widgets/controls.h"
#include "ui_exportdialog.h"
#include "workspace/exchange/authors.h"

namespace stet {
namespace {

const Setting<QString> exportFormatSetting{"exchange/format"};

} // namespace

ExportDialog::ExportDialog(Purpose purpose, const Typescript &draft, Settings &settings, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::ExportDialog>()),
      m_purpose(purpose),
      m_settings(settings),
      m_isScreenplay(draft.syntax == Syntax::Fountain),
      m_notes(draft.openNotes())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    const bool prints = purpose == Purpose::Print;
    setWindowTitle(prints ? tr("Print") : tr("Export"));
    QPushButton *go =
        m_ui->buttons->addButton(prints ? tr("Print…") : tr("Export…"), QDialogButtonBox::AcceptRole);
    controls::restyle(*go, "role", "primary");
    go->setDefault(true);

    const ExportFormat last =
        exportFormatNames.parse(settings.get(exportFormatSetting)).value_or(ExportFormat::Docx);
    m_ui->format->setCurrentIndex(int(prints ? ExportFormat::Pdf : last));
    m_ui->paper->setCurrentIndex(int(chosenPaper(settings)));
    m_ui->name->setText(settings.get(writerNameSetting));
    m_ui->contents->setEnabled(draft.hasReview());
    m_ui->fields->setRowVisible(m_ui->format, !prints);
    m_ui->fields->setRowVisible(m_ui->paper, !prints);
    refresh();

    connect(m_ui->format, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_ui->contents, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ExportDialog::~ExportDialog() = default;

ExportOptions ExportDialog::options() const
{
    return {ExportFormat(m_ui->format->currentIndex()), Contents(m_ui->contents->currentIndex()),
            Paper(m_ui->paper->currentIndex())};
}

void ExportDialog::accept()
{
    m_settings.set(writerNameSetting, m_ui->name->text().simplified());
    if (m_purpose == Purpose::Export) {
        m_settings.set(exportFormatSetting, exportFormatNames[options().format]);
        m_settings.set(paperSetting, paperNames[options().paper]);
    }
    QDialog::accept();
}

void ExportDialog::refresh()
{
    const ExportOptions chosen = options();
    m_ui->paper->setEnabled(chosen.format == ExportFormat::Docx || chosen.format == ExportFormat::Pdf);
    m_ui->description->setText(describe(chosen));
}

QString ExportDialog::describe(const ExportOptions &chosen) const
{
    if (chosen.contents == Contents::TextAndNotes && chosen.format == ExportFormat::Docx)
        return tr("Suggestions become tracked changes, and reasons and discussions become comments: %Ln open "
                  "note(s). Advisors are marked as AI.",
                  nullptr, m_notes);
    if (chosen.contents != Contents::Text)
        return tr("The report has the editorial letter, if there is one, and %Ln open note(s) with their "
                  "discussions. Advisors are marked as AI.",
                  nullptr, m_notes);
    if (chosen.format == ExportFormat::Html)
        return tr("One page that any browser shows, with its images inside.");
    if (chosen.format == ExportFormat::Markdown)
        return tr("A copy of the text, in UTF-8.");
    return m_isScreenplay
               ? tr("Screenplay layout: 12-point Courier, with the customary margins for each element.")
               : tr("Manuscript layout: 12-point type, double-spaced, with each chapter on a new page.");
}

} // namespace stet
