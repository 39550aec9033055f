#include "ui/help/manualdialog.h"

#include "base/resource.h"
#include "ui/help/pagestyle.h"
#include "ui_manualdialog.h"

#include <QScrollBar>

namespace stet {

ManualDialog::ManualDialog(const QString &shortcuts, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ManualDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    for (const QString &file : resourceLines("docs/manual.txt"))
        addPage(file, resourceText("docs/" + file));
    addPage({}, shortcuts);
    connect(m_ui->contents, &QListWidget::currentRowChanged, this, &ManualDialog::showCurrentPage);
    connect(m_ui->page, &QTextBrowser::anchorClicked, this, &ManualDialog::follow);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ManualDialog::~ManualDialog() = default;

void ManualDialog::showGuide()
{
    m_ui->contents->setCurrentRow(0);
}

void ManualDialog::showShortcuts()
{
    m_ui->contents->setCurrentRow(m_ui->contents->count() - 1);
}

void ManualDialog::changeEvent(QEvent *event)
{
    QDialog::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && isVisible())
        showCurrentPage();
}

void ManualDialog::addPage(const QString &file, const QString &markdown)
{
    m_files.append(file);
    m_pages.append(markdown);
    m_ui->contents->addItem(markdown.section(u'\n', 0, 0).section(u' ', 1));
}

void ManualDialog::showCurrentPage()
{
    QTextDocument &page = *m_ui->page->document();
    page.setBaseUrl(QUrl("qrc:/docs/"));
    page.setMarkdown(m_pages.value(m_ui->contents->currentRow()));
    stylePage(page, palette(), m_files);
    m_ui->page->verticalScrollBar()->setValue(0);
}

void ManualDialog::follow(const QUrl &link)
{
    if (const qsizetype page = m_files.indexOf(link.fileName()); page >= 0)
        m_ui->contents->setCurrentRow(int(page));
}

} // namespace stet
