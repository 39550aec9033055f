#pragma once

#include "ask/gatherjob.h"
#include "llm/sendpreview.h"

namespace stet::ask {

struct Outcome {
    Exchange exchange;
    memory::Summary summary; ///< Of the conversation before it.
};

/// Answers one question: reads it, recalls the conversation, gathers and selects evidence, has the answer
/// written, and checks its quotations.
class AskJob final : public Job<Outcome> {
    Q_OBJECT

public:
    explicit AskJob(Inquiry inquiry);
    ~AskJob() override;

signals:
    void progressed(const QString &progress);

    /// The answer so far is void.
    void retrying(const stet::RetryWait &wait);

    /// All of the answer that has been written.
    void answerGrew(const QString &answer);

    /// Its range is in the inquiry's text.
    void noteLeft(const stet::Note &note);

private:
    /// Runs the next step with a job's value, unless it has failed.
    template<typename T>
    void then(JobPtr<T> job, void (AskJob::*step)(const T &));

    void begin(const Study &study);
    void askWhich(const Mention &doubt);
    void recall(const ModelInfo &model);
    void gather(const memory::Recollection &recollection);
    void answer(const Evidence &evidence);
    void takeAnswer(const Result<ModelReply> &reply);
    void conclude(const QList<Quotation> &quotations);

    Inquiry m_inquiry;
    Study m_study;
    Outcome m_outcome;
    std::optional<Requests> m_requests;
    std::optional<Toolbox> m_toolbox;
    std::unique_ptr<QObject> m_step; ///< Last, since it may use the two above.
};

/// The first request and, from what Stet itself would gather, the last. It sends nothing.
[[nodiscard]] JobPtr<SendPreview> previewAsking(const Inquiry &inquiry);

} // namespace stet::ask
