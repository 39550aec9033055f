#pragma once

#include "ui/editor/editor.h"
#include "workspace/workspace.h"

namespace stet {

/// The page as it would be after some edits, laid over the real one. It is an editor of its own on a copy of
/// what is on screen, so the document is never touched. It goes at the next key, click, scroll or edit.
class EditPreview final : public QWidget, private Decoration {
    Q_OBJECT

public:
    /// Brings the edits on screen and shows them. If these very edits are being shown, it ends that instead.
    static void toggle(Workspace &workspace, Book &book, ProseView &view, const Edits &edits);
    static void end(const ProseView &view);

    ~EditPreview() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    EditPreview(Workspace &workspace, Book &book, ProseView &view, Range shown, const Edits &edits);

    void paint(QPainter &painter, const ProseView &view, Range visible) const override;
    void dismiss();

    Edits m_edits;
    QList<Range> m_changed; ///< In the copy.
    Document m_copy;
    LiveAnalysis m_analysis;
    std::unique_ptr<Editor> m_page;
};

} // namespace stet
