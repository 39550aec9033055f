#pragma once

#include "workspace/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace stet {

class WaitLine;

/// In the model dialog: what the model can do, Try This Model, and how the model's Proofreader is to read.
class TrialPanel final : public QWidget {
    Q_OBJECT

public:
    explicit TrialPanel(Workspace &workspace);

    /// Ends a trial of any other. A choice without a model has nothing to try, and the server is asked about
    /// it only if it `isListed`.
    void setModel(const ModelChoice &choice, bool isListed);

private:
    void start();
    void describe();
    void showOutcome(const QString &verdict, const QString &role, const QStringList &scores = {});

    Workspace &m_workspace;
    ModelChoice m_choice;
    QComboBox *m_way;
    QPushButton *m_try;
    WaitLine *m_wait;
    QLabel *m_abilities;
    QLabel *m_verdict;
    QLabel *m_scores;
    JobPtr<TrialResult> m_trial;
    JobPtr<ModelInfo> m_description;
};

} // namespace stet
