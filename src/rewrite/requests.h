#pragma once

#include "llm/catalogue.h"
#include "llm/request.h"
#include "rewrite/findings.h"
#include "rewrite/proposal.h"

namespace stet::rewrite {

inline constexpr qsizetype mostOtherVersions = 2;

/// The request for each step of one rewrite.
class Requests {
public:
    Requests(const Plan &plan, ModelInfo model);

    [[nodiscard]] const ModelInfo &model() const { return m_model; }
    [[nodiscard]] const Advisors &panel() const { return m_panel; }

    /// Fails if the model could not read the passage and write it out again.
    [[nodiscard]] Result<void> checkRoom() const;

    [[nodiscard]] ChatRequest risk() const;
    [[nodiscard]] ChatRequest draft(const QStringList &constraints = {}) const;

    [[nodiscard]] ChatRequest critic(const Proposal &draft) const;

    /// A reader never sees the original, so neither does this.
    [[nodiscard]] ChatRequest simulator(const Proposal &draft) const;
    [[nodiscard]] ChatRequest perspectives(const Proposal &draft) const;
    [[nodiscard]] ChatRequest hindsight(const Proposal &draft, const Deliberation &findings) const;
    [[nodiscard]] ChatRequest revision(const Proposal &draft, const Deliberation::Hindsight &hindsight,
                                       const QStringList &constraints) const;

private:
    [[nodiscard]] ChatRequest requestFor(const QString &purpose, const QList<PromptPart> &shared,
                                         const QList<PromptPart> &task, ReplyFormat format) const;
    [[nodiscard]] ChatRequest judgement(const QString &purpose, QList<PromptPart> parts) const;
    [[nodiscard]] ChatRequest writing(const QString &purpose, QList<PromptPart> parts,
                                      const QStringList &constraints) const;

    QString m_runId;
    ModelInfo m_model;
    Advisors m_panel;
    QList<PromptPart> m_setting;  ///< The brief, and the text before the passage.
    QList<PromptPart> m_material; ///< Those, with the passage, the text after it and the writer's request.
    PromptPart m_draftTask;
    qint64 m_passageTokens;
    bool m_asksForOthers = false;
};

/// A field of a reply, fit to show.
[[nodiscard]] QString readText(const QJsonValue &field);
[[nodiscard]] QStringList readTexts(const QJsonValue &field);

} // namespace stet::rewrite
