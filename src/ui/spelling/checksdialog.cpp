#include "ui/spelling/checksdialog.h"

#include "checks/rule.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui_checksdialog.h"
#include "workspace/analysis/wordlist.h"

#include <QCheckBox>
#include <QFileDialog>

namespace stet {

ChecksDialog::ChecksDialog(Settings &settings, CheckSettings &checkSettings, const Advisors &advisors,
                           QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::ChecksDialog>()),
      m_settings(settings),
      m_checkSettings(checkSettings)
{
    m_ui->setupUi(this);
    listRules(advisors);
    m_ui->personalWords->setPlainText(checkSettings.words(WordList::Personal).join(u'\n'));
    m_ui->documentWords->setPlainText(checkSettings.words(WordList::Document).join(u'\n'));
    connect(m_ui->importButton, &QPushButton::clicked, this, &ChecksDialog::chooseFile);
    connect(&checkSettings, &QObject::destroyed, this, &QDialog::reject);
}

ChecksDialog::~ChecksDialog() = default;

void ChecksDialog::accept()
{
    QStringList disabled;
    for (const QCheckBox *box : m_ui->rules->findChildren<QCheckBox *>()) {
        if (!box->isChecked())
            disabled.append(box->objectName());
    }
    m_settings.set(disabledRulesSetting, disabled);
    m_checkSettings.setWords(WordList::Personal, parseWordList(m_ui->personalWords->toPlainText()));
    m_checkSettings.setWords(WordList::Document, parseWordList(m_ui->documentWords->toPlainText()));
    QDialog::accept();
}

void ChecksDialog::importWords(const QString &path)
{
    const Result<QStringList> imported = readWordList(path);
    controls::restyle(*m_ui->importResult, "role", imported ? QString("muted") : QString("error"));
    if (!imported) {
        m_ui->importResult->setText(imported.error().fullText());
        return;
    }
    QStringList words = parseWordList(m_ui->personalWords->toPlainText()) + *imported;
    const qsizetype added = imported->size() - words.removeDuplicates();
    m_ui->personalWords->setPlainText(words.join(u'\n'));
    m_ui->importResult->setText(tr("%n word(s) added.", nullptr, int(added)));
}

/// Each rule stands under the advisor that it suits best.
void ChecksDialog::listRules(const Advisors &advisors)
{
    constexpr int headingGap = 14;
    const QStringList disabled = m_settings.get(disabledRulesSetting);
    QStringList voices;
    for (const Rule &rule : builtinRules())
        voices.append(rule.advisors.first());
    voices.removeDuplicates();

    QGridLayout &grid = *m_ui->rulesGrid;
    int row = 0;
    for (const QString &voice : std::as_const(voices)) {
        QLabel *heading = controls::label(appearanceOf(advisors, voice).name.toUpper(), "caption");
        heading->setContentsMargins(0, row == 0 ? 0 : headingGap, 0, 0);
        grid.addWidget(heading, row++, 0, 1, 2);
        for (const Rule &rule : builtinRules()) {
            if (rule.advisors.first() != voice)
                continue;
            auto *box = new QCheckBox(controls::literal(rule.name));
            box->setObjectName(rule.id);
            box->setAccessibleDescription(rule.summary);
            box->setChecked(!disabled.contains(rule.id));
            grid.addWidget(box, row, 0, Qt::AlignTop);
            grid.addWidget(controls::paragraph(rule.summary, "muted"), row++, 1);
        }
    }
    grid.setColumnStretch(1, 1);
    grid.setRowStretch(row, 1);
}

void ChecksDialog::chooseFile()
{
    auto *chooser = new QFileDialog(this, tr("Import Words"), {},
                                    tr("Word lists (*.txt *.dic *.pws *.csv);;All files (*)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &ChecksDialog::importWords);
    chooser->open();
}

} // namespace stet
