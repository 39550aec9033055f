#pragma once

#include "manuscript/formatting.h"
#include "ui/editor/highlighter.h"
#include "ui/editor/proseview.h"
#include "ui/editor/textmirror.h"
#include "workspace/settings/settings.h"

namespace stet {

inline const Setting<QString> fontFamilySetting{"editor/font"};
inline const Setting<int> fontSizeSetting{"editor/size", 19};
inline const Setting<int> columnSetting{"editor/column", 70};
inline const Setting<bool> smartPunctuationSetting{"editor/smart-punctuation", false};
inline const Setting<bool> hiddenMarkupSetting{"editor/hide-markup", false}; ///< Turned on for a new writer.
inline const Setting<bool> indentsSetting{"editor/indents", false};
inline const Setting<bool> typewriterSetting{"editor/typewriter", false};

inline constexpr Range fontSizes{11, 48};
inline constexpr Range columnWidths{40, 140};

/// The manuscript, for reading and typing.
class Editor final : public ProseView {
    Q_OBJECT

public:
    Editor(Document &document, const LiveAnalysis &analysis, Settings &settings);

    /// These also put the caret where the text changed.
    void undoChange();
    void redoChange();

    void applyFormatting(const QString &title, const formatting::Change &change);
    void pastePlainText();
    /// As a drag does.
    void moveSelection(qsizetype to);

    /// Puts the caret here, and its line at the top of the view.
    void goTo(qsizetype position);

    /// Shows only the chapter at the caret. Going to another, other than by the keys, shows that instead.
    void setNarrowed(bool isNarrowed);
    [[nodiscard]] bool isNarrowed() const { return m_narrowed.has_value(); }

signals:
    /// By a key or the mouse, and without typing.
    void caretPlaced(qsizetype position);
    void filesDropped(const QStringList &paths);

    /// For adding entries that suit the text at `position`.
    void aboutToShowMenu(QMenu *menu, qsizetype position);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    [[nodiscard]] QMimeData *createMimeDataFromSelection() const override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData *source) const override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    void insertText(const QString &text);
    void applySettings();
    void replay(void (QUndoStack::*step)());
    void smartenPunctuation();
    void showMarkupAtCaret();
    void keepCaretInText();
    void narrowTo(qsizetype position);
    void showOnly(Range range);
    void holdViewStill(const Edits &edits);

    Document &m_document;
    const LiveAnalysis &m_analysis;
    Settings &m_settings;
    TextMirror m_mirror;
    Highlighter m_highlighter;
    QTextCursor m_top; ///< The start of the first block on screen, as it was last painted.
    std::optional<Range> m_narrowed;
    qsizetype m_lastCaret = 0;
    bool m_isHandlingKey = false;
    bool m_isSmart = false;
    bool m_isTypewriter = false;
};

/// The local files that a drag holds.
[[nodiscard]] QStringList filesIn(const QMimeData &data);

} // namespace stet
