#include "ui/window/reviewmenu.h"

#include "ui/widgets/controls.h"
#include "ui/window/panelbar.h"
#include "ui/window/panes.h"
#include "workspace/controllers/reviewwording.h"

#include <QActionGroup>

namespace stet {

ReviewMenu::ReviewMenu(const WindowParts &parts, Panes &panes)
    : m_parts(parts),
      m_reviewController(parts.book.reviewController()),
      m_coverage(controls::label({}, "muted"))
{
    m_coverage->setObjectName("coverage");
    parts.status.addRight(m_coverage);
    addReviewCommands(panes);

    connect(&m_reviewController, &ReviewController::finished, this, &ReviewMenu::showResult);
    connect(&m_reviewController, &ReviewController::notesSuperseded, this, &ReviewMenu::showSuperseded);
    connect(&m_reviewController, &ReviewController::started, this, [this] {
        m_reviewedVersion = m_parts.book.document().version();
        m_coverageTexts.clear();
    });
    connect(&parts.book.document(), &Document::edited, this, &ReviewMenu::showCoverage);
    connect(&m_gate, &SendGate::failed, this, &ReviewMenu::showFailure);
    connect(&m_reviewController, &ReviewController::failed, this, &ReviewMenu::showFailure);
    connect(&m_reviewController, &ReviewController::progressChanged, this,
            [this](const ReviewProgress &progress) { m_progress = progress; });
}

void ReviewMenu::runChecks()
{
    m_run = Run::Usual;
    start(nullptr, wholeOf(m_parts.book.text()));
}

void ReviewMenu::addReviewCommands(Panes &panes)
{
    QAction *review = m_parts.menus.add(MenuGroup::ReviewRun, Action::Review, tr("&Review"), tr("Ctrl+R"),
                                        this, [this] { this->review(); });
    QAction *fresh = m_parts.menus.add(MenuGroup::ReviewRun, Action::ReviewAfresh, tr("Review Afres&h"),
                                       tr("Ctrl+Alt+Shift+R"), this, [this] { this->review(Run::Afresh); });
    QAction *more = m_parts.menus.add(MenuGroup::ReviewRun, Action::ReviewMore, tr("Ask for Mor&e"),
                                      tr("Ctrl+Alt+N"), this, [this] { this->review(Run::More); });
    more->setEnabled(false);
    connect(&m_reviewController, &ReviewController::finished, more,
            [more](const ReviewResult &result) { more->setEnabled(!result.withMore.isEmpty()); });
    QAction *underBrief =
        m_parts.menus.add(MenuGroup::ReviewRun, Action::ReviewUnderBrief, tr("Review Under the New Brief"),
                          tr("Ctrl+Alt+B"), this, [this] { this->review(Run::UnderBrief); });
    QAction *letter = m_parts.menus.add(MenuGroup::ReviewRun, Action::WriteLetter, tr("Review with a Letter"),
                                        tr("Ctrl+Alt+Shift+L"), this, [this] { this->review(Run::Letter); });
    QAction *checks = m_parts.menus.add(MenuGroup::ReviewRun, Action::RunChecks, tr("Run &Built-in Checks"),
                                        tr("Ctrl+Shift+R"), this, [this] { runChecks(); });
    QAction *cancel = m_parts.menus.add(MenuGroup::ReviewRun, Action::CancelReview, tr("&Cancel Review"),
                                        tr("Shift+Esc"), this, [this] { m_reviewController.cancel(); });
    m_parts.menus.add(MenuGroup::ReviewRun, Action::ShowPrompt, tr("Show What Will Be S&ent…"),
                      tr("Ctrl+Alt+R"), this, [this] {
                          m_run = Run::Usual;
                          onceOutlined([this] { m_gate.showPreview(previewer()); });
                      });
    cancel->setEnabled(false);
    connect(&m_reviewController, &ReviewController::runningChanged, this, [=, this](bool running) {
        for (QAction *start : {review, fresh, underBrief, letter, checks})
            start->setEnabled(!running);
        more->setEnabled(false);
        cancel->setEnabled(running);
        // Until a result says otherwise.
        const QString cancelled = m_progress.sections > 1
                                      ? tr("Cancelled after %1 of %2 sections; Review carries on from there")
                                            .arg(m_progress.section - 1)
                                            .arg(m_progress.sections)
                                      : tr("The review was cancelled");
        m_coverage->setText(running ? QString() : cancelled);
    });

    QMenu &scopes = *m_parts.menus.addMenu(MenuGroup::ReviewRun, tr("&What to Review"));
    m_bar = new PanelBar(m_parts.workspace, scopes, *review);
    panes.setTopBar(m_bar);
    addScopeCommands(scopes);
    addDepthCommands(scopes);
    m_parts.menus.add(MenuGroup::ReviewRun, Action::Advisors, tr("Choose Ad&visors…"), tr("Ctrl+Shift+A"),
                      this, [this] { m_bar->openAdvisorMenu(); });
    m_parts.menus.add(MenuGroup::ReviewRun, Action::EditAdvisors, tr("Ed&it Advisors…"), tr("Ctrl+Alt+E"),
                      this, [this] { m_bar->editAdvisors(); });
    if (const QList<Error> &broken = m_parts.workspace.library().problems(); !broken.isEmpty())
        m_parts.banners.post("advisors",
                             {.text = broken.first().fullText(),
                              .choices = {{tr("Edit Advisors…"), [this] { m_bar->editAdvisors(); }}}});
    connect(m_bar, &PanelBar::refused, this,
            [this](const Error &why) { m_parts.banners.post("review", {.text = why.message}); });
}

void ReviewMenu::addScopeCommands(QMenu &menu)
{
    auto *group = new QActionGroup(this);
    const QStringList titles{tr("Selection"), tr("This chapter"), tr("Whole document")};
    for (int i = 0; i < titles.size(); ++i) {
        QAction *action =
            group->addAction(controls::addEntry(menu, QString("scope%1").arg(i + 1), titles[i],
                                                tr("Alt+%1").arg(i + 1), this, [this, i, title = titles[i]] {
                                                    m_scope = Scope(i);
                                                    m_bar->setScopeTitle(title);
                                                }));
        action->setCheckable(true);
    }
    group->actions().at(int(m_scope))->trigger();
}

void ReviewMenu::addDepthCommands(QMenu &menu)
{
    Settings &settings = m_parts.workspace.settings();
    auto *group = new QActionGroup(this);
    const QStringList titles{tr("&Light: a few notes on a chapter"), tr("&Standard: four in 1,000 words"),
                             tr("&Thorough: ten in 1,000 words")};
    menu.addSeparator();
    menu.addAction(tr("Advice on style, from each advisor"))->setEnabled(false);
    for (int i = 0; i < titles.size(); ++i) {
        const QString name = depthNames[Depth(i)];
        QAction *action = group->addAction(
            controls::addEntry(menu, name + "Depth", titles[i], tr("Alt+%1").arg(i + 4), this,
                               [&settings, name] { settings.set(depthSetting, name); }));
        action->setCheckable(true);
        settings.follow(depthSetting, action,
                        [action, name](const QString &chosen) { action->setChecked(chosen == name); });
    }
}

void ReviewMenu::review(Run run)
{
    m_run = run;
    onceOutlined([this] {
        if (const Range scope = scopeRange(); scope.of(m_parts.book.text()).trimmed().isEmpty())
            start(nullptr, scope); // Says what to select.
        else
            m_gate.request(previewer(), [this](const ClientPtr &client) { start(client, scopeRange()); });
    });
}

/// The writer may have typed a heading a moment ago.
void ReviewMenu::onceOutlined(const std::function<void()> &proceed)
{
    m_outlining = m_parts.book.analysis().catchUp();
    m_outlining->onFinished(this, [proceed](const Result<void> &) { proceed(); });
}

void ReviewMenu::start(const std::shared_ptr<ModelClient> &client, Range scope)
{
    m_parts.banners.withdraw("review");
    if (scope.of(m_parts.book.text()).trimmed().isEmpty()) {
        const bool wantsSelection = m_scope == Scope::Selection && !m_parts.book.text().isEmpty();
        m_parts.banners.post(
            "review",
            {.tone = Banner::Tone::Info,
             .text = wantsSelection
                         ? tr("Select the words to review, or choose the chapter or the whole document.")
                         : tr("There is no text here to review yet.")});
        return;
    }
    m_parts.banners.withdraw("superseded");
    m_parts.banners.withdraw("brief");
    m_progress = {};
    m_reviewController.start(client, planFor(scope));
}

ReviewPlan ReviewMenu::planFor(Range scope) const
{
    ReviewPlan plan = m_parts.book.planReview(m_parts.workspace.panel(), scope);
    plan.expectsFollowUp = true;
    plan.caret = m_parts.editor.selection().start;
    plan.isFresh = m_run == Run::Afresh;
    plan.wantsMore = m_run == Run::More;
    plan.rereadsUnderBrief = m_run == Run::UnderBrief;
    plan.wantsLetter = m_run == Run::Letter;
    plan.writesLetter = scope == wholeOf(m_parts.book.text()); // One on a chapter would replace the book's.
    return plan;
}

SendGate::Previewer ReviewMenu::previewer() const
{
    return [this](const ClientPtr &client) { return previewReview(client, planFor(scopeRange())); };
}

void ReviewMenu::showResult(const ReviewResult &result)
{
    m_coverageTexts = {wording::coverage(result), wording::coverageOnceEdited(result)};
    showCoverage();
    if (const QStringList caveats = wording::caveats(result, m_parts.workspace.advisors());
        !caveats.isEmpty())
        m_parts.banners.post("review", {.text = caveats.join(u'\n'),
                                        .choices = result.isComplete ? QList<Banner::Choice>() : remedies()});

    if (const QString kept = wording::earlierBrief(result); !kept.isEmpty())
        m_parts.banners.post("brief",
                             {.tone = Banner::Tone::Info,
                              .text = kept,
                              .choices = {{tr("Read Them Again"), [this] { review(Run::UnderBrief); }}}});
    if (result.ruledOut > 0)
        m_parts.status.announce(
            tr("Left out %Ln note(s) on what you have settled or protected.", nullptr, result.ruledOut));
}

void ReviewMenu::showCoverage()
{
    if (!m_coverageTexts.isEmpty())
        m_coverage->setText(m_coverageTexts.at(int(m_parts.book.document().version() != m_reviewedVersion)));
}

void ReviewMenu::showSuperseded(int count)
{
    const auto show = [this] {
        m_parts.book.cardModel().setFilter({.shown = CardFilter::Shown::Settled});
        m_parts.menus.action(Action::Notes).trigger();
    };
    m_parts.banners.post(
        "superseded",
        {.tone = Banner::Tone::Info,
         .text = tr("%Ln earlier note(s) moved to the settled ones, from where you can restore them.",
                    nullptr, count),
         .choices = {{tr("Show Them"), show}}});
}

void ReviewMenu::showFailure(const Error &error)
{
    m_coverageTexts.clear();
    m_coverage->setText(tr("Nothing was read"));
    m_parts.banners.post("review",
                         {.tone = Banner::Tone::Error, .text = error.fullText(), .choices = remedies()});
}

QList<Banner::Choice> ReviewMenu::remedies()
{
    return {{tr("Try Again"),
             [this] { review(m_run == Run::Letter || m_run == Run::UnderBrief ? m_run : Run::Usual); }},
            {tr("Choose a Model…"), [this] { m_parts.menus.action(Action::ChooseModel).trigger(); }}};
}

Range ReviewMenu::scopeRange() const
{
    if (const Range last = m_reviewController.lastScope();
        (m_run == Run::More || m_run == Run::UnderBrief) && !last.isEmpty())
        return last;
    const QString &text = m_parts.book.text();
    if (m_run == Run::Letter)
        return wholeOf(text);
    if (m_scope == Scope::Selection)
        return m_parts.editor.selection();
    return m_scope == Scope::Document
               ? wholeOf(text)
               : m_parts.book.analysis().chapterMeantAt(m_parts.editor.selection().start);
}

} // namespace stet
