#pragma once

#include "document/edittrail.h"
#include "review/review.h"
#include "workspace/models/modelservice.h"

namespace stet {

class Book;
class ReviewJob;
class Workspace;

inline const Setting<QString> depthSetting{"review/depth", "standard"};

/// Runs one review of a document at a time, and puts its notes on the text as it is when they arrive.
class ReviewController final : public QObject, private ReviewObserver {
    Q_OBJECT

public:
    ReviewController(Workspace &workspace, Book &book);
    ~ReviewController() override;

    /// The plan's manuscript must be the document's current text. A review under way is cancelled.
    void start(const ClientPtr &client, ReviewPlan plan);

    /// Stops the request at once. Notes that have arrived stay.
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_job != nullptr; }

    /// Where the last review's text now is.
    [[nodiscard]] Range lastScope() const { return m_scope; }

    /// The same, if it holds `range`.
    [[nodiscard]] std::optional<Range> lastScopeAround(Range range) const;

signals:
    void started();
    void runningChanged(bool running);
    void progressChanged(const stet::ReviewProgress &progress);
    void retryScheduled(const stet::RetryWait &wait);

    /// Its ranges are in the text that was reviewed. Notes that the writer has already refused are left out.
    void finished(const stet::ReviewResult &result);
    /// Of earlier reviews. They are now among the settled ones, from where they can be restored.
    void notesSuperseded(int count);
    void failed(const stet::Error &error);

private:
    void noteFound(const Note &note) override;
    void notesWithdrawn(const QStringList &noteIds) override;

    void sectionRead(Range section, const QStringList &advisorIds) override;
    void threadFound(const Thread &thread) override;
    void progressed(const ReviewProgress &progress) override;
    void retrying(const RetryWait &wait) override;

    [[nodiscard]] const WriterDecisions &decisions();
    [[nodiscard]] bool isWanted(const Note &note);
    void reconsider();
    void publish();
    void conclude(Result<ReviewResult> result);
    void publishThreads();
    void retireEarlierNotes(Range stretch, const QStringList &advisorIds);

    /// What belongs to the review under way.
    struct Run {
        explicit Run(const Document &document) : trail(document) {}

        EditTrail trail;
        std::optional<WriterDecisions> decisions; ///< Until the text or its notes next change.
        QList<Note> found;                        ///< Since a section was last read.
        QSet<QString> unwanted;
        bool isByModel = false;
        bool isFresh = false;
        int superseded = 0;
        QSet<QString> mergedIds; ///< Earlier notes that the review has brought again.
        QSet<QString>
            earlierIds; ///< Of the notes that were there before, until the review brings them again.
        QSet<QString> earlierThreadIds;

        QList<Note> arrivals; ///< Published together at the next turn of the event loop.
        QList<Thread> threads;
    };

    Workspace &m_workspace;
    Book &m_book;
    Document &m_document;
    Range m_scope;
    std::unique_ptr<Run> m_run;
    std::unique_ptr<ReviewJob> m_job;
};

} // namespace stet
