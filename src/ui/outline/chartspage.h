#pragma once

#include "workspace/survey.h"

#include <QWidget>

class QLabel;

namespace stet {

class Editor;
class SceneChart;

/// The pacing chart above the chart of who appears where, with the figures of the scene under the mouse or
/// the caret.
class ChartsPage final : public QWidget {
    Q_OBJECT

public:
    ChartsPage(Survey &survey, Editor &editor);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showSurvey();
    void describe(qsizetype scene);

    Survey &m_survey;
    Editor &m_editor;
    SceneChart *m_pacing;
    SceneChart *m_presence;
    QLabel *m_title;
    QLabel *m_figures;
    QLabel *m_castRemark;
};

} // namespace stet
