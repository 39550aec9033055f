#include "review/letterjob.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/compactjson.h"
#include "base/resource.h"
#include "base/tr.h"
#include "llm/json/jsonvalues.h"
#include "llm/json/schemas.h"
#include "review/letterinput.h"
#include "review/promptparts.h"
#include "review/requests.h"
#include "text/search.h"
#include "text/words.h"

#include <QJsonArray>

namespace stet {
namespace {

qint64 letterReplyTokens(const ModelInfo &model)
{
    return std::min(model.outputTokens, model.contextTokens * 3 / 10);
}

qsizetype wordsIn(const SectionPlan &sectionPlan)
{
    return std::transform_reduce(sectionPlan.sections.begin(), sectionPlan.sections.end(), qsizetype(0),
                                 std::plus(), std::mem_fn(&Section::words));
}

/// A short story needs a shorter letter than a novel, and half of a reply is not prose.
qint64 letterWords(const SectionPlan &sectionPlan)
{
    return std::min(std::clamp<qint64>(wordsIn(sectionPlan) / 4, 400, 2500),
                    letterReplyTokens(sectionPlan.model) / 4)
           / 50 * 50;
}

Prompt letterPrompt(const ReviewPlan &plan, const SectionPlan &sectionPlan, const LetterInput &input)
{
    const bool isWhole = input.basis == Letter::Basis::WholeText;
    const QString basis =
        isWhole ? resourceText("prompts/letter-whole.md") : resourceText("prompts/letter-summaries.md");
    return {.instructions = resourceText("prompts/instructions.md"),
            .shared = presentBrief(plan.brief, sectionPlan.model) + input.parts,
            .task = {{"task", fillTemplate(resourceText("prompts/letter.md"),
                                           {{"basis", basis},
                                            {"words", QString::number(letterWords(sectionPlan))}})}}};
}

/// For the text or its summaries, and the notes.
qint64 letterBudget(const ReviewPlan &plan, const SectionPlan &sectionPlan)
{
    constexpr qint64 fenceTokens = 100;
    return sectionPlan.model.contextTokens - letterReplyTokens(sectionPlan.model) - fenceTokens
           - letterPrompt(plan, sectionPlan, {.basis = Letter::Basis::Summaries}).estimatedTokens();
}

LetterInput inputFor(const ReviewPlan &plan, const SectionPlan &sectionPlan, const StoryPtr &story,
                     const ReviewResult &result)
{
    const qint64 budget = letterBudget(plan, sectionPlan);
    return story ? letterInputOf(*story, plan.scope, result, budget)
                 : letterInputOf(*plan.analysis, plan.scope, sectionPlan.sections, result, budget);
}

ReplyFormat letterFormat(const LetterInput &input, qint64 replyTokens)
{
    constexpr qsizetype longestList = 30; // A point may well cite more passages than it was asked for.
    const bool isRoomy = replyTokens >= 4000;
    const Json point = loadSchema("letter-point");
    Json tight = bounded(point, isRoomy ? 700 : 450, isRoomy ? 2 : 1);
    fieldOf(tight, "text")["minLength"] = 1;
    fieldOf(tight, "quotes")["items"]["maxLength"] = 120;
    fieldOf(tight, "passages")
        .update(
            {{"minItems", input.passages.isEmpty() ? 0 : 1}, {"maxItems", input.passages.isEmpty() ? 0 : 3}});
    fieldOf(tight, "passages")["items"].update(
        {{"minimum", 1}, {"maximum", std::max<qsizetype>(1, input.passages.size())}});

    // The least and the most points in each part, for a server that holds a small model to them.
    const int few = isRoomy ? 2 : 1;
    const std::array<std::pair<int, int>, letterPartNames.names.size()> counts{
        {{1, 1},
         {1, few},
         {1, few},
         {0, few},
         {1, 1},
         {1, 1},
         {1, 1},
         {1, 3},
         {0, input.hasDisagreement ? few : 0},
         {3, 3 + few}}};
    Json loose = Json::object();
    Json strict = Json::object();
    QStringList optional;
    for (size_t i = 0; i < counts.size(); ++i) {
        const char *name = letterPartNames.names.at(i);
        loose[name] = {{"type", "array"}, {"items", point}};
        strict[name] = {{"type", "array"},
                        {"items", tight},
                        {"minItems", counts.at(i).first},
                        {"maxItems", counts.at(i).second}};
        optional.append(QString::fromLatin1(name));
    }
    return {.schema = toBytes(objectSchema(loose)),
            .tightSchema = toBytes(objectSchema(strict)),
            .optional = optional,
            .watched = optional,
            .limits = {.items = longestList, .characters = longestReplyField}};
}

/// The panel and the task.
QString letterKey(const ReviewPlan &plan)
{
    QByteArrayList parts;
    std::ranges::transform(plan.advisors, std::back_inserter(parts), advisorKey);
    std::ranges::sort(parts);
    return QString::fromLatin1(
        fingerprint({QString::fromLatin1(parts.join()), resourceText("prompts/letter.md")}));
}

QStringList sectionKeysOf(const SectionPlan &sectionPlan)
{
    QStringList keys;
    for (const PlannedSection &section : sectionPlan.sections)
        keys.append(QString::fromLatin1(section.stored.key));
    return keys;
}

/// Whether nine tenths of the text are in sections that the letter was written from, and few of those have
/// gone.
bool isMuchTheSame(const SectionPlan &sectionPlan, const QStringList &earlierKeys)
{
    const QSet<QString> earlier(earlierKeys.begin(), earlierKeys.end());
    qsizetype words = 0;
    qsizetype kept = 0;
    for (const PlannedSection &section : sectionPlan.sections) {
        const bool isKept = earlier.contains(QString::fromLatin1(section.stored.key));
        words += isKept ? section.words : 0;
        kept += isKept;
    }
    return 10 * words >= 9 * wordsIn(sectionPlan) && 5 * kept >= 4 * earlier.size();
}

/// One without points stands for a failure, at which the model is not paid to try again unasked.
std::optional<Letter> findStoredLetter(const ReviewPlan &plan, const SectionPlan &sectionPlan)
{
    const QString key = letterKey(plan);
    for (const auto &entry : plan.isFresh ? ResultCache::Entries() : sectionPlan.letters) {
        const QJsonObject stored = parseObject(entry.second).value_or(QJsonObject());
        const bool minds = plan.wantsLetter || plan.rereadsUnderBrief;
        if (stored[u"panel"].toString() != key || (minds && stored[u"brief"].toString() != plan.brief.key()))
            continue;
        const QStringList keys = stored[u"sections"].toVariant().toStringList();
        Letter letter = Letter::fromJson(stored[u"letter"].toString());
        letter.isOfEarlierText = keys != sectionKeysOf(sectionPlan);
        const bool isFailure = letter.points.isEmpty();
        const bool isWhole = !isFailure && letter.unsummarized == 0;
        if (letter.isOfEarlierText ? !plan.wantsLetter && !isFailure && isMuchTheSame(sectionPlan, keys)
                                   : !plan.wantsLetter || isWhole)
            return letter;
    }
    return {};
}

/// The same words may stand elsewhere in the text by now, or nowhere.
Letter placedIn(const Analysis &analysis, Letter letter)
{
    for (Letter::Point &point : letter.points) {
        for (Letter::Passage &passage : point.passages) {
            passage.range =
                findNearest(analysis.text(), passage.words, passage.range.start).value_or(Range());
            passage.chapter = chapterNameAt(analysis, passage.range.start);
        }
        point.passages.removeIf([](const Letter::Passage &passage) { return passage.range.isEmpty(); });
    }
    return letter;
}

/// Never beyond the scope. Nothing if the advisors needed the story, since it has then had its turn.
StoryTask storyTaskForLetter(const ReviewPlan &plan, const SectionPlan &sectionPlan)
{
    StoryTask task{sectionPlan.story, {}, sectionPlan.model};
    if (sectionPlan.storyTaskFor(plan).sections.isEmpty())
        task.sections = task.story->unreadIn(plan.scope);
    task.sections.removeIf(
        [&](qsizetype index) { return !plan.scope.contains(task.story->sections[index].range); });
    return task;
}

class LetterJob final : public Job<Letter> {
public:
    LetterJob(const ReviewContext &context, ReviewResult result)
        : m_review(context),
          m_plan(context.plan),
          m_sectionPlan(context.sectionPlan),
          m_result(std::move(result))
    {
        if (const std::optional<Letter> stored = findStoredLetter(m_plan, m_sectionPlan)) {
            conclude(placedIn(*m_plan.analysis, *stored));
        } else if (letterReadsWhole(m_plan, m_sectionPlan)) {
            write(nullptr);
        } else {
            m_story = mapped<StoryOutcome, StoryPtr>(
                context.readStory(storyTaskForLetter(m_plan, m_sectionPlan)),
                [](const Result<StoryOutcome> &outcome) {
                    return outcome->isStopped ? Result<StoryPtr>(fail(*outcome->trouble)) : outcome->story;
                });
            writeFromStory();
        }
    }

private:
    void writeFromStory()
    {
        m_story->onFinished(this, [this](const Result<StoryPtr> &story) {
            if (story)
                write(*story);
            else
                finish(fail(story.error()));
        });
    }

    /// From the whole text if `story` is null.
    void write(const StoryPtr &story)
    {
        m_review.enterStage(ReviewProgress::Stage::Summing);
        auto input =
            inBackground<LetterInput>([plan = m_plan, sectionPlan = m_sectionPlan, story, result = m_result] {
                return inputFor(plan, sectionPlan, story, result);
            });
        m_writing = chain<LetterInput, Letter>(std::move(input), [this](const LetterInput &made) {
            return chain<QJsonObject, Letter>(ask(made), [analysis = m_plan.analysis, scope = m_plan.scope,
                                                          made](const QJsonObject &answer) {
                return inBackground<Letter>([=] { return readLetter(answer, *analysis, scope, made); });
            });
        });
        m_writing->onFinished(this, [this, isWhole = !story](const Result<Letter> &letter) {
            if (letter || !isWhole || letter.error().code != ErrorCode::TooLong) {
                keep(letter);
                return;
            }
            // The writer was not told of a reading of the story, so it makes do with what is stored.
            m_story = loadStory(m_plan.analysis, m_plan.cache, m_plan.storyEdits);
            writeFromStory();
        });
    }

    /// Of a letter that is cut off, the parts that had come whole are kept.
    JobPtr<QJsonObject> ask(const LetterInput &input)
    {
        const ModelInfo &model = m_sectionPlan.model;
        const Prompt prompt = letterPrompt(m_plan, m_sectionPlan, input);
        const qint64 room = std::clamp(model.contextTokens - prompt.estimatedTokens(),
                                       letterReplyTokens(model), model.outputTokens);
        std::unique_ptr<ChatJob> chat = m_review.send({.runId = m_plan.runId,
                                                       .purpose = "letter",
                                                       .prompt = prompt,
                                                       .format = letterFormat(input, room),
                                                       .outputTokens = room,
                                                       .priority = m_plan.priority},
                                                      ReviewProgress::Stage::Summing);
        connect(chat.get(), &ChatJob::sent, this, [this] { m_streamed = {}; });
        connect(chat.get(), &ChatJob::valueFound, this,
                [this](const QString &part, const QJsonValue &points) { m_streamed.insert(part, points); });
        return mapped<QJsonObject, QJsonObject>(std::move(chat), [this](const Result<QJsonObject> &answer) {
            m_isCutOff = !answer && answer.error().code == ErrorCode::CutOff;
            return m_isCutOff && m_streamed.size() > 1 ? Result<QJsonObject>(m_streamed) : answer;
        });
    }

    void keep(Result<Letter> letter)
    {
        if (letter)
            letter->isCutOff = m_isCutOff;
        const bool isLasting =
            letter || letter.error().code == ErrorCode::BadReply || letter.error().code == ErrorCode::CutOff;
        if (m_plan.cache && isLasting) {
            const QStringList sections = sectionKeysOf(m_sectionPlan);
            const QJsonObject entry{{"panel", letterKey(m_plan)},
                                    {"brief", m_plan.brief.key()},
                                    {"sections", QJsonArray::fromStringList(sections)},
                                    {"letter", letter.value_or(Letter()).toJson()}};
            m_plan.cache->save(
                letterCacheKind(m_sectionPlan.cacheKind),
                {{fingerprint({letterKey(m_plan), sections.join(u' ')}), compactJson(entry).toUtf8()}});
        }
        if (letter)
            conclude(*letter);
        else
            finish(letter);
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

    const ReviewContext &m_review;
    const ReviewPlan &m_plan;
    const SectionPlan &m_sectionPlan;
    ReviewResult m_result;
    QJsonObject m_streamed;
    bool m_isCutOff = false;
    JobPtr<StoryPtr> m_story;
    JobPtr<Letter> m_writing;
};

} // namespace

QString letterCacheKind(const QString &reviewKind)
{
    return "letter/" + reviewKind;
}

bool isLetterDue(const ReviewPlan &plan, const SectionPlan &sectionPlan)
{
    return plan.wantsLetter
           || (plan.writesLetter && sectionPlan.sections.size() > 1 && !sectionPlan.panelOf(plan).isEmpty());
}

bool letterReadsWhole(const ReviewPlan &plan, const SectionPlan &sectionPlan)
{
    const qint64 budget = letterBudget(plan, sectionPlan);
    const qint64 text = std::transform_reduce(sectionPlan.sections.begin(), sectionPlan.sections.end(),
                                              qint64(0), std::plus(), std::mem_fn(&Section::tokens));
    return text <= budget - std::min<qint64>(budget / 10, 4000);
}

void estimateLetter(const ReviewPlan &plan, const SectionPlan &sectionPlan, SendPreview &preview)
{
    if (findStoredLetter(plan, sectionPlan))
        return;
    // Its prompt depends on the notes, and is shown without them only if there is no other to show.
    const bool isShown = preview.prompts.isEmpty();
    const bool isWhole = letterReadsWhole(plan, sectionPlan);
    if (!isWhole)
        storyTaskForLetter(plan, sectionPlan)
            .estimate(preview, isShown ? StoryTask::Listing::Shown : StoryTask::Listing::Counted);

    constexpr qint64 notesInSection = 12;
    const ModelInfo &model = sectionPlan.model;
    const Prompt prompt = letterPrompt(
        plan, sectionPlan, inputFor(plan, sectionPlan, isWhole ? nullptr : sectionPlan.story, {}));
    const qint64 notes =
        std::min(notesInSection * usualNoteTokens * sectionPlan.sections.size(), longestLetterDigest);
    const TokenCounts usual{
        .input = std::min(prompt.estimatedTokens() + notes, model.contextTokens - letterReplyTokens(model)),
        .output = 3 * letterWords(sectionPlan)};
    if (isShown)
        preview.add(prompt, usual, model);
    else
        preview.addLater(usual, model);
    preview.words =
        std::max(preview.words, isWhole ? wordsIn(sectionPlan)
                                        : std::min(wordsIn(sectionPlan), countWords(prompt.sharedText())));
}

JobPtr<Letter> startLetter(const ReviewContext &context, const ReviewResult &result)
{
    return std::make_unique<LetterJob>(context, result);
}

} // namespace stet
