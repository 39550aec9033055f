#pragma once

#include "workspace/settings/settings.h"

#include <QDialog>

namespace stet {

/// Each change takes effect at once. The dialog deletes itself when closed.
class PreferencesDialog final : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Settings &settings, QWidget *parent);
};

} // namespace stet
