#pragma once

#include "ui/window/windowparts.h"

class QPushButton;

namespace stet {

/// Says in the status line where text would go, and leads to the choice of model and to offline mode.
class ModelStatus final : public QObject {
    Q_OBJECT

public:
    explicit ModelStatus(const WindowParts &parts);

private:
    void refresh();
    void showPlace();
    void showBanner();

    const WindowParts &m_parts;
    ModelService &m_models;
    QPushButton *m_button;
    QAction *m_choose;
    QAction *m_offline;
};

} // namespace stet
