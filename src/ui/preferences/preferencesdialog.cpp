#include "ui/preferences/preferencesdialog.h"

#include "ui/editor/editor.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"
#include "ui_preferencesdialog.h"
#include "workspace/workspace.h"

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

} // namespace

PreferencesDialog::PreferencesDialog(Settings &settings, QWidget *parent) : QDialog(parent)
{
    Ui::PreferencesDialog ui;
    ui.setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    bind(settings, fontSizeSetting, ui.fontSize, fontSizes);
    bind(settings, columnSetting, ui.column, columnWidths);
    bind(settings, smartPunctuationSetting, ui.smartPunctuation);
    bind(settings, autosaveSetting, ui.autosave);

    ui.family->setCurrentFont(fonts::prose(fontSizeSetting.fallback, settings.get(fontFamilySetting)));
    connect(ui.family, &QFontComboBox::currentFontChanged, this,
            [&settings](const QFont &font) { settings.set(fontFamilySetting, font.family()); });
    ui.theme->setCurrentIndex(
        int(appearanceNames.parse(settings.get(appearanceSetting)).value_or(Appearance::System)));
    connect(ui.theme, &QComboBox::currentIndexChanged, this,
            [&settings](int index) { settings.set(appearanceSetting, appearanceNames[Appearance(index)]); });
    connect(ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace stet
