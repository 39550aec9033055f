#pragma once

#include "interview/stepjob.h"
#include "text/range.h"
#include "workspace/models/modelservice.h"
#include "workspace/settings/settings.h"

namespace stet {

class Book;
class Workspace;

inline const Setting<int> interviewBudgetSetting{"interview/budget", 4000};
inline const Setting<int> interviewWindowSetting{"interview/window", 7};
inline const Setting<int> interviewQuestionsSetting{"interview/questions", 20};
inline const Setting<bool> interviewTruncationSetting{"interview/truncation", true};

/// For both the window and the limit on questions.
inline constexpr Range interviewLengths{1, 20};

/// Conducts a document's interview, and keeps its brief up to date with the answers. It sends nothing by
/// itself: whenever needsQuestion(), its owner calls proceed().
class InterviewController final : public QObject {
    Q_OBJECT

public:
    /// Until the document's record has loaded there is no interview, and none may be begun.
    InterviewController(Workspace &workspace, Book &book);

    [[nodiscard]] const interview::Transcript &transcript() const { return m_transcript; }

    /// Of this sitting's calls in Activity; empty until a model is first called.
    [[nodiscard]] const QString &runId() const { return m_runId; }

    /// The question at hand, with its earlier answer if the writer has gone back to it.
    [[nodiscard]] std::optional<interview::Round> current() const;

    /// That question's number, from 1, and the most that there can be.
    [[nodiscard]] qsizetype number() const { return m_transcript.rounds.size() - m_stepsBack + 1; }
    [[nodiscard]] int limit() const;

    [[nodiscard]] bool needsQuestion() const { return !m_transcript.isOver && !current() && !isBusy(); }
    [[nodiscard]] bool isBusy() const { return m_preparing || m_step; }

    /// Begins a new interview if the last is over. The brief stays, for new answers to add to or overrule.
    void beginAgain();

    /// Stores the answer at once. An empty one skips the question, or keeps the answer that it had.
    void answer(const QString &text);

    /// To the question before, without losing any answer.
    void goBack();
    [[nodiscard]] bool canGoBack() const { return number() > 1; }

    /// Waits until every answer is on the disk, then has the latest read. Without a client, the next question
    /// is a built-in one.
    void proceed(const ClientPtr &client);
    void cancel();

    [[nodiscard]] JobPtr<SendPreview> preview(const ClientPtr &client) const;

signals:
    void changed();

    /// After changed(), when a question has come or the interview is over.
    void stepped(const stet::interview::Step &step);
    void retrying(const stet::RetryWait &wait);

private:
    void load();
    void store();
    void startStep(const interview::Models &models);
    [[nodiscard]] interview::Plan planFor(const ClientPtr &client) const;

    Workspace &m_workspace;
    Book &m_book;
    interview::Transcript m_transcript;
    qsizetype m_stepsBack = 0;
    QString m_runId;
    JobPtr<void> m_preparing;
    JobPtr<ClientPtr> m_embedder;
    std::unique_ptr<interview::StepJob> m_step;
};

} // namespace stet
