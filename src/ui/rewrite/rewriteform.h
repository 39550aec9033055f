#pragma once

#include <QWidget>

namespace stet {

class TextField;

/// Asks what a rewrite should do.
class RewriteForm final : public QWidget {
    Q_OBJECT

public:
    RewriteForm();

    /// With the last instruction selected: Enter repeats it, and typing replaces it.
    void open();

signals:
    void requested(const QString &instruction);

private:
    TextField *m_instruction;
};

} // namespace stet
