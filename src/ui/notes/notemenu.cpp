#include "ui/notes/notemenu.h"

#include "review/notekinds.h"
#include "ui/editor/marks.h"
#include "ui/notes/notespanel.h"
#include "ui/widgets/controls.h"
#include "workspace/controllers/reviewwording.h"

#include <QMenu>

namespace stet {

NoteMenu::NoteMenu(const WindowParts &parts)
    : m_parts(parts),
      m_actions(*new NoteActions(parts.workspace, parts.book, parts.editor)),
      m_notes(new NotesPanel(m_actions, parts.book.reviewController(), parts.workspace.clock())),
      m_tab(parts.side.addTab(tr("Notes"), [this] { return m_notes; }))
{
    CardModel &cardModel = parts.book.cardModel();
    new Marks(parts.editor, cardModel, parts.workspace.advisors());
    addTriageCommands();
    addFilterCommands();
    addWriterCommands();
    parts.menus.add(MenuGroup::ViewTabs, Action::Notes, tr("&Notes"), tr("Ctrl+Shift+N"), this,
                    [this] { m_parts.side.reveal(m_tab).setFocus(); });
    const auto offerLetter = [this] { m_notes->setHasLetter(!m_parts.book.letter().points.isEmpty()); };
    offerLetter();
    ReviewController &reviewController = parts.book.reviewController();
    connect(&parts.book.record(), &BookRecord::loaded, this, offerLetter);
    connect(&reviewController, &ReviewController::finished, this, offerLetter);
    connect(&reviewController, &ReviewController::finished, this, &NoteMenu::openFirstCard);
    connect(&reviewController, &ReviewController::started, this, [this] {
        const QWidget *focused = m_parts.window.focusWidget();
        m_parts.side.reveal(m_tab);
        if (m_parts.window.focusWidget() != focused) // It was on another tab.
            m_parts.editor.setFocus();
    });
    connect(&reviewController, &ReviewController::started, this, [this] { m_notes->offerMore({}); });
    connect(&reviewController, &ReviewController::finished, this, [this](const ReviewResult &result) {
        m_notes->offerMore(wording::allowanceUsed(result, m_parts.workspace.advisors()));
    });
    connect(m_notes, &NotesPanel::moreWanted, &parts.menus.action(Action::ReviewMore), &QAction::trigger);
    connect(&m_actions, &NoteActions::mutingWorthOffering, this, &NoteMenu::offerMuting);
    connect(m_notes, &NotesPanel::letterWanted, this,
            [this] { m_parts.menus.action(Action::Letter).trigger(); });
    connect(&m_actions, &NoteActions::announced, &parts.status, &StatusLine::announce);
    connect(&m_actions, &NoteActions::replied, this, &NoteMenu::askAdvisors);
    connect(&m_gate, &SendGate::failed, this, &NoteMenu::showUnanswered);
    connect(&m_actions.replyController(), &ReplyController::failed, this,
            [this](const QString &threadId, const Error &error) {
                m_askedThread = threadId;
                showUnanswered(error);
            });
    connect(&parts.editor, &Editor::caretPlaced, this, [&cardModel](qsizetype position) {
        if (const QString id = cardModel.noteAt(position); !id.isEmpty())
            cardModel.activate(id);
    });
}

void NoteMenu::addTriageCommands()
{
    const auto stepping = [this](int direction) {
        return [this, direction] {
            m_parts.side.reveal(m_tab);
            m_actions.step(direction);
        };
    };
    m_parts.menus.add(MenuGroup::ReviewTriage, Action::NextNote, tr("&Next Note"), {}, this, stepping(1))
        ->setShortcuts({tr("Alt+Down"), tr("F8")});
    m_parts.menus
        .add(MenuGroup::ReviewTriage, Action::PreviousNote, tr("&Previous Note"), {}, this, stepping(-1))
        ->setShortcuts({tr("Alt+Up"), tr("Shift+F8")});
    m_parts.menus
        .add(MenuGroup::ReviewTriage, Action::AcceptNote, tr("&Accept, or Mark as Done"), {}, this,
             onShownNote(&NoteActions::approveActive))
        ->setShortcuts({tr("Ctrl+Return"), tr("Ctrl+Enter")});
    m_parts.menus.add(MenuGroup::ReviewTriage, Action::StetNote, tr("&Stet: Keep My Words"), tr("Ctrl+."),
                      this, onShownNote(&NoteActions::dismissActive));
    m_parts.menus.add(MenuGroup::ReviewTriage, Action::AcceptRepeats, tr("Accept with Its Repeats"),
                      tr("Ctrl+Alt+Return"), this, onShownNote(&NoteActions::approveRepeats));
    m_parts.menus.add(MenuGroup::ReviewTriage, Action::StetRepeats, tr("Stet with Its Repeats"),
                      tr("Ctrl+Alt+."), this, onShownNote(&NoteActions::dismissRepeats));
    m_parts.menus.add(MenuGroup::ReviewTriage, Action::PreviewNote, tr("Preview on the Page"), tr("F5"), this,
                      onShownNote(&NoteActions::previewActive));
    m_parts.menus.add(MenuGroup::ReviewTriage, Action::AcceptAll, tr("Accept A&ll Shown"),
                      tr("Ctrl+Shift+Return"), this, onShownNote(&NoteActions::acceptAllShown));
}

void NoteMenu::addFilterCommands()
{
    QMenu &menu = *m_parts.menus.addMenu(MenuGroup::ReviewTriage, tr("Which Notes to Sho&w"));
    const auto add = [&](const QString &name, const QString &text, const QKeySequence &keys,
                         const std::function<void()> &run) {
        controls::addEntry(menu, name, text, keys, this, [this, run] {
            m_parts.side.reveal(m_tab);
            run();
        });
    };
    add("filterNotes", tr("&Filter Notes…"), tr("Ctrl+L"), [this] { m_notes->openFilterMenu(); });
    add("searchNotes", tr("&Search Notes…"), tr("Ctrl+Alt+S"), [this] { m_notes->openSearch(); });
    add("chapterNotes", tr("&This Chapter Only"), tr("Alt+0"), [this] { m_notes->toggleThisChapter(); });
    add("dismissedNotes", tr("Show Dis&missed Notes"), tr("Ctrl+Alt+D"), [this] {
        using enum CardFilter::Shown;
        m_actions.cardModel().setFilter(
            {.shown = m_actions.cardModel().filter().shown == Dismissed ? Open : Dismissed});
    });
}

void NoteMenu::addWriterCommands()
{
    m_parts.menus.add(MenuGroup::ReviewWriter, Action::ReplyToNote, tr("Repl&y to Note"), tr("Ctrl+J"), this,
                      onShownNote(&NoteActions::replyToActive));
    m_parts.menus.add(MenuGroup::ReviewWriter, Action::EditNote, tr("E&dit Suggestion"), tr("F2"), this,
                      onShownNote(&NoteActions::editActive));
    const QList<QAction *> onText{m_parts.menus.add(MenuGroup::ReviewWriter, Action::AddComment,
                                                    tr("Add C&omment"), tr("Ctrl+Alt+M"), this,
                                                    [this] {
                                                        m_parts.side.reveal(m_tab);
                                                        m_actions.commentOnSelection();
                                                    }),
                                  m_parts.menus.add(MenuGroup::ReviewWriter, Action::ProtectPassage,
                                                    tr("Protect or Unprotect Passa&ge"), tr("Ctrl+Alt+P"),
                                                    this, [this] { m_actions.toggleProtection(); }),
                                  m_parts.menus.add(MenuGroup::ReviewWriter, Action::ProtectTerm,
                                                    tr("Protect or &Unprotect Term"), tr("Ctrl+Alt+Shift+P"),
                                                    this, [this] { m_actions.toggleProtectedTerm(); })};
    connect(&m_parts.editor, &Editor::aboutToShowMenu, this, [this, onText](QMenu *context) {
        if (!m_parts.editor.selection().isEmpty())
            context->addActions(onText);
    });
}

void NoteMenu::askAdvisors(const QString &threadId)
{
    m_parts.banners.withdraw("reply");
    if (!m_actions.replyController().writerReplyIn(threadId))
        return; // Only people have spoken there.
    m_askedThread = threadId;
    m_gate.request(
        [this, threadId](const ClientPtr &client) -> JobPtr<SendPreview> {
            if (const auto writerReply = m_actions.replyController().writerReplyIn(threadId))
                return previewAnswer(client, *writerReply);
            return ready<SendPreview>();
        },
        [this, threadId](const ClientPtr &client) {
            if (client)
                m_actions.replyController().ask(client, threadId);
            else
                m_parts.status.announce(tr("Your reply is kept. The advisors need a model to answer it."));
        });
}

void NoteMenu::showUnanswered(const Error &error)
{
    m_parts.banners.withdraw("reply"); // The same words may now be about another thread.
    m_parts.banners.post(
        "reply", {.tone = Banner::Tone::Error,
                  .text = tr("Your reply is kept, but it was not answered. %1").arg(error.fullText()),
                  .choices = {{tr("Try Again"), [this, thread = m_askedThread] { askAdvisors(thread); }}}});
}

void NoteMenu::offerMuting(const QString &kind)
{
    const auto deciding = [this, kind](bool mutes) {
        return [this, kind, mutes] {
            MutedKinds &muted = m_parts.book.mutedKinds();
            mutes ? muted.mute(kind) : muted.keep(kind);
            m_parts.banners.withdraw("muting");
        };
    };
    m_parts.banners.post(
        "muting",
        {.tone = Banner::Tone::Info,
         .text =
             tr("You have refused several notes on “%1”. Should the advisors stop raising that in this book?")
                 .arg(kindName(kind)),
         .choices = {{tr("Stop Raising It"), deciding(true)}, {tr("Keep Raising It"), deciding(false)}}});
}

/// The first discussion on screen, or else the first note there.
void NoteMenu::openFirstCard()
{
    CardModel &cardModel = m_actions.cardModel();
    const auto onScreen = cardModel.liveCardsIn(m_parts.editor.rangeIn(m_parts.editor.viewport()->rect()));
    const auto discussion = std::ranges::find_if(
        onScreen, [&](qsizetype card) { return !cardModel.cards()[card].replies.isEmpty(); });
    if (!cardModel.activeNote() && !onScreen.empty())
        cardModel.activate(
            cardModel.cards()[discussion != onScreen.end() ? *discussion : onScreen.front()].noteIds.first());
}

std::function<void()> NoteMenu::onShownNote(void (NoteActions::*act)())
{
    return [this, act] {
        if (m_notes->isVisible())
            std::invoke(act, m_actions); // g++ 12 miscompiles .* on a captured pointer under the sanitizers.
        else
            m_parts.side.reveal(m_tab);
    };
}

} // namespace stet
