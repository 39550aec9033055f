#include "ui/preferences/preferencesdialog.h"

#include "ui/editor/editor.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"
#include "ui_preferencesdialog.h"
#include "workspace/analysis/checksettings.h"
#include "workspace/controllers/interviewcontroller.h"
#include "workspace/controllers/memorysettings.h"
#include "workspace/controllers/rewritecontroller.h"
#include "workspace/workspace.h"

#include <QTabBar>

namespace stet {
namespace {

void bind(Settings &settings, const Setting<bool> &setting, QCheckBox *box)
{
    box->setChecked(settings.get(setting));
    QObject::connect(box, &QCheckBox::toggled, &settings,
                     [&settings, setting](bool on) { settings.set(setting, on); });
}

void bind(Settings &settings, const Setting<int> &setting, QSpinBox *box, Range limits)
{
    box->setRange(int(limits.start), int(limits.end));
    box->setValue(settings.get(setting));
    QObject::connect(box, &QSpinBox::valueChanged, &settings,
                     [&settings, setting](int value) { settings.set(setting, value); });
}

/// The step below the least budget shows the box's special text, and is stored as 0.
void bindBudget(Settings &settings, const Setting<int> &setting, QSpinBox *box)
{
    box->setRange(int(tokenBudgets.start) - box->singleStep(), int(tokenBudgets.end));
    box->setValue(settings.get(setting));
    QObject::connect(box, &QSpinBox::valueChanged, &settings, [&settings, setting, box](int value) {
        settings.set(setting, value == box->minimum() ? 0 : value);
    });
}

/// The box lists the values of an enumeration in their order.
template<typename Names>
void bindChoice(Settings &settings, const Setting<QString> &setting, QComboBox *box, const Names &names)
{
    const auto usual = *names.parse(setting.fallback);
    box->setCurrentIndex(int(names.parse(settings.get(setting)).value_or(usual)));
    QObject::connect(box, &QComboBox::currentIndexChanged, &settings, [&settings, setting, names](int index) {
        settings.set(setting, names[std::remove_const_t<decltype(usual)>(index)]);
    });
}

void bindWriting(Settings &settings, const Ui::PreferencesDialog &ui)
{
    bind(settings, fontSizeSetting, ui.fontSize, fontSizes);
    bind(settings, columnSetting, ui.column, columnWidths);
    bind(settings, hiddenMarkupSetting, ui.hiddenMarkup);
    bind(settings, indentsSetting, ui.indents);
    bind(settings, typewriterSetting, ui.typewriter);
    bind(settings, smartPunctuationSetting, ui.smartPunctuation);
    bind(settings, autosaveSetting, ui.autosave);
    bind(settings, sharedCommentsSetting, ui.sharedComments);
    bindChoice(settings, appearanceSetting, ui.theme, appearanceNames);
    ui.family->setCurrentFont(fonts::prose(fontSizeSetting.fallback, settings.get(fontFamilySetting)));
    QObject::connect(ui.family, &QFontComboBox::currentFontChanged, &settings,
                     [&settings](const QFont &font) { settings.set(fontFamilySetting, font.family()); });
}

void bindInterview(Settings &settings, const Ui::PreferencesDialog &ui)
{
    bind(settings, interviewQuestionsSetting, ui.questions, interviewLengths);
    bind(settings, interviewTruncationSetting, ui.truncation);
    bind(settings, interviewBudgetSetting, ui.interviewBudget, tokenBudgets);
    bind(settings, interviewWindowSetting, ui.window, interviewLengths);
    for (QSpinBox *box : {ui.interviewBudget, ui.window})
        settings.follow(interviewTruncationSetting, box,
                        [box](bool truncates) { box->setEnabled(truncates); });
}

void bindMemory(Settings &settings, const Ui::PreferencesDialog &ui)
{
    bindBudget(settings, askBudgetSetting, ui.askBudget);
    bindChoice(settings, summarizerSetting, ui.summarizer, memory::methodNames);

    const QString usual = memory::defaultSummaryPrompt().trimmed();
    QPlainTextEdit *prompt = ui.summaryPrompt;
    const QString own = settings.get(summaryPromptSetting);
    prompt->setPlainText(own.isEmpty() ? usual : own);
    // Stet's own is not stored, so that a later version can better it.
    QObject::connect(prompt, &QPlainTextEdit::textChanged, &settings, [&settings, prompt, usual] {
        const QString text = prompt->toPlainText().trimmed();
        settings.set(summaryPromptSetting, text == usual ? QString() : text);
    });
    QObject::connect(ui.usualPrompt, &QPushButton::clicked, prompt,
                     [prompt, usual] { prompt->setPlainText(usual); });
    settings.follow(summarizerSetting, prompt, [prompt](const QString &method) {
        prompt->setEnabled(method != memory::methodNames[memory::Method::Extractive]);
    });
}

} // namespace

PreferencesDialog::PreferencesDialog(Settings &settings, QWidget *parent) : QDialog(parent)
{
    Ui::PreferencesDialog ui;
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    ui.tabs->tabBar()->setDrawBase(false);
    ui.tabs->tabBar()->setExpanding(false);
    bindWriting(settings, ui);
    bindInterview(settings, ui);
    bindChoice(settings, speculationSetting, ui.speculation, speculationNames);
    bindMemory(settings, ui);
    connect(ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace stet
