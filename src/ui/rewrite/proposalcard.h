#pragma once

#include "ui/widgets/sidepage.h"
#include "workspace/controllers/rewritecontroller.h"

class QCheckBox;
class QLabel;
class QPushButton;

namespace stet {

/// What came of a rewrite: its route, its changes with what the guard found in them, and what was said of it.
class ProposalCard final : public CardFrame {
    Q_OBJECT

public:
    /// The rewriter has an outcome, and keeps it for as long as the card is shown.
    explicit ProposalCard(const RewriteController &controller);

    /// Enables Accept, or says why not, for the text and its protection as they now are.
    void checkAgain();

signals:
    void accepted(const stet::Edits &changes);
    void previewWanted(const stet::Edits &changes);
    void choiceChanged();
    void declined();
    void anotherWanted();

protected:
    bool event(QEvent *event) override;

private:
    void addEstimate(const rewrite::Outcome &outcome);
    void addVersions();
    void addProposal();
    void showVersion(int index);
    void addButtons(bool canAccept);
    [[nodiscard]] static QWidget *disclosure(const QString &title,
                                             const std::function<void(QVBoxLayout &)> &fill);
    void fillChanges(QVBoxLayout &rows);
    void showChosen();
    [[nodiscard]] Edits chosen() const;

    const RewriteController &m_controller;
    rewrite::Proposal m_proposal;
    QList<QCheckBox *> m_choices; ///< Empty until the writer looks at the changes one by one.
    QVBoxLayout *m_diff = nullptr;
    QVBoxLayout *m_changes = nullptr;
    QLabel *m_unweighed = nullptr;
    QLabel *m_additions = nullptr;
    QPushButton *m_preview = nullptr;
    QLabel *m_drifts = nullptr;
    QLabel *m_obstacle = nullptr;
    QPushButton *m_accept = nullptr;
    QPushButton *m_decline = nullptr;
};

} // namespace stet
