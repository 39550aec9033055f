#pragma once

#include "llm/providers/adapter.h"

namespace stet {

/// What OpenAI and its imitators have in common.
class CompletionsAdapter : public Adapter {
public:
    explicit CompletionsAdapter(QString model) : m_model(std::move(model)) {}

    [[nodiscard]] Fault readFault(int status, const QJsonValue &body) const override;
    [[nodiscard]] HttpRequest chatRequest(const ChatRequest &request, const ModelInfo &model) const override;
    void readEvent(const QJsonValue &event, ReplyStream &stream) const override;
    [[nodiscard]] bool isEndMarker(const QByteArray &event) const override { return event == "[DONE]"; }
    [[nodiscard]] std::optional<Abilities> stepDown(const Fault &fault, const ChatRequest &request,
                                                    const ModelInfo &model) const override;
    [[nodiscard]] HttpRequest listRequest(const QString &page) const override;
    [[nodiscard]] std::optional<ModelPage> readList(const QJsonValue &body) const override;

protected:
    [[nodiscard]] const QString &modelName() const { return m_model; }

    /// The opening messages and the output limit, with whatever else this server's requests need.
    [[nodiscard]] virtual Json ownFields(const ChatRequest &request, const ModelInfo &model) const = 0;

    /// Fields that a request is better for, and can do without if they are rejected.
    [[nodiscard]] virtual Json options(const ChatRequest &request, const ModelInfo &model) const = 0;

private:
    [[nodiscard]] Json acceptedOptions(const ChatRequest &request, const ModelInfo &model) const;

    QString m_model;
};

} // namespace stet
