#include "workspace/book.h"

#include "base/signaljob.h"
#include "store/calls.h"
#include "workspace/controllers/askcontroller.h"
#include "workspace/controllers/interviewcontroller.h"
#include "workspace/controllers/replycontroller.h"
#include "workspace/controllers/rewritecontroller.h"
#include "workspace/controllers/storycontroller.h"
#include "workspace/workspace.h"

#include <QFileInfo>

namespace stet {

Book::Book(Workspace &workspace, const QString &path, std::optional<DiskFile> disk)
    : m_workspace(workspace),
      m_document(disk ? std::move(disk->content) : TextFile()),
      m_record(workspace.store(), workspace.clock()),
      m_file(m_document, workspace.clock(), path, disk ? std::optional(disk->bytes) : std::nullopt),
      m_checkSettings(workspace.settings(), m_record, workspace.dictionaries()),
      m_analysis(m_document, m_checkSettings, workspace.clock(), path),
      m_cardModel(m_document.notes()),
      m_journal(m_document, m_record, workspace.clock()),
      m_notePersistence(m_document, m_record, workspace.clock()),
      m_history(m_document, m_record, workspace.clock()),

      m_unidentifiedText(m_document.text())
{
    connectFile();
    connect(&m_reviewController, &ReviewController::finished, this, [this](const ReviewResult &result) {
        if (!result.letter.points.isEmpty())
            m_record.setValue(properties::letter, result.letter.withTicksOf(letter()).toJson());
    });
    connect(&m_storedBrief, &StoredBrief::changed, this, [this] {
        m_document.notes().setProtectedTerms(m_storedBrief.brief().protectedTerms);
        m_checkSettings.setProtectedTerms(m_storedBrief.brief().protectedTerms);
    });
    connect(&m_history, &History::restored, &m_notePersistence, &NotePersistence::load);
    // The journal cannot wait for anyone to call load().
    connect(&m_document, &Document::edited, this, &Book::load, Qt::SingleShotConnection);
}

Book::~Book()
{
    stopControllers();
    if (m_isForgotten)
        return;
    m_notePersistence.storeAll();
    m_record.retry();
}

void Book::close()
{
    stopControllers();
    m_journal.discard();
    m_isForgotten = m_file.isUntitled() || m_forgetsOnClose;
    if (m_forgetsOnClose) {
        load();
        m_record.write(calls::removeRuns);
    }
    if (m_unidentifiedText)
        return;
    if (m_isForgotten)
        m_record.write(documents::remove);
    else if (m_isBeingEdited)
        m_history.take(Snapshot::Kind::Automatic); // Also of changes that the writer chose not to save.
}

JobPtr<Book *> Book::whenLoaded()
{
    load();
    if (m_notePersistence.isLoaded())
        return ready<Book *>(this);
    return mapped<void, Book *>(std::make_unique<SignalJob>(&m_notePersistence, &NotePersistence::loaded),
                                [this](const Result<void> &) { return this; });
}

void Book::load()
{
    if (!m_unidentifiedText)
        return;
    m_record.identify(m_file.path(), *std::exchange(m_unidentifiedText, {}));
    m_notePersistence.load();
}

void Book::beginEditing()
{
    if (std::exchange(m_isBeingEdited, true))
        return;
    load();
    m_analysis.refresh();
    m_history.take(Snapshot::Kind::Automatic);
    m_history.thin();
    m_file.startWatching();
    m_notePersistence.startWatching();
}

void Book::recover(const Recovered &recovered)
{
    if (recovered.path.isEmpty() && m_unidentifiedText) {
        m_unidentifiedText.reset();
        m_record.resume(recovered.document);
        m_notePersistence.load();
    }
    load();
    m_history.take(m_file.isModified() ? Snapshot::Kind::Mine : Snapshot::Kind::Automatic);
    m_file.recover(recovered.file, recovered.fileHasChanged);
    if (m_file.theirs())
        m_journal.setSavedText({}); // Not theirs, or another crash would settle the conflict unasked.
    m_journal.restart(recovered.journalId);
    m_wasRecovered = true;
    m_recoveredCaret = recovered.lastEditEnd;
    emit this->recovered();
}

QString Book::name() const
{
    return m_file.isUntitled() ? tr("Untitled") : QFileInfo(m_file.path()).fileName();
}

Letter Book::letter() const
{
    return Letter::fromJson(m_record.value(properties::letter));
}

ReviewPlan Book::planReview(Advisors advisors, Range scope)
{
    load();
    const ModelService &models = m_workspace.models();
    ReviewPlan plan{
        .analysis = m_analysis.current(),
        .scope = scope,
        .advisors = std::move(advisors),
        .depth = depthNames.parse(m_workspace.settings().get(depthSetting)).value_or(Depth::Standard),
        .copyEdits = models.proofreadingOf(models.choice().value_or(ModelChoice())) == Proofreading::CopyEdit,
        .checks = m_checkSettings.options(),
        .brief = m_storedBrief.brief(),
        .protectedPassages = protection().passages,
        .decisions = WriterDecisions(m_document.notes()),
        .mutedKinds = m_mutedKinds.all(),
        .writesLetter = true,
        .cache = &m_record,
        .storyEdits = StoryEdits::fromJson(m_record.value(properties::storyEdits)),
        .continuityTrust = models.continuityTrustOf(models.choice().value_or(ModelChoice()))};
    for (const TrackedNote &tracked : m_document.notes().all()) {
        if (tracked.note.source == Source::Person)
            continue;
        if (tracked.note.state == NoteState::Dismissed)
            plan.refused.append(tracked.note);
        else if (tracked.note.state == NoteState::Open && !tracked.isStale)
            plan.openNotes.append(tracked.note);
    }
    return plan;
}

Acceptance Book::acceptAllShown()
{
    const QString before = m_document.text();
    const Acceptance outcome = acceptNotes(m_document, m_cardModel.shownNoteIds());
    if (outcome.accepted > 0)
        m_history.keep(before, Snapshot::Kind::BeforeBulkEdit);
    return outcome;
}

void Book::changeInBulk(const QString &title, const Edits &edits)
{
    if (edits.isEmpty())
        return;
    m_history.take(Snapshot::Kind::BeforeBulkEdit);
    m_document.change(title, edits);
}

template<typename Controller>
Controller &Book::controller(std::unique_ptr<Controller> &held)
{
    if (!held)
        held = std::make_unique<Controller>(m_workspace, *this);
    return *held;
}

ReplyController &Book::replyController()
{
    return controller(m_replyController);
}

AskController &Book::askController()
{
    return controller(m_askController);
}

RewriteController &Book::rewriteController()
{
    return controller(m_rewriteController);
}

InterviewController &Book::interviewController()
{
    return controller(m_interviewController);
}

StoryController &Book::story()
{
    return controller(m_storyController);
}

/// Their calls end while there is still a record to keep them under.
void Book::stopControllers()
{
    m_reviewController.cancel();
    m_replyController.reset();
    m_askController.reset();
    m_rewriteController.reset();
    m_interviewController.reset();
    if (m_storyController)
        m_storyController->cancel();
}

void Book::connectFile()
{
    connect(&m_file, &SourceFile::aboutToSave, this, [this] {
        load();
        m_journal.flush();
    });
    connect(&m_file, &SourceFile::synced, this, [this](const QString &text) {
        m_journal.setSavedText(text);
        m_record.write(
            [text](Database &database, DocumentId id) { documents::setSavedText(database, id, text); });
    });
    connect(&m_file, &SourceFile::pathChanged, this, [this](const QString &overwritten) {
        m_notePersistence.flush();
        m_record.moveTo(m_file.path(), overwritten);
        m_journal.restart();
        m_analysis.setPath(m_file.path());
    });
    connect(&m_file, &SourceFile::overwrote, this, [this](const QString &text) {
        if (m_isBeingEdited) // Otherwise this is an import, which keeps the text under a name of its own.
            m_history.keep(text, Snapshot::Kind::Named, tr("Before Save As replaced this file"));
    });
    connect(&m_file, &SourceFile::aboutToReload, this, [this] {
        m_history.take(m_file.isModified() ? Snapshot::Kind::Mine : Snapshot::Kind::BeforeReload);
    });
    connect(&m_file, &SourceFile::conflictFound, this, [this] {
        m_history.keep(m_file.theirs()->content.text, Snapshot::Kind::Theirs);
        m_history.take(Snapshot::Kind::Mine);
    });
}

} // namespace stet
