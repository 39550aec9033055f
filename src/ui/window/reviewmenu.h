#pragma once

#include "ui/models/sendgate.h"

class QLabel;

namespace stet {

class PanelBar;
class Panes;

/// Starts reviews, and says how they went.
class ReviewMenu final : public QObject {
    Q_OBJECT

public:
    ReviewMenu(const WindowParts &parts, Panes &panes);

    /// The built-in checks on the whole text, whatever model is chosen.
    void runChecks();

private:
    enum class Scope { Selection, Chapter, Document };
    enum class Run { Usual, Afresh, More, UnderBrief, Letter };

    void addReviewCommands(Panes &panes);
    void addScopeCommands(QMenu &menu);
    void addDepthCommands(QMenu &menu);
    void review(Run run = Run::Usual);
    void showSuperseded(int count);
    void start(const std::shared_ptr<ModelClient> &client, Range scope);
    void onceOutlined(const std::function<void()> &proceed);
    void showResult(const ReviewResult &result);
    void showCoverage();
    void showFailure(const Error &error);
    [[nodiscard]] QList<Banner::Choice> remedies();
    [[nodiscard]] Range scopeRange() const;
    [[nodiscard]] ReviewPlan planFor(Range scope) const;
    [[nodiscard]] SendGate::Previewer previewer() const;

    const WindowParts &m_parts;
    SendGate m_gate{m_parts};
    ReviewController &m_reviewController;
    PanelBar *m_bar = nullptr;
    QLabel *m_coverage;
    QStringList m_coverageTexts; ///< For the text as it was reviewed, and for any other.
    Document::Version m_reviewedVersion = 0;
    ReviewProgress m_progress;
    JobPtr<void> m_outlining;
    Run m_run = Run::Usual;
    Scope m_scope = Scope::Chapter;
};

} // namespace stet
