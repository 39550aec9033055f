#pragma once

#include <QCoreApplication>
#include <QHash>
#include <QMenuBar>

#include <functional>

namespace stet {

// clang-format off
/// The window's commands. Each action's object name is its id, with a small first letter.
struct Action {
    Q_GADGET

public:
    enum Id {
        New, NewBook, Open, OpenFolder, ConvertBook, Save, SaveAs, KeepVersion, Import, BringBack, BookDetails,
        Export, ExportLetter, Print, Close, Quit,
        Undo, Redo, Cut, Copy, Paste, PastePlain, SelectAll, Rewrite, Find, FindNext, FindPrevious, Replace,
        Preferences,
        Italic, Bold, Heading0, Heading1, Heading2, Heading3, SceneBreak,
        AddRow, RenameRow, RowSynopsis, RowStatus, MoveUp, MoveDown, MoveIn, MoveOut, SplitHere, MergeRow,
        LeaveOutRow, RemoveRow, OneChapter,
        Notes, Ask, Story, Charts, Repetitions, Brief, History, Statistics, Outline, SidePanel, NextPane, FocusMode, FullScreen,
        Larger, Smaller, UsualSize, HideMarkup, Indents, Typewriter, NextDocument,
        Review, ReviewAfresh, ReviewMore, ReviewUnderBrief, WriteLetter,
        RunChecks, CancelReview, ShowPrompt, Advisors, EditAdvisors, NextNote,
        PreviousNote, AcceptNote, StetNote, AcceptRepeats, StetRepeats, AcceptAll, PreviewNote,
        ReplyToNote, EditNote,
        AddComment, ProtectPassage, ProtectTerm, Letter,
        Synonyms, WordGoal, NewConversation, Interview, InsertOutline, ChooseModel, Offline, LiveSpelling, Checks,
        Activity, Forget,
        Guide, Shortcuts, About,
    };
    Q_ENUM(Id)
};

/// The stretches of the menus, between their separators, in order.
enum class MenuGroup {
    FileOpen, FileSave, FileExchange, FileClose,
    EditUndo, EditClipboard, EditRewrite, EditFind, EditPreferences,
    FormatEmphasis, FormatHeadings, FormatBreaks,
    BookRows, BookOrder, BookShape, BookFiles,
    ViewTabs, ViewPanes, ViewLook, ViewWindows,
    ReviewRun, ReviewTriage, ReviewWriter,
    ToolsWriting, ToolsModel, ToolsSpelling, ToolsActivity,
    Help,
};
// clang-format on

/// A window's menu bar. Features add to its groups, and reach each other's commands by their ids.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(stet::MainWindow)

public:
    explicit Menus(QMenuBar &bar);

    QAction *add(MenuGroup group, Action::Id id, const QString &text, const QKeySequence &shortcut,
                 QObject *context, const std::function<void()> &run);
    QMenu *addMenu(MenuGroup group, const QString &title);

    [[nodiscard]] QAction &action(Action::Id id) const { return *m_actions.value(id); }
    [[nodiscard]] QMenu &menuOf(MenuGroup group) const { return *m_groups[qsizetype(group)].menu; }

private:
    struct Place {
        QMenu *menu;
        QAction *end; ///< The separator after the group; null for a menu's last.
    };

    QList<Place> m_groups;
    QHash<Action::Id, QAction *> m_actions;
};

} // namespace stet
