#pragma once

#include "ui/window/windowparts.h"

#include <QPointer>

namespace stet {

class ManualDialog;

/// The Help menu: the manual, the list of shortcuts, and About.
class HelpMenu final : public QObject {
    Q_OBJECT

public:
    explicit HelpMenu(const WindowParts &parts);

private:
    ManualDialog &manual();
    void showAbout();

    const WindowParts &m_parts;
    QPointer<ManualDialog> m_manual;
};

} // namespace stet
