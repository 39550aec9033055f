#pragma once

#include "ui/window/windowparts.h"

class QSplitter;

namespace stet {

class OutlinePanel;

inline const Setting<bool> outlineShownSetting{"view/outline", true};
inline const Setting<bool> sidePanelShownSetting{"view/side-panel", true};

/// Lays out a window: outline, manuscript and side panel. The panels give way before the text is narrow.
class Panes final : public QWidget {
    Q_OBJECT

public:
    explicit Panes(const WindowParts &parts);

    void setTopBar(QWidget *bar);
    void addBelowText(QWidget *widget);
    /// Puts it to the right of the manuscript. The panels give way to it as they do to that.
    void addBesideText(QWidget *widget);
    [[nodiscard]] OutlinePanel &outline() const { return *m_outline; }
    void showOutline();

    /// Shows or hides a panel. One that is asked for is shown even if the window is too narrow.
    void toggleOutline();
    void toggleSidePanel();

    /// Only the text, wrapped exactly as it was.
    void setFocusMode(bool on);

    /// Moves the keyboard to the next of text, side panel and outline.
    void focusNextPane();

signals:
    void focusModeChanged(bool on);

    /// Escape was pressed, and nothing else wanted it.
    void escaped();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void request(QWidget &panel, const Setting<bool> &setting, bool shown);
    void fit();

    const WindowParts &m_parts;
    QVBoxLayout *m_rows;
    QVBoxLayout *m_textRows;
    QSplitter *m_splitter;
    QSplitter *m_texts;
    OutlinePanel *m_outline;
    QWidget *m_topBar = nullptr;
    const QWidget *m_insisted = nullptr;
    bool m_isFocusMode = false;
};

} // namespace stet
