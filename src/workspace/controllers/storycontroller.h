#pragma once

#include "document/edittrail.h"
#include "story/storyjob.h"
#include "workspace/models/modelservice.h"

namespace stet {

class Book;
class Workspace;

/// Keeps a book's story up to date with its text and with what is stored, and has it read when the writer
/// asks.
class StoryController final : public QObject {
    Q_OBJECT

public:
    StoryController(Workspace &workspace, Book &book);
    ~StoryController() override;

    /// Of the text as it was when typing last paused. Null until something has been read, or someone watches.
    [[nodiscard]] const StoryPtr &current() const { return m_story; }
    void setWatched(bool isWatched);

    /// What a model has said happens in this stretch of the text as it is now; empty if none has. A summary
    /// outlasts small edits.
    [[nodiscard]] QString summaryOf(Range range) const;

    [[nodiscard]] StoryEdits edits() const;
    void edit(const std::function<void(StoryEdits &)> &change);

    /// Of the text as it is now, from what is stored.
    [[nodiscard]] JobPtr<StoryPtr> load();

    enum class Sections { Unread, All };
    [[nodiscard]] JobPtr<SendPreview> preview(const ClientPtr &client, Sections which);
    /// A reading under way is cancelled. What it has read stays.
    void read(const ClientPtr &client, Sections which, const QString &runId = newId());
    void cancel();
    [[nodiscard]] bool isReading() const { return m_reading != nullptr; }

signals:
    /// current() and summaryOf() have something new.
    void changed();
    void runningChanged(bool running);
    void progressed(int section, int sections);
    void retrying(const stet::RetryWait &wait);
    void finished(const stet::StoryOutcome &outcome);
    /// Nothing was read.
    void failed(const stet::Error &error);

private:
    [[nodiscard]] JobPtr<StoryTask> plan(const ClientPtr &client, Sections which);
    void refresh();
    [[nodiscard]] JobPtr<StoryPtr> remake(const ResultCache::Entries &stored);
    void adopt(const StoryPtr &story);

    Workspace &m_workspace;
    Book &m_book;
    StoryPtr m_story;
    QList<Range> m_places; ///< Where its sections are now.
    ResultCache::Entries m_stored;
    QString m_storedKind; ///< Empty if they are to be loaded again.
    bool m_isWatched = false;
    bool m_isDue = false; ///< Something has changed since the refresh under way began.
    std::unique_ptr<EditTrail> m_trail;
    JobPtr<StoryPtr> m_refreshing;
    JobPtr<StoryOutcome> m_reading;
};

} // namespace stet
