#pragma once

#include "review/requests.h"
#include "review/sources/panelreplyjob.h"

#include <list>

namespace stet {

struct SectionResult {
    QList<Note> notes;
    QList<Thread> threads;
    QMap<QString, AdvisorStatus> statuses; ///< An advisor for whom nothing was done is absent.
    QStringList warnings;
    int ruledOut = 0;
    bool isReused = false;
    bool isComplete = true;
    bool modelGaveUp = false; ///< It refused, or the retries ran out.
    std::optional<Error> stoppedBy;
};

/// What the sections of a review share. It all outlives their jobs.
struct ReviewContext {
    const ReviewPlan &plan;
    const SectionPlan &sectionPlan;
    ReviewObserver &observer;
    std::function<void(ReviewProgress::Stage)> enterStage;

    /// The checks read the whole manuscript whatever their scope, so they run once for all the sections that
    /// need them. By the advisors for whom they ran.
    QHash<QStringList, CheckReport> &checked;
};

/// Gets every advisor's notes on one section, then their discussion. For what is not stored, it asks all at
/// once; failing that, for each advisor alone; failing that, the built-in checks.
///
/// Fails only with ErrorCode::TooLong, before any note has been reported.
class SectionJob final : public Job<SectionResult> {
public:
    /// Without a client it goes straight to the built-in checks.
    SectionJob(ReviewContext context, const PlannedSection &section, ModelClient *client);

private:
    enum class Round { Panel, Alone };

    [[nodiscard]] std::unique_ptr<ChatJob> send(ChatRequest request, ReviewProgress::Stage stage);
    void reuse();
    void store();
    [[nodiscard]] const SectionRequests &requests();
    void ask(const Advisors &advisors, Round round);
    void takeReply(const PanelReply &reply, Advisors asked, Round round);
    void recover(const Advisors &unfinished, const Error &error, Round round, bool hasProgressed);
    void askEachAlone(const Advisors &advisors);
    void fallBack(const Advisors &advisors, const Error &cause);
    void stop(const Error &error);
    void check();
    void takeChecks(const CheckReport &report);
    void discuss();
    [[nodiscard]] std::optional<Thread> storedThread(const Cluster &cluster) const;
    void takeDiscussion(const Result<QJsonObject> &answer, const QList<Cluster> &clusters, qsizetype first);
    void reportShortfall(const QString &warning);

    ReviewContext m_context;
    PlannedSection m_section;
    ModelClient *m_client;
    std::optional<SectionRequests> m_requests;
    std::optional<NotePlacer> m_placer;
    SectionResult m_result;
    Advisors m_unserved; ///< Left to the built-in checks.
    std::list<PanelReplyJob> m_replies;
    JobPtr<CheckReport> m_checks;
    std::unique_ptr<ChatJob> m_discussion;
};

} // namespace stet
