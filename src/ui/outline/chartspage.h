#pragma once

#include "workspace/analysis/liveoverview.h"

#include <QWidget>

class QLabel;

namespace stet {

class Editor;
class ChapterChart;

/// The pacing chart above the chart of who appears where, with the figures of the chapter under the mouse or
/// the caret.
class ChartsPage final : public QWidget {
    Q_OBJECT

public:
    ChartsPage(LiveOverview &overview, Editor &editor);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showOverview();
    void describe(qsizetype chapter);

    LiveOverview &m_overview;
    Editor &m_editor;
    ChapterChart *m_pacing;
    ChapterChart *m_presence;
    QLabel *m_title;
    QLabel *m_figures;
    QLabel *m_castRemark;
};

} // namespace stet
