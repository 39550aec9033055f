#include "memory/summarizer.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/resource.h"
#include "base/tr.h"
#include "llm/chatjob.h"
#include "llm/json/schemas.h"
#include "llm/modeltext.h"
#include "memory/extract.h"

namespace stet::memory {
namespace {

/// It reads the whole conversation each time, so no sentence is lost for having once been passed over.
class ExtractiveSummarizer final : public Summarizer {
public:
    [[nodiscard]] JobPtr<Summary> summarize(SummaryTask task) const override
    {
        return inBackground<Summary>([task = std::move(task)] {
            return Summary{extract(task.turns, task.tokens, task.calibration), task.turns.size()};
        });
    }
};

class ModelSummarizer final : public Summarizer {
public:
    explicit ModelSummarizer(SummarizerSetup setup) : m_setup(std::move(setup)) {}

    [[nodiscard]] JobPtr<Summary> summarize(SummaryTask task) const override
    {
        auto reply = chain<ModelInfo, QJsonObject>(
            m_setup.client->describe(), [setup = m_setup, task](const ModelInfo &model) {
                return setup.client->chat(requestFor(setup, task, model), model);
            });
        return mapped<QJsonObject, Summary>(
            std::move(reply), [task = std::move(task)](const Result<QJsonObject> &object) {
                return object.and_then([&](const QJsonObject &json) { return read(json, task); });
            });
    }

private:
    static ChatRequest requestFor(const SummarizerSetup &setup, const SummaryTask &task,
                                  const ModelInfo &model)
    {
        const Calibration &calibration = task.calibration;
        const QString words = QString::number(task.tokens * 3 / 5);
        Prompt prompt{
            .instructions = setup.prompt.trimmed().isEmpty() ? defaultSummaryPrompt() : setup.prompt,
            .task = {{"task", fillTemplate(resourceText("prompts/memory/task.md"), {{"words", words}})}}};
        if (!task.earlier.text.isEmpty())
            prompt.shared.append({"summary", fenced("summary", task.earlier.text)});
        const auto room = [&] { return model.contextTokens - calibration.tokens(prompt.estimatedTokens()); };
        const QString turns =
            transcribe(task.turns.mid(task.earlier.text.isEmpty() ? 0 : task.earlier.turns));
        prompt.shared.append(
            {"history", fenced("conversation", shorten(turns, room() - 2 * task.tokens - 100, calibration))});

        constexpr qint64 longestGrammar = 1800; // Ollama cannot compile a much longer bound.
        return {.runId = setup.runId,
                .purpose = "summary",
                .prompt = prompt,
                .format = boundedFormat("summary", std::min(4 * task.tokens, longestGrammar)),
                .outputTokens = std::min(model.outputTokens, std::max(task.tokens, room()))};
    }

    static Result<Summary> read(const QJsonObject &reply, const SummaryTask &task)
    {
        const QString text = copiedText(reply[u"summary"]).trimmed();
        if (text.isEmpty())
            return fail(ErrorCode::BadReply, Tr::tr("The model’s summary was empty."));
        return Summary{shorten(text, task.tokens, task.calibration), task.turns.size(), Method::Model};
    }

    SummarizerSetup m_setup;
};

class SummaryFallbackJob final : public Job<Summary> {
public:
    SummaryFallbackJob(JobPtr<Summary> byModel, SummaryTask task) : m_job(std::move(byModel))
    {
        m_job->onFinished(this, [this, task = std::move(task)](const Result<Summary> &written) {
            if (written)
                finish(written);
            else
                fallBack(task, written.error());
        });
    }

private:
    void fallBack(const SummaryTask &task, const Error &cause)
    {
        m_job = ExtractiveSummarizer().summarize(task);
        m_job->onFinished(this, [this, cause](Result<Summary> summary) {
            summary->caveat = Tr::tr("%1 Stet kept the most telling sentences instead.").arg(cause.message);
            finish(std::move(summary));
        });
    }

    JobPtr<Summary> m_job;
};

class AdaptiveSummarizer final : public Summarizer {
public:
    explicit AdaptiveSummarizer(SummarizerSetup setup) : m_model(std::move(setup)) {}

    [[nodiscard]] JobPtr<Summary> summarize(SummaryTask task) const override
    {
        constexpr qsizetype worthACall = 10;
        qsizetype messages = 0;
        for (const Turn &turn : std::as_const(task.turns))
            messages += turn.remarks.size();
        if (messages < worthACall)
            return ExtractiveSummarizer().summarize(std::move(task));
        return std::make_unique<SummaryFallbackJob>(m_model.summarize(task), task);
    }

private:
    ModelSummarizer m_model;
};

} // namespace

QJsonObject Summary::toJson() const
{
    return {{"text", text}, {"turns", qint64(turns)}, {"method", methodNames[method]}, {"caveat", caveat}};
}

Summary Summary::fromJson(const QJsonObject &json)
{
    return {json[u"text"].toString(), std::max(0, json[u"turns"].toInt()),
            methodNames.parse(json[u"method"].toString()).value_or(Method::Extractive),
            json[u"caveat"].toString()};
}

std::unique_ptr<Summarizer> makeSummarizer(SummarizerSetup setup)
{
    if (!setup.client || setup.method == Method::Extractive)
        return std::make_unique<ExtractiveSummarizer>();
    if (setup.method == Method::Model)
        return std::make_unique<ModelSummarizer>(std::move(setup));
    return std::make_unique<AdaptiveSummarizer>(std::move(setup));
}

QString defaultSummaryPrompt()
{
    return resourceText("prompts/memory/summarize.md");
}

} // namespace stet::memory
