#pragma once

#include "ui/window/windowparts.h"
#include "workspace/binder/binder.h"

#include <QPointer>

namespace stet {

class OutlinePanel;
class Panes;
class SideFile;

/// The commands on the binder's marked row, and on what is not in the book.
class BinderMenu final : public QObject {
    Q_OBJECT
public:
    BinderMenu(const WindowParts &parts, Panes &panes);
    ~BinderMenu() override;

private:
    using Change = std::function<Binder::Position(const BinderRow &)>;

    void addRowCommands();
    void addOrderCommands();
    void addShapeCommands();
    /// `refusal` is said if the change does not apply to the row.
    void add(MenuGroup group, Action::Id id, const QString &text, const QString &shortcut,
             const QString &refusal, const Change &change);
    void showResult(const Binder::Position &position, const QString &refusal = {});
    void startRenaming();
    void askForSynopsis();
    void openBeside(const QString &path);
    void include(const QString &path);

    const WindowParts &m_parts;
    Panes &m_panes;
    OutlinePanel &m_outline;
    Binder &m_binder;
    QPointer<SideFile> m_sideFile;
};

} // namespace stet
