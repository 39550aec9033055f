#pragma once

#include "ui/models/sendgate.h"
#include "ui/widgets/sidepage.h"
#include "workspace/controllers/rewritecontroller.h"

class QLabel;

namespace stet {

class ProposalCard;
class RewriteForm;
class WaitLine;

/// Takes one selection from the writer's request to their decision.
class RewritePage final : public SidePage {
    Q_OBJECT

public:
    explicit RewritePage(const WindowParts &parts);

    /// Drops any rewrite that the page had.
    void begin(Range selection);

    /// Where the words at hand are now; nothing once the writer has decided.
    [[nodiscard]] std::optional<Range> range() const;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showForm(const QString &problem = {});
    void request(const QString &instruction);
    void start(const ClientPtr &client, const QString &instruction);
    void showOutcome();
    void accept(const Edits &changes);
    void end();
    void dropCard();
    void checkCard();

    const WindowParts &m_parts;
    SendGate m_gate{m_parts};
    RewriteController &m_controller = m_parts.book.rewriteController();
    int m_selections = 0; ///< Tells a consent that comes late from one for the selection at hand.

    QLabel *m_passage;
    QLabel *m_request;
    QLabel *m_problem;
    RewriteForm *m_form;
    WaitLine *m_wait;
    ProposalCard *m_card = nullptr;
};

} // namespace stet
