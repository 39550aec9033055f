#include "ui/exchange/detailsdialog.h"

#include "checks/language.h"
#include "ui_detailsdialog.h"
#include "workspace/exchange/exports.h"

#include <QFileDialog>
#include <QLocale>

namespace stet {
namespace {

QString nameOfTag(QString tag)
{
    return languageName(tag.replace(u'-', u'_'));
}

} // namespace

DetailsDialog::DetailsDialog(Book &book, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::DetailsDialog>()),
      m_book(book),
      m_folder(folderOfBook(book.source().path()))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->problem->hide();

    const BookDetails stored = storedDetails(book);
    const BookDetails implied = impliedDetails(book);
    for (const auto &[line, value] : lines()) {
        line->setText(stored.*value);
        if (!(implied.*value).isEmpty())
            line->setPlaceholderText(implied.*value);
    }
    m_ui->contact->setPlainText(stored.contact);
    if (!implied.contact.isEmpty())
        m_ui->contact->setPlaceholderText(implied.contact);
    listLanguages(stored.language, implied.language);

    connect(m_ui->chooseCover, &QPushButton::clicked, this, &DetailsDialog::chooseCover);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &DetailsDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

DetailsDialog::~DetailsDialog() = default;

void DetailsDialog::accept()
{
    BookDetails details{.contact = m_ui->contact->toPlainText().trimmed(),
                        .language = m_ui->language->currentData().toString()};
    for (const auto &[line, value] : lines())
        details.*value = line->text().trimmed();
    if (const auto vetted =
            details.cover.isEmpty() ? Result<void>() : vetCover(m_folder.filePath(details.cover));
        !vetted) {
        m_ui->problem->setText(vetted.error().fullText());
        m_ui->problem->show();
        m_ui->cover->setFocus();
        return;
    }
    storeDetails(m_book, details);
    QDialog::accept();
}

QList<std::pair<QLineEdit *, QString BookDetails::*>> DetailsDialog::lines() const
{
    return {{m_ui->title, &BookDetails::title},   {m_ui->shortTitle, &BookDetails::shortTitle},
            {m_ui->author, &BookDetails::author}, {m_ui->penName, &BookDetails::penName},
            {m_ui->cover, &BookDetails::cover},   {m_ui->identifier, &BookDetails::identifier}};
}

void DetailsDialog::listLanguages(const QString &chosen, const QString &implied)
{
    QStringList tags{chosen, "en-GB", "en-US", "pt-BR", "zh-Hans", "zh-Hant"};
    for (int language = QLocale::C + 1; language <= QLocale::LastLanguage; ++language)
        tags.append(QLocale::languageToCode(QLocale::Language(language), QLocale::ISO639Part1));
    tags.removeAll(QString());
    QMap<QString, QString> byName;
    for (const QString &tag : std::as_const(tags))
        byName.insert(nameOfTag(tag), tag);

    m_ui->language->addItem(
        implied.isEmpty() ? tr("Not chosen") : tr("As in the text: %1").arg(nameOfTag(implied)), QString());
    for (const auto &[name, tag] : byName.asKeyValueRange())
        m_ui->language->addItem(name, tag);
    m_ui->language->setCurrentIndex(std::max(m_ui->language->findData(chosen), 0));
}

void DetailsDialog::chooseCover()
{
    auto *dialog = new QFileDialog(this, tr("Choose a Cover"), m_folder.absolutePath(),
                                   tr("Pictures") + " (*.jpg *.jpeg *.png *.gif)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_ui->cover->setText(m_book.source().path().isEmpty() ? path : coverPathIn(m_folder, path));
    });
    dialog->open();
}

} // namespace stet
