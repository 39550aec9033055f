#pragma once

#include "interview/prompt.h"
#include "llm/modelclient.h"
#include "llm/sendpreview.h"

namespace stet::interview {

struct Step {
    Transcript transcript; ///< With its latest answer read, and a question pending unless it is over.
    QStringList warnings;
    bool isFallback = false; ///< The model was asked, and failed.
};

struct Models {
    std::shared_ptr<ModelClient> chat;      ///< Without it the question is a built-in one.
    std::shared_ptr<ModelClient> embedding; ///< Without it statements are merged by their wording alone.
};

/// Reads the latest answer and finds the next question, in one call. It never fails: if the model does, a
/// built-in question carries on.
class StepJob final : public Job<Step> {
    Q_OBJECT

public:
    StepJob(Models models, Plan plan);

signals:
    void retrying(const stet::RetryWait &wait);

private:
    void findParaphrases();
    void ask();
    void send(const ChatRequest &request, const ModelInfo &model);
    void conclude(const Result<QJsonObject> &reply);
    void advance(const std::optional<Question> &offered);

    Models m_models;
    Plan m_plan;
    Step m_step;
    JobPtr<Embeddings> m_embedding;
    JobPtr<ModelInfo> m_description;
    JobPtr<ChatRequest> m_writing;
    JobPtr<QJsonObject> m_chat;
};

/// What the next step would send. Sends no text.
[[nodiscard]] JobPtr<SendPreview> previewStep(const std::shared_ptr<ModelClient> &client, const Plan &plan);

} // namespace stet::interview
