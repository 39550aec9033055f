#include "workspace/controllers/storycontroller.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "workspace/workspace.h"

namespace stet {

StoryController::StoryController(Workspace &workspace, Book &book) : m_workspace(workspace), m_book(book)
{
    connect(&book.record(), &BookRecord::loaded, this, &StoryController::refresh);
    connect(&book.record(), &BookRecord::resultsSaved, this, [this](const QString &kind) {
        if (kind
            == storyCacheKind(
                m_book.analysis().current()->comments())) { // A review and a question read it too.
            m_storedKind.clear();
            refresh();
        }
    });
    // The overview spares a long book the cost of its cast after every few words.
    connect(&book.overview(), &LiveOverview::changed, this, &StoryController::refresh);
    connect(&book.analysis(), &LiveAnalysis::changed, this, [this] {
        if (m_isWatched)
            refresh();
    });
    connect(&book.document(), &Document::edited, this, [this](const Edits &edits) {
        const RangeMapper mapper(edits);
        for (Range &place : m_places)
            place = mapper.map(place);
    });
    refresh();
}

StoryController::~StoryController() = default;

void StoryController::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    if (isWatched)
        refresh();
}

QString StoryController::summaryOf(Range range) const
{
    std::optional<Range> then;
    for (qsizetype i = 0; i < m_places.size(); ++i) {
        if (const Range section = m_story->sections[i].range;
            !m_places[i].isEmpty() && m_places[i].overlaps(range))
            then = section.united(then.value_or(section));
    }
    return then ? m_story->summaryOf(*then) : QString();
}

StoryEdits StoryController::edits() const
{
    return StoryEdits::fromJson(m_book.record().value(properties::storyEdits));
}

void StoryController::edit(const std::function<void(StoryEdits &)> &change)
{
    StoryEdits changed = edits();
    change(changed);
    m_book.record().reportNextFailure();
    m_book.record().setValue(properties::storyEdits, changed.toJson());
    refresh();
}

JobPtr<StoryPtr> StoryController::load()
{
    m_book.load();
    return loadStory(m_book.analysis().current(), &m_book.record(), edits());
}

JobPtr<StoryTask> StoryController::plan(const ClientPtr &client, Sections which)
{
    return chain<StoryPtr, StoryTask>(load(), [client, which](const StoryPtr &story) {
        StoryTask task{story};
        for (qsizetype i = 0; i < story->sections.size(); ++i) {
            if (which == Sections::All || !story->sections[i].isRead)
                task.sections.append(i);
        }
        return chain<ModelInfo, StoryTask>(client->describe(), [task](const ModelInfo &model) {
            return ready<StoryTask>(StoryTask{task.story, task.sections, model});
        });
    });
}

JobPtr<SendPreview> StoryController::preview(const ClientPtr &client, Sections which)
{
    return chain<StoryTask, SendPreview>(plan(client, which),
                                         [choice = client->choice()](const StoryTask &task) {
                                             return inBackground<SendPreview>([=] {
                                                 SendPreview made = SendPreview::to(choice, task.model);
                                                 task.estimate(made);
                                                 return made;
                                             });
                                         });
}

void StoryController::read(const ClientPtr &client, Sections which, const QString &runId)
{
    cancel();
    m_workspace.activity().beginRun(runId, m_book.record());
    m_reading =
        chain<StoryTask, StoryOutcome>(plan(client, which), [this, client, runId](const StoryTask &task) {
            auto job = std::make_unique<StoryJob>(ModelContext{client, &m_book.record(), runId}, task);
            connect(job.get(), &StoryJob::progressed, this, &StoryController::progressed);
            connect(job.get(), &StoryJob::retrying, this, &StoryController::retrying);
            return job;
        });
    m_reading->onFinished(this, [this](const Result<StoryOutcome> &outcome) {
        cancel();
        if (!outcome || (outcome->read == 0 && outcome->trouble))
            emit failed(outcome ? *outcome->trouble : outcome.error());
        else
            emit finished(*outcome);
    });
    emit runningChanged(true);
}

void StoryController::cancel()
{
    if (std::exchange(m_reading, nullptr))
        emit runningChanged(false);
}

void StoryController::refresh()
{
    using Entries = ResultCache::Entries;
    m_isDue = m_refreshing != nullptr;
    if (m_isDue || !m_book.record().isLoaded())
        return;
    const QString kind = storyCacheKind(m_book.analysis().current()->comments());
    JobPtr<Entries> loading = std::exchange(m_storedKind, kind) != kind
                                  ? loadOrNothing(&m_book.record(), kind)
                                  : ready<Entries>(m_stored);
    m_refreshing =
        chain<Entries, StoryPtr>(std::move(loading), std::bind_front(&StoryController::remake, this));
    m_refreshing->onFinished(this, [this](const Result<StoryPtr> &story) {
        m_refreshing.reset();
        if (*story)
            adopt(*story);
        if (m_isDue)
            refresh();
    });
}

JobPtr<StoryPtr> StoryController::remake(const ResultCache::Entries &stored)
{
    m_stored = stored;
    if (stored.isEmpty() && !m_isWatched && !m_story)
        return ready<StoryPtr>();
    m_trail = std::make_unique<EditTrail>(m_book.document());
    return inBackground<StoryPtr>([analysis = m_book.analysis().current(), stored, own = edits()] {
        return makeStory(analysis, findStorySections(*analysis, stored), own);
    });
}

void StoryController::adopt(const StoryPtr &story)
{
    m_story = story;
    m_places.clear();
    for (const Section &section : story->sections)
        m_places.append(m_trail->map(section.range));
    m_trail.reset();
    emit changed();
}

} // namespace stet
