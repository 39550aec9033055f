#pragma once

#include "support/workspacefixture.h"
#include "ui/theme/theme.h"
#include "ui/window/mainwindow.h"
#include "ui/window/windowset.h"

#include <QAbstractButton>

namespace stet::test {

/// The real window on a file, shown, settled and with the keyboard in the text.
class WindowFixture : public WorkspaceFixture {
public:
    explicit WindowFixture(const QByteArray &bytes, const QString &name = "draft.md");

    WindowFixture(const QString &folder, const Files &files);

    /// Ends the program without closing its windows, and starts it again.
    void relaunch(const QStringList &files = {});

    /// Those of the newest window.
    [[nodiscard]] MainWindow &window() const { return *windows->all().last(); }
    [[nodiscard]] const WindowParts &parts() const { return window().parts(); }
    [[nodiscard]] Editor &editor() const { return parts().editor; }
    [[nodiscard]] Document &document() const { return parts().book.document(); }
    [[nodiscard]] CardModel &cardModel() const { return parts().book.cardModel(); }
    [[nodiscard]] const QString &text() const { return document().text(); }

    /// A menu entry, by its object name.
    void trigger(const QString &name) const;

    /// Through the window system, so that shortcuts and the focus count.
    void press(const QKeySequence &keys) const;

    /// The first button on screen with this text; null if there is none.
    [[nodiscard]] QAbstractButton *button(const QString &title) const;
    void click(const QString &title) const;

    /// The texts of all labels on screen, or of those in the widget with this object name.
    [[nodiscard]] QString labels(const QString &within = {}) const;

    void addNotes(const QList<Note> &notes) const;
    /// Waits for a review that no earlier call has waited for.
    [[nodiscard]] bool reviewEnds() const;

    std::unique_ptr<Theme> theme;
    std::unique_ptr<WindowSet> windows;
};

} // namespace stet::test
