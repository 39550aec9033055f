#include "workspace/book.h"

#include "base/signaljob.h"
#include "manuscript/joining.h"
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
    : Book(workspace, disk ? std::move(disk->content) : TextFile(), [&](Document &document) {
          return std::make_unique<SourceFile>(document, workspace.clock(), path,
                                              disk ? std::optional(disk->bytes) : std::nullopt);
      })
{
    connectLoneFile(*loneFile());
}

Book::Book(Workspace &workspace, OpenedFolder opened)
    : Book(workspace, std::move(opened.book), [&](Document &document) {
          return std::make_unique<BookFolder>(document, workspace.clock(), std::move(opened.state),
                                              [&store = workspace.store()] { return store.settle(); });
      })
{
    connect(folder(), &BookFolder::fileRenamed, &m_history, &History::followRename);
}

Book::Book(Workspace &workspace, TextFile content,
           const std::function<std::unique_ptr<BookSource>(Document &)> &makeSource)
    : m_workspace(workspace),
      m_document(std::move(content)),
      m_record(workspace.store(), workspace.clock()),
      m_source(makeSource(m_document)),
      m_checkSettings(workspace.settings(), m_record, workspace.dictionaries()),
      m_analysis(m_document, m_checkSettings, workspace.clock(), m_source->title(), m_source->syntax()),
      m_cardModel(m_document.notes()),
      m_journal(m_document, m_record, workspace.clock()),
      m_notePersistence(m_document, m_record, workspace.clock()),
      m_history(m_document, m_record, workspace.clock()),

      m_unidentifiedText(m_document.text())
{
    connectSource();
    workspace.settings().follow(autosaveSetting, this, [this](bool on) { m_source->setAutosave(on); });
    connect(&m_reviewController, &ReviewController::finished, this, [this](const ReviewResult &result) {
        if (!result.letter.points.isEmpty())
            m_record.setValue(properties::letter, result.letter.withTicksOf(letter()).toJson());
    });
    connect(&m_storedBrief, &StoredBrief::changed, this, [this] {
        m_document.notes().setProtectedTerms(m_storedBrief.brief().protectedTerms);
        m_checkSettings.setProtectedTerms(m_storedBrief.brief().protectedTerms);
    });
    connect(&m_document, &Document::edited, &m_cardModel, &CardModel::follow);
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
    m_isForgotten = m_source->isUntitled() || m_forgetsOnClose;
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
    m_record.identify(m_source->path(), *std::exchange(m_unidentifiedText, {}));
    m_notePersistence.load();
}

void Book::beginEditing()
{
    if (std::exchange(m_isBeingEdited, true))
        return;
    load();
    m_document.expectKeys();
    // In a long book one waits for the other, which on two cores leaves one for the first keys.
    if (m_notePersistence.isLoaded() || m_analysis.isComplete())
        m_analysis.refresh();
    else
        connect(&m_notePersistence, &NotePersistence::loaded, &m_analysis, &LiveAnalysis::refresh);
    m_history.take(Snapshot::Kind::Automatic);
    m_history.thin();
    m_source->startWatching();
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
    m_history.take(m_source->isModified() ? Snapshot::Kind::Mine : Snapshot::Kind::Automatic);
    if (BookFolder *files = folder()) {
        files->recover(recovered);
    } else {
        // A book whose folder has gone comes back as one text.
        TextFile content = recovered.file;
        content.apply(editsToJoin(content.text, {}));
        loneFile()->recover(content, recovered.fileHasChanged);
        if (m_source->hasConflict())
            m_journal.setSavedText({}); // Not theirs, or another crash would settle the conflict unasked.
    }
    m_journal.restart(recovered.journalId);
    m_wasRecovered = true;
    m_recoveredCaret = recovered.lastEditEnd;
    emit this->recovered();
}

QString Book::name() const
{
    if (folder())
        return m_source->title();
    return m_source->isUntitled() ? tr("Untitled") : QFileInfo(m_source->path()).fileName();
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

void Book::connectSource()
{
    const BookSource *source = m_source.get();
    connect(source, &BookSource::aboutToSave, this, [this] {
        load();
        m_journal.flush();
    });
    connect(source, &BookSource::synced, this, [this, last = text()](const QString &saved) mutable {
        m_journal.setSavedText(saved);
        m_record.write([saved, earlier = std::exchange(last, saved),
                        base = m_record.base()](Database &database, DocumentId id) {
            documents::setSavedText(database, id, saved);
            StoredFiles(base, saved).setSaved(database, {base, earlier});
        });
    });
    connect(source, &BookSource::aboutToReload, this, [this] {
        const bool losesWork = loneFile() && m_source->isModified(); // A folder's file has had its conflict.
        m_history.take(losesWork ? Snapshot::Kind::Mine : Snapshot::Kind::BeforeReload);
    });
    connect(source, &BookSource::conflictFound, this, [this](const BookSource::Conflict &conflict) {
        m_history.keepFile(conflict.file, conflict.theirs, Snapshot::Kind::Theirs);
        m_history.keepFile(conflict.file, conflict.mine, Snapshot::Kind::Mine);
    });
}

void Book::connectLoneFile(SourceFile &file)
{
    connect(&file, &SourceFile::pathChanged, this, [this](const QString &overwritten) {
        m_notePersistence.flush();
        m_record.moveTo(m_source->path(), overwritten);
        m_journal.restart();
        m_analysis.rename(m_source->title(), m_source->syntax());
    });
    connect(&file, &SourceFile::overwrote, this, [this](const QString &text) {
        if (m_isBeingEdited) // Otherwise this is an import, which keeps the text under a name of its own.
            m_history.keep(text, Snapshot::Kind::Named, tr("Before Save As replaced this file"));
    });
}

} // namespace stet
