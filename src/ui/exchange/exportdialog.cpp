#include "ui/exchange/exportdialog.h"

#include "formats/book/excerpt.h"
#include "text/characters.h"
#include "ui/exchange/detailsdialog.h"
#include "ui/widgets/controls.h"
#include "ui_exportdialog.h"
#include "workspace/exchange/authors.h"

#include <QPushButton>

namespace stet {
namespace {

using ExportPurpose = ExportDialog::Purpose;

const Setting<QString> exportFormatSetting{"exchange/format"};
const Setting<QString> exportPurposeSetting{"exchange/purpose"};
const Setting<bool> courierSetting{"exchange/courier", false};
constexpr auto purposeNames = enumNames<ExportPurpose>("agent", "editor", "ebook", "paper");

/// In the order of the dialog's list.
enum class ChapterExtent { Whole, FirstThree, Chosen };

/// The usual one first.
QList<ExportFormat> formatsFor(ExportPurpose purpose)
{
    using enum ExportFormat;
    switch (purpose) {
    case ExportPurpose::Agent:
        return {Docx, Pdf};
    case ExportPurpose::Editor:
        return {Docx, Pdf, Html, Markdown};
    case ExportPurpose::Ebook:
        return {Epub, Html};
    case ExportPurpose::Paper:
        return {Pdf, Docx};
    }
    Q_UNREACHABLE();
}

} // namespace

ExportDialog::ExportDialog(Mode mode, Workspace &workspace, Book &book, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::ExportDialog>()),
      m_mode(mode),
      m_settings(workspace.settings()),
      m_book(book),
      m_draft(draftOf(workspace, {&book})),
      m_implied(impliedDetails(book))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    const bool prints = mode == Mode::Print;
    setWindowTitle(prints ? tr("Print") : tr("Export"));
    QPushButton *go =
        m_ui->buttons->addButton(prints ? tr("Print…") : tr("Export…"), QDialogButtonBox::AcceptRole);
    go->setObjectName("go");
    controls::restyle(*go, "role", "primary");
    go->setDefault(true);

    for (int id = 0; QAbstractButton * button : {m_ui->agent, m_ui->editor, m_ui->ebook, m_ui->onPaper})
        m_ui->purposes->setId(button, id++);
    m_ui->purposeRow->setVisible(!prints);
    m_ui->fields->setRowVisible(m_ui->format, !prints);
    listChapters();
    restoreChoices();
    refresh();

    connect(m_ui->purposes, &QButtonGroup::idToggled, this, [this](int, bool isChosen) {
        if (isChosen) {
            offerFormats();
            refresh();
        }
    });
    for (QComboBox *choice :
         {m_ui->format, m_ui->form, m_ui->typeface, m_ui->contents, m_ui->paper, m_ui->extent})
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_ui->chapters, &QTreeWidget::itemChanged, this, &ExportDialog::refresh);
    connect(m_ui->editDetails, &QPushButton::clicked, this, &ExportDialog::editDetails);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ExportDialog::~ExportDialog() = default;

ExportOptions ExportDialog::options() const
{
    ExportOptions chosen{.format = ExportFormat(m_ui->format->currentData().toInt()),
                         .paper = Paper(m_ui->paper->currentIndex())};
    if (purpose() == Purpose::Editor || purpose() == Purpose::Paper)
        chosen.contents = Contents(m_ui->contents->currentIndex());
    if (purpose() == Purpose::Agent && !isScreenplay()) {
        chosen.submission = Submission(m_ui->form->currentIndex());
        chosen.usesCourier = m_ui->typeface->currentIndex() > 0;
    }
    const auto extent = ChapterExtent(m_ui->extent->currentIndex());
    if (extent == ChapterExtent::FirstThree)
        chosen.chapters = m_firstThree;
    for (int i = 0; i < m_ui->chapters->topLevelItemCount() && extent == ChapterExtent::Chosen; ++i) {
        if (m_ui->chapters->topLevelItem(i)->checkState(0) == Qt::Checked)
            chosen.chapters.append(i);
    }
    return chosen;
}

void ExportDialog::accept()
{
    if (lacksAuthor() && !m_hasAsked && m_book.record().value(properties::details).isEmpty()) {
        connect(editDetails(), &QDialog::accepted, this, &ExportDialog::accept);
        return;
    }
    m_settings.set(writerNameSetting, m_ui->name->text().simplified());
    if (m_mode == Mode::Export) {
        m_settings.set(exportPurposeSetting, purposeNames[purpose()]);
        m_settings.set(exportFormatSetting, exportFormatNames[options().format]);
        m_settings.set(paperSetting, paperNames[options().paper]);
        m_settings.set(courierSetting, m_ui->typeface->currentIndex() > 0);
    }
    QDialog::accept();
}

ExportDialog::Purpose ExportDialog::purpose() const
{
    return Purpose(m_ui->purposes->checkedId());
}

bool ExportDialog::lacksAuthor() const
{
    const ExportOptions chosen = options();
    return (chosen.submission || chosen.format == ExportFormat::Epub)
           && m_draft.details.orElse(m_implied).byline().isEmpty();
}

void ExportDialog::restoreChoices()
{
    const Purpose last = purposeNames.parse(m_settings.get(exportPurposeSetting)).value_or(Purpose::Editor);
    m_ui->purposes->button(int(m_mode == Mode::Print ? Purpose::Paper : last))->setChecked(true);
    offerFormats();
    if (const auto format = exportFormatNames.parse(m_settings.get(exportFormatSetting));
        format && m_mode == Mode::Export)
        m_ui->format->setCurrentIndex(std::max(m_ui->format->findData(int(*format)), 0));
    m_ui->paper->setCurrentIndex(int(chosenPaper(m_settings)));
    m_ui->typeface->setCurrentIndex(int(m_settings.get(courierSetting)));
    m_ui->name->setText(m_settings.get(writerNameSetting));
    m_ui->contents->setEnabled(m_draft.hasReview());
}

void ExportDialog::listChapters()
{
    constexpr qsizetype longestStory = 17'500; // Where the awards end the novelette.
    const AnalysisPtr analysis = m_book.analysis().current();
    const ChapterList chapters(analysis->manuscript());
    for (const qsizetype chapter : chapters.all()) {
        auto *item = new QTreeWidgetItem(m_ui->chapters, {chapters.titleOf(chapter)});
        item->setCheckState(0, chapter == 0 ? Qt::Checked : Qt::Unchecked);
    }
    m_firstThree = firstThreeOf(chapters);
    m_ui->fields->setRowVisible(m_ui->extent, chapters.size() > 1);
    if (isScreenplay())
        m_ui->extentLabel->setText(tr("Sce&nes"));
    const bool isStory = chapters.size() < 3 && analysis->manuscript().words() <= longestStory;
    m_ui->form->setCurrentIndex(int(isStory ? Submission::Story : Submission::Novel));
}

void ExportDialog::offerFormats()
{
    const std::array names{tr("Word (.docx)"), tr("PDF"), tr("Web page (.html)"), tr("Markdown"), tr("EPUB")};
    const QSignalBlocker quiet(m_ui->format);
    m_ui->format->clear();
    for (const ExportFormat format : formatsFor(purpose()))
        m_ui->format->addItem(names[size_t(format)], int(format));
}

void ExportDialog::refresh()
{
    const ExportOptions chosen = options();
    const auto extent = ChapterExtent(m_ui->extent->currentIndex());
    QFormLayout &fields = *m_ui->fields;
    fields.setRowVisible(m_ui->form, chosen.submission.has_value());
    fields.setRowVisible(m_ui->typeface, chosen.submission.has_value());
    fields.setRowVisible(m_ui->contents, purpose() == Purpose::Editor || purpose() == Purpose::Paper);
    fields.setRowVisible(m_ui->name, chosen.contents != Contents::Text);
    fields.setRowVisible(m_ui->paper, chosen.hasPages() && m_mode == Mode::Export);
    fields.setRowVisible(m_ui->chapters, extent == ChapterExtent::Chosen);
    showDetails();

    const bool hasText = extent == ChapterExtent::Whole || !chosen.chapters.isEmpty();
    findChild<QPushButton *>("go")->setEnabled(hasText);
    m_ui->description->setText(hasText ? describe(chosen) : tr("Tick at least one in the list."));
    if (hasText)
        m_ui->preview->preview(m_draft, chosen);
}

QDialog *ExportDialog::editDetails()
{
    m_hasAsked = true;
    auto *dialog = new DetailsDialog(m_book, this);
    connect(dialog, &QDialog::accepted, this, [this] {
        m_draft.details = storedDetails(m_book);
        refresh();
    });
    dialog->open();
    return dialog;
}

void ExportDialog::showDetails()
{
    constexpr qsizetype longestName = 80;
    const BookDetails details = m_draft.details.orElse(m_implied);
    const ExportOptions chosen = options();
    m_ui->title->setText(abridged(details.title, longestName));
    m_ui->byline->setText(details.byline().isEmpty() ? tr("No author is named")
                                                     : abridged(details.byline(), longestName));

    QString wanting;
    if (lacksAuthor())
        wanting = tr("It needs your name. Add it under Book Details.");
    else if (chosen.submission && details.contact.isEmpty())
        wanting = tr("An agent needs a way to reach you. Add it under Book Details.");
    else if (chosen.format == ExportFormat::Epub && details.cover.isEmpty())
        wanting = tr("Shops ask for a cover. Choose one under Book Details.");
    m_ui->wanting->setText(wanting);
    m_ui->wanting->setVisible(!wanting.isEmpty());
}

QString ExportDialog::describe(const ExportOptions &chosen) const
{
    if (chosen.contents == Contents::TextAndNotes && chosen.format == ExportFormat::Docx)
        return tr("Suggestions become tracked changes, and reasons and discussions become comments: %Ln open "
                  "note(s). Advisors are marked as AI.",
                  nullptr, m_draft.openNotes(chosen.chapters));
    if (chosen.contents != Contents::Text)
        return tr("The report has the editorial letter, if there is one, and %Ln open note(s) with their "
                  "discussions. Advisors are marked as AI.",
                  nullptr, m_draft.openNotes(chosen.chapters));
    if (chosen.submission == Submission::Novel)
        return tr("Shunn’s format: a title page with your contact and the length, then each chapter on a new "
                  "page, double-spaced.");
    if (chosen.submission)
        return tr("Shunn’s format: your contact, the length and the title on the first page, with the story "
                  "below, double-spaced.");
    if (chosen.format == ExportFormat::Epub)
        return tr("EPUB 3, for shops and e-readers, with a title page and contents. Each reader sets it in "
                  "its own type.");
    if (chosen.format == ExportFormat::Html)
        return tr("One page that any browser shows, with its images inside.");
    if (chosen.format == ExportFormat::Markdown)
        return tr("A copy of the text, in UTF-8, without your private comments.");
    return isScreenplay()
               ? tr("Screenplay layout: 12-point Courier, with the customary margins for each element.")
               : tr("Manuscript layout: 12-point type, double-spaced, with each chapter on a new page.");
}

} // namespace stet
