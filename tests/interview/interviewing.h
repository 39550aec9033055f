#pragma once

#include "interview/briefwriter.h"
#include "interview/stepjob.h"
#include "support/await.h"

namespace stet::test {

/// An interview without a workspace, with the record of each call.
class Interviewing {
public:
    explicit Interviewing(interview::Models models, interview::Plan start = {})
        : plan(std::move(start)), m_models(std::move(models))
    {
        if (m_models.chat) {
            QObject::connect(m_models.chat.get(), &ModelClient::callRecorded, &m_listener,
                             [this](const CallRecord &call) {
                                 calls.append(call);
                                 plan.calibration.learn(call);
                             });
        }
        step();
    }

    [[nodiscard]] const std::optional<interview::Question> &question() const
    {
        return plan.transcript.pending;
    }

    void answer(const QString &text)
    {
        plan.transcript.rounds.append({question().value(), text});
        plan.transcript.pending.reset();
        interview::updateBrief(plan.brief, plan.transcript);
        step();
    }

    interview::Plan plan;
    interview::Step last;
    QList<CallRecord> calls;

private:
    void step()
    {
        interview::StepJob job(m_models, plan);
        last = await(job, std::chrono::minutes(30)).value();
        plan.transcript = last.transcript;
        interview::updateBrief(plan.brief, plan.transcript);
    }

    interview::Models m_models;
    QObject m_listener;
};

} // namespace stet::test
