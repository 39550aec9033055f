#include "review/letterjob.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/resource.h"
#include "base/tr.h"
#include "llm/chatjob.h"
#include "llm/json/schemas.h"
#include "review/letterinput.h"
#include "review/promptparts.h"
#include "review/requests.h"
#include "text/search.h"

namespace stet {

namespace {

constexpr qint64 longestDigest = 12'000;

ReplyFormat letterFormat(const LetterInput &input)
{
    constexpr qsizetype longestList = 30; // A point may well cite more passages than it was asked for.
    const Json point = loadSchema("letter-point");
    Json tight = bounded(point, 500, 2);
    fieldOf(tight, "text")["minLength"] = 1;
    fieldOf(tight, "passages").update({{"minItems", 1}, {"maxItems", 4}});
    fieldOf(tight, "passages")["items"].update({{"minimum", 1}, {"maximum", input.passages.size()}});
    const Json any{{"type", "array"}, {"items", point}};
    const auto some = [&](int least, int most) {
        return Json{{"type", "array"}, {"items", tight}, {"minItems", least}, {"maxItems", most}};
    };
    return {.schema = toBytes(objectSchema({{"works", any}, {"matters", any}, {"disagreements", any}})),
            .tightSchema = toBytes(objectSchema({{"works", some(1, 3)},
                                                 {"matters", some(3, 5)},
                                                 {"disagreements", some(0, input.hasDisagreement ? 3 : 0)}})),
            .limits = {.items = longestList, .characters = longestReplyField}};
}

QByteArray letterKey(const ReviewPlan &plan, const SectionPlan &sectionPlan)
{
    QByteArrayList parts;
    std::ranges::transform(plan.advisors, std::back_inserter(parts), advisorKey);
    std::ranges::sort(parts);
    for (const PlannedSection &section : sectionPlan.sections)
        parts.append(section.stored.key);
    return fingerprint({QString::fromLatin1(parts.join()), resourceText("prompts/letter.md")});
}

/// The same sections may stand elsewhere in the text by now.
Letter placedIn(QStringView text, Letter letter)
{
    for (Letter::Point &point : letter.points) {
        for (Letter::Passage &passage : point.passages)
            passage.range = findNearest(text, passage.words, passage.range.start).value_or(Range());
    }
    return letter;
}

class LetterJob final : public Job<Letter> {
public:
    LetterJob(ModelClient &client, const ReviewPlan &plan, const SectionPlan &sectionPlan,
              ReviewResult result)
        : m_client(client),
          m_plan(plan),
          m_sectionPlan(sectionPlan),
          m_result(std::move(result)),
          m_key(letterKey(plan, sectionPlan))
    {
        if (!plan.cache || plan.isFresh) {
            write();
            return;
        }
        m_loading = plan.cache->load(kind());
        m_loading->onFinished(this, [this](const Result<ResultCache::Entries> &stored) {
            for (const auto &[key, json] : stored.value_or(ResultCache::Entries())) {
                if (key == m_key)
                    conclude(placedIn(m_plan.analysis->text(), Letter::fromJson(QString::fromUtf8(json))));
            }
            if (!isFinished())
                write();
        });
    }

private:
    [[nodiscard]] QString kind() const { return "letter/" + m_sectionPlan.cacheKind; }

    void write()
    {

        const ModelInfo &model = m_sectionPlan.model;
        Prompt prompt{.instructions = resourceText("prompts/instructions.md"),
                      .shared = presentBrief(m_plan.brief, model),
                      .task = {{"task", resourceText("prompts/letter.md")}}};
        const qint64 budget = std::min(longestDigest, (model.contextTokens - prompt.estimatedTokens()) / 2);
        const LetterInput input =
            letterInputOf(m_plan.analysis->manuscript(), m_sectionPlan.sections, m_result, budget);
        if (input.passages.isEmpty()) {
            conclude({});
            return;
        }
        prompt.shared.append({"passages", input.text});

        const ChatRequest request{
            .runId = m_plan.runId,
            .purpose = "letter",
            .prompt = prompt,
            .format = letterFormat(input),
            .outputTokens = std::min(model.outputTokens, model.contextTokens - prompt.estimatedTokens()),
            .priority = m_plan.priority};
        m_writing = chain<QJsonObject, Letter>(
            m_client.chat(request, model),
            [text = m_plan.analysis->text(), scope = m_plan.scope, input](const QJsonObject &answer) {
                return inBackground<Letter>([=] { return readLetter(answer, text, scope, input.passages); });
            });
        m_writing->onFinished(this, [this](const Result<Letter> &letter) {
            // A model that could not write this letter is not paid to fail at it with every review.
            const bool isLasting = letter || letter.error().code == ErrorCode::BadReply
                                   || letter.error().code == ErrorCode::CutOff;
            if (m_plan.cache && isLasting)
                m_plan.cache->save(kind(), {{m_key, letter.value_or(Letter()).toJson().toUtf8()}});
            if (letter)
                conclude(*letter);
            else
                finish(letter);
        });
    }

    void conclude(const Letter &letter)
    {
        if (letter.points.isEmpty())
            finish(fail(ErrorCode::BadReply,
                        Tr::tr("The model made no point that could be tied to a passage."),
                        Tr::tr("A fresh review asks again.")));
        else
            finish(letter);
    }

    ModelClient &m_client;
    const ReviewPlan &m_plan;
    const SectionPlan &m_sectionPlan;
    ReviewResult m_result;
    QByteArray m_key;
    JobPtr<ResultCache::Entries> m_loading;
    JobPtr<Letter> m_writing;
};

} // namespace

TokenCounts usualLetterTokens(const ModelInfo &model)
{
    return {.input = std::min(longestDigest, model.contextTokens / 2), .output = 1200};
}

JobPtr<Letter> startLetter(ModelClient &client, const ReviewPlan &plan, const SectionPlan &sectionPlan,
                           const ReviewResult &result)
{
    return std::make_unique<LetterJob>(client, plan, sectionPlan, result);
}

} // namespace stet
