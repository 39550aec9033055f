#pragma once

#include "document/folder/bookfolder.h"
#include "document/history.h"
#include "document/journal.h"
#include "document/notes/cardmodel.h"
#include "document/notes/notecommands.h"
#include "document/notes/notepersistence.h"
#include "document/sourcefile.h"

#include "manuscript/letter.h"
#include "workspace/analysis/liveoverview.h"

#include "document/notes/mutedkinds.h"
#include "workspace/controllers/reviewcontroller.h"
#include "workspace/storedbrief.h"

namespace stet {

class AskController;
class InterviewController;
class ReplyController;
class RewriteController;
class StoryController;
class Workspace;

/// A document with everything that serves it, and the controller of each feature that works on it.
class Book final : public QObject {
    Q_OBJECT

public:
    /// Without `disk` the document is empty: untitled, or a file that is yet to be made.
    Book(Workspace &workspace, const QString &path, std::optional<DiskFile> disk);
    Book(Workspace &workspace, OpenedFolder opened);
    ~Book() override;

    /// Finishes once it has its stored notes, brief and other values.
    [[nodiscard]] JobPtr<Book *> whenLoaded();

    /// Finds the document in the store and loads its notes. The constructor leaves the store alone, so that
    /// a window can be on screen first. Calls after the first do nothing.
    void load();

    /// Also load()s, then starts what only an editor needs: the outline, the history, the watch on the file.
    void beginEditing();

    /// The writer is done with it, saved or not. A document destroyed without this is recovered next time.
    void close();

    /// Has close() delete all that the store holds on the document.
    void setForgottenOnClose(bool forgets) { m_forgetsOnClose = forgets; }
    [[nodiscard]] bool isForgottenOnClose() const { return m_forgetsOnClose; }

    /// Puts in text from a journal. An untitled document also takes over the notes that went with it.
    void recover(const Recovered &recovered);
    [[nodiscard]] bool wasRecovered() const { return m_wasRecovered; }

    /// Where the writer was typing, if it was recovered and the journal knew.
    [[nodiscard]] std::optional<qsizetype> recoveredCaret() const { return m_recoveredCaret; }

    /// The file's name, a folder's title, or "Untitled".
    [[nodiscard]] QString name() const;

    [[nodiscard]] Protection protection() const { return m_document.notes().protection(); }

    /// From the last review that wrote one; without points if there is none.
    [[nodiscard]] Letter letter() const;

    /// With the brief, the writer's decisions and the stored results, so only once the notes have loaded.
    [[nodiscard]] ReviewPlan planReview(Advisors advisors, Range scope);

    /// Accepts every note that the card model shows, after taking a snapshot.
    Acceptance acceptAllShown();

    /// One undo step of many edits, after taking a snapshot.
    void changeInBulk(const QString &title, const Edits &edits);

    [[nodiscard]] const QString &text() const { return m_document.text(); }
    [[nodiscard]] NoteTable &notes() { return m_document.notes(); }
    [[nodiscard]] Document &document() { return m_document; }
    [[nodiscard]] BookSource &source() { return *m_source; }
    /// The source is one of these two, and the other is null.
    [[nodiscard]] SourceFile *loneFile() const { return qobject_cast<SourceFile *>(m_source.get()); }
    [[nodiscard]] BookFolder *folder() const { return qobject_cast<BookFolder *>(m_source.get()); }
    [[nodiscard]] BookRecord &record() { return m_record; }
    [[nodiscard]] LiveAnalysis &analysis() { return m_analysis; }
    [[nodiscard]] CardModel &cardModel() { return m_cardModel; }
    [[nodiscard]] NotePersistence &notePersistence() { return m_notePersistence; }
    [[nodiscard]] MutedKinds &mutedKinds() { return m_mutedKinds; }
    [[nodiscard]] History &history() { return m_history; }
    [[nodiscard]] CheckSettings &checkSettings() { return m_checkSettings; }
    [[nodiscard]] LiveOverview &overview() { return m_overview; }
    [[nodiscard]] StoredBrief &storedBrief() { return m_storedBrief; }

    [[nodiscard]] ReviewController &reviewController() { return m_reviewController; }
    [[nodiscard]] ReplyController &replyController();
    [[nodiscard]] AskController &askController();
    [[nodiscard]] RewriteController &rewriteController();
    [[nodiscard]] InterviewController &interviewController();
    [[nodiscard]] StoryController &story();

signals:
    void recovered();

private:
    Book(Workspace &workspace, TextFile content,
         const std::function<std::unique_ptr<BookSource>(Document &)> &makeSource);

    void connectSource();
    void connectLoneFile(SourceFile &file);
    void stopControllers();

    /// Makes it when it is first wanted, since some read the store as they start.
    template<typename Controller>
    Controller &controller(std::unique_ptr<Controller> &held);

    Workspace &m_workspace;

    Document m_document;
    BookRecord m_record;
    std::unique_ptr<BookSource> m_source;
    CheckSettings m_checkSettings;
    LiveAnalysis m_analysis;
    CardModel m_cardModel;
    Journal m_journal;
    NotePersistence m_notePersistence;
    History m_history;

    LiveOverview m_overview{m_document, m_analysis, m_checkSettings};
    StoredBrief m_storedBrief{m_record};
    MutedKinds m_mutedKinds{m_document, m_record};

    ReviewController m_reviewController{m_workspace, *this};
    std::unique_ptr<ReplyController> m_replyController;
    std::unique_ptr<AskController> m_askController;
    std::unique_ptr<RewriteController> m_rewriteController;
    std::unique_ptr<InterviewController> m_interviewController;
    std::unique_ptr<StoryController> m_storyController;
    std::optional<QString> m_unidentifiedText; ///< As it was opened, until load().
    std::optional<qsizetype> m_recoveredCaret;
    bool m_isBeingEdited = false;
    bool m_wasRecovered = false;
    bool m_forgetsOnClose = false;
    bool m_isForgotten = false;
};

} // namespace stet
