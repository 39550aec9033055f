#pragma once

#include "workspace/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace stet {

class WaitLine;

/// In the model dialog: Try This Model, what came of it, and how the model's Proofreader is to read.
class TrialPanel final : public QWidget {
    Q_OBJECT

public:
    explicit TrialPanel(Workspace &workspace);

    /// Ends a trial of any other. A choice without a model has nothing to try.
    void setModel(const ModelChoice &choice);

private:
    void start();
    void showOutcome(const QString &verdict, const QString &role, const QStringList &scores = {});

    Workspace &m_workspace;
    ModelChoice m_choice;
    QComboBox *m_way;
    QPushButton *m_try;
    WaitLine *m_wait;
    QLabel *m_verdict;
    QLabel *m_scores;
    JobPtr<TrialResult> m_trial;
};

} // namespace stet
