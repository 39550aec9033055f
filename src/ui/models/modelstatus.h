#pragma once

#include "ui/window/windowparts.h"

class QPushButton;

namespace stet {

/// Says in the status line where text would go, and leads to the choice of model.
class ModelStatus final : public QObject {
    Q_OBJECT

public:
    explicit ModelStatus(const WindowParts &parts);

private:
    void refresh();

    ModelService &m_models;
    QPushButton *m_button;
};

} // namespace stet
