#pragma once

#include "llm/modelclient.h"
#include "memory/turn.h"

namespace stet::memory {

enum class Method {
    Adaptive,   ///< Extractive under ten messages, or when the model fails; otherwise by model.
    Model,      ///< The model writes the summary.
    Extractive, ///< The most telling sentences, word for word. Sends nothing.
};
inline constexpr auto methodNames = enumNames<Method>("adaptive", "model", "extractive");

/// What stands in for the start of a conversation.
struct Summary {
    QString text;
    qsizetype turns = 0;                ///< It covers the turns before this one.
    Method method = Method::Extractive; ///< How it was really made, so never Adaptive.
    QString caveat;                     ///< Why the model did not write it, if it was meant to.

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static Summary fromJson(const QJsonObject &json);

    friend bool operator==(const Summary &, const Summary &) = default;
};

struct SummaryTask {
    Summary earlier;
    Turns turns; ///< From the start of the conversation. A model is not sent those that `earlier` covers.
    qint64 tokens = 0; ///< The most that the summary's text may take.
    Calibration calibration;
};

class Summarizer {
public:
    virtual ~Summarizer() = default;

    /// The job does not need the summarizer to outlive it.
    [[nodiscard]] virtual JobPtr<Summary> summarize(SummaryTask task) const = 0;
};

struct SummarizerSetup {
    Method method = Method::Adaptive;
    QString prompt;                      ///< Empty for defaultSummaryPrompt().
    std::shared_ptr<ModelClient> client; ///< Without one, every method is extractive.
    QString runId;
};

[[nodiscard]] std::unique_ptr<Summarizer> makeSummarizer(SummarizerSetup setup);

[[nodiscard]] QString defaultSummaryPrompt();

} // namespace stet::memory
