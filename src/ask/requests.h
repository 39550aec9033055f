#pragma once

#include "ask/inquiry.h"

namespace stet::ask {

/// The room for a reply, which for a model that thinks must hold its thoughts too.
[[nodiscard]] qint64 replyTokensOf(const ModelInfo &model);

/// The requests for one question, and how the budget is shared among their parts. Sizes are those of
/// estimateTokens(): the calibration is allowed for in the limit.
class Requests {
public:
    Requests(const Inquiry &inquiry, Study study, ModelInfo model);

    [[nodiscard]] const ModelInfo &model() const { return m_model; }
    [[nodiscard]] qint64 limit() const { return m_limit; }

    /// Fails if the question leaves no room for evidence.
    [[nodiscard]] Result<void> check() const;

    /// Whether the model has tools, and the budget has room for them.
    [[nodiscard]] bool usesTools() const { return m_usesTools; }

    /// With everything reserved that is not the conversation, including the least room for evidence.
    [[nodiscard]] const memory::Budget &memoryBudget() const { return m_memoryBudget; }
    void remember(const memory::Recollection &recollection, const memory::Turns &turns);

    [[nodiscard]] ChatRequest gathering() const;
    [[nodiscard]] ChatRequest answering(const Evidence &evidence) const;

    [[nodiscard]] qint64 roomAfter(const ChatRequest &request) const;
    [[nodiscard]] qint64 roomForEvidence() const;

private:
    [[nodiscard]] ChatRequest request(const QString &purpose, const QList<PromptPart> &task) const;

    QString m_runId;
    Study m_study;
    ModelInfo m_model;
    memory::Budget m_memoryBudget;
    qint64 m_limit = 0;
    bool m_usesTools = false;
    QList<PromptPart> m_setting;
    QList<PromptPart> m_past;
    std::optional<Truncation> m_truncation;
};

} // namespace stet::ask
