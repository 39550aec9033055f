#include "workspace/workspace.h"

#include "base/chainedjob.h"
#include "workspace/controllers/memorysettings.h"

#include <QDir>
#include <QFileInfo>

namespace stet {

Workspace::Workspace(Clock &clock, Home home)
    : m_clock(clock),
      m_home(std::move(home)),
      m_settings(m_home.settingsFile),
      m_store(m_home.dataFolder),
      m_activity(m_store, m_settings, clock),
      m_models(m_settings, clock, m_home),
      m_library(m_settings, QFileInfo(m_home.settingsFile).dir().filePath("advisors"))
{
    connect(&m_models, &ModelService::callRecorded, &m_activity, &ActivityLog::record);
    connect(&m_models, &ModelService::callRecorded, this,
            [this](const CallRecord &call) { calibrate(m_settings, call); });
    connect(&m_models, &ModelService::callDiscarded, &m_activity, &ActivityLog::markDiscarded);
}

Advisors Workspace::panel() const
{
    Advisors chosen;
    for (const QString &id : m_settings.get(panelSetting)) {
        if (const Advisor *advisor = findAdvisor(advisors(), id); advisor && !chosen.contains(*advisor))
            chosen.append(*advisor);
    }
    return chosen.isEmpty() ? *choosePanel(advisors(), panelSetting.fallback) : chosen.mid(0, largestPanel);
}

JobPtr<TrialResult> Workspace::tryModel(const ModelChoice &choice)
{
    JobPtr<TrialResult> trial =
        chain<ClientPtr, TrialResult>(m_models.clientFor(choice), [this, choice](const ClientPtr &client) {
            const QString runId = newId();
            m_activity.beginRun(runId);
            m_models.forgetAbilities(*client);
            return addContinuityTrial(startTrial(client, m_clock, runId, m_models.isLocal(choice)), client,
                                      runId);
        });
    return mapped<TrialResult, TrialResult>(
        std::move(trial), [this, choice](const Result<TrialResult> &result) {
            if (result) {
                m_models.setProofreading(choice, result->favoursCopyEdit() ? Proofreading::CopyEdit
                                                                           : Proofreading::Batch);
                m_models.setPassedContinuity(choice, result->continuity.passes());
            }
            return result;
        });
}

JobPtr<Embeddings> Workspace::tryEmbedding(const ModelChoice &choice)
{
    const EmbedRequest request{newId(), {tr("The tide went out at four.")}, Priority::Foreground};
    m_activity.beginRun(request.runId);
    return chain<ClientPtr, Embeddings>(
        m_models.clientFor(choice), [request](const ClientPtr &client) { return client->embed(request); });
}

Result<Book *> Workspace::open(const QString &path, const QString &root)
{
    if (Book *book = findOpen(path))
        return book;
    if (isBookPath(path)) {
        auto folder = openFolder(path, root);
        // A file that has an index's name and leads nowhere is only a file.
        if (QFileInfo(path).isDir() || (folder && !folder->state.files.isEmpty())) {
            if (!folder)
                return fail(folder.error());
            Book *book = findOpen(folder->state.contents.identity());
            return book ? book
                        : m_books.emplace_back(std::make_unique<Book>(*this, std::move(*folder))).get();
        }
    }
    return readTextFile(path).map(
        [&](DiskFile disk) { return &add(BookSource::identityOf(path), std::move(disk)); });
}

Book &Workspace::openConverted(const QString &path, const QString &text)
{
    return add(BookSource::identityOf(path), DiskFile{.content = {text}});
}

Book &Workspace::create(const QString &path)
{
    return add(path.isEmpty() ? path : BookSource::identityOf(path), std::nullopt);
}

void Workspace::close(Book &book)
{
    book.close();
    if (book.isForgottenOnClose()) {
        m_settings.setMember(recentFilesSetting, book.source().path(), false);
        m_store.purge();
        emit m_activity.changed();
    }
    std::erase_if(m_books, [&](const auto &each) { return each.get() == &book; });
}

Book *Workspace::findOpen(const QString &path) const
{
    const QString identity = BookSource::identityOf(path);
    const auto found =
        std::ranges::find_if(m_books, [&](const auto &each) { return each->source().covers(identity); });
    return found == m_books.end() ? nullptr : found->get();
}

QStringList Workspace::faults() const
{
    QStringList lines;
    for (const auto &book : m_books) {
        if (!book->folder())
            continue;
        if (const auto &problem = book->folder()->contents().indexProblem)
            lines.append(problem->fullText());
        for (const Error &fault : book->folder()->faults())
            lines.append(fault.fullText());
    }
    return lines;
}

void Workspace::recover()
{
    m_inheriting = m_store.run<QStringList>([&store = m_store](Database &database) {
        return journals::inherit(database, store.owner(),
                                 [&](const QString &owner) { return store.isRunning(owner); });
    });
    m_inheriting->onFinished(this,
                             [this](const Result<QStringList> &ids) { replay(ids.value_or(QStringList())); });
}

void Workspace::addRecentFile(const QString &path)
{
    constexpr qsizetype remembered = 10;
    QStringList recent = m_settings.get(recentFilesSetting);
    recent.removeAll(path);
    recent.prepend(path);
    m_settings.set(recentFilesSetting, recent.mid(0, remembered));
}

Book &Workspace::add(const QString &path, std::optional<DiskFile> disk)
{
    return *m_books.emplace_back(std::make_unique<Book>(*this, path, std::move(disk)));
}

/// Each in a transaction of its own, so that a damaged journal does not cost the others.
void Workspace::replay(const QStringList &journalIds)
{
    if (journalIds.isEmpty()) {
        emit recoveryFinished();
        return;
    }
    m_replaying = m_store.run<Recovered>([id = journalIds.first(), now = m_clock.now()](Database &database) {
        Recovered recovered = replayJournal(journals::load(database, id));
        if (!recovered.isUnsaved) {
            // The version that closing would have kept. The file may have been replaced since.
            snapshots::add(database, recovered.document, {.taken = now}, recovered.file.text);
            journals::remove(database, id);
        }
        return recovered;
    });
    m_replaying->onFinished(this, [this, rest = journalIds.sliced(1)](const Result<Recovered> &recovered) {
        if (recovered && recovered->isUnsaved)
            reopen(*recovered);
        replay(rest);
    });
}

void Workspace::reopen(const Recovered &recovered)
{
    // If its file has gone or cannot be read, the text comes back untitled rather than make or replace one.
    Book *book = recovered.path.isEmpty() ? nullptr : open(recovered.path).value_or(nullptr);
    if (book && book->folder() && !isBookText(recovered.file.text)) // A chapter that was being edited alone.
        book = readTextFile(recovered.path)
                   .map([&](DiskFile disk) { return &add(recovered.path, std::move(disk)); })
                   .value_or(nullptr);
    if (!book || (!book->folder() && isBookText(recovered.file.text)))
        book = &create();
    book->recover(recovered);
    emit bookRecovered(book);
}

} // namespace stet
