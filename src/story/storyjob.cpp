#include "story/storyjob.h"

#include "base/backgroundjob.h"
#include "base/chainedjob.h"
#include "base/tr.h"
#include "llm/chatjob.h"

#include <QJsonArray>

namespace stet {
namespace {

/// One, unless the model's context is too small for the section.
QList<Section> partsOf(const Analysis &analysis, const Section &section, const ModelInfo &model)
{
    constexpr qint64 leastRoom = 200;
    const qint64 room = std::max(leastRoom, readingRoomOf(model));
    return section.tokens <= room ? QList{section} : cutSections(analysis.manuscript(), section.range, room);
}

/// Those of the latest sections, as many as a short list holds.
KnownNames namesBefore(const StorySections &sections, qsizetype index)
{
    constexpr qsizetype reach = 40;
    const auto remember = [](QStringList &names, const QString &name) {
        constexpr qint64 listTokens = 120;
        if (!names.contains(name) && estimateTokens(names.join("; ") + name) < listTokens)
            names.append(name);
    };
    KnownNames known;
    for (qsizetype i = index - 1; i >= std::max<qsizetype>(0, index - reach); --i) {
        for (const SectionReading::Naming &naming : sections[i].reading.namings)
            remember(known.subjects, naming.name);
        for (const QString &thread : sections[i].reading.threads)
            remember(known.threads, thread);
    }
    return known;
}

bool isAboutOneSection(const Error &error)
{
    using enum ErrorCode;
    return std::ranges::count(std::array{Transient, TooLong, CutOff, Refused, BadReply}, error.code) > 0;
}

} // namespace

/// Reads one section. Of a reply that is cut off, what had come whole is kept.
class StoryJob::Reader final : public Job<SectionReading> {
public:
    Reader(StoryJob &owner, qsizetype index)
        : m_owner(owner),
          m_analysis(owner.m_task.story->analysis),
          m_section(owner.m_sections.at(index).range),
          m_parts(partsOf(*m_analysis, owner.m_sections.at(index), owner.m_task.model)),
          m_known(namesBefore(owner.m_sections, index)),
          m_reading{.model = owner.m_work.client->choice().model,
                    .paragraphs = hashParagraphs(m_analysis->manuscript(), m_section)}
    {
        readNext();
    }

private:
    void readNext()
    {
        if (m_parts.isEmpty()) {
            finish(m_reading);
            return;
        }
        const Section part = m_parts.takeFirst();
        m_step = chain<QJsonObject, SectionReading>(
            ask(part), [analysis = m_analysis, part, section = m_section](const QJsonObject &reply) {
                return inBackground<SectionReading>(
                    [=] { return readingFrom(reply, analysis->manuscript(), part.range, section); });
            });
        m_step->onFinished(this, [this](const Result<SectionReading> &reading) {
            if (!reading) {
                finish(reading);
            } else if (reading->summary.isEmpty()) {
                finish(fail(ErrorCode::BadReply, Tr::tr("The model’s summary was empty.")));
            } else {
                m_reading.append(*reading);
                readNext();
            }
        });
    }

    JobPtr<QJsonObject> ask(const Section &part)
    {
        ChatRequest request = readingRequest(*m_analysis, part, m_known, m_owner.m_task.model);
        request.runId = m_owner.m_work.runId;
        request.priority = Priority::Background; // A question or a reply may go ahead of a whole book.
        std::unique_ptr<ChatJob> chat = m_owner.m_work.client->chat(request, m_owner.m_task.model);
        connect(chat.get(), &ChatJob::sent, this, [this] { m_streamed = {}; });
        connect(chat.get(), &ChatJob::valueFound, this, &Reader::collect);
        connect(chat.get(), &ChatJob::retrying, this, [this](const RetryWait &wait) {
            m_owner.m_atOnce = 1;
            emit m_owner.retrying(wait);
        });
        return mapped<QJsonObject, QJsonObject>(std::move(chat), [this](const Result<QJsonObject> &reply) {
            const bool isWorthKeeping =
                !reply && reply.error().code == ErrorCode::CutOff && m_streamed.contains(u"facts");
            return isWorthKeeping ? Result<QJsonObject>(m_streamed) : reply;
        });
    }

    void collect(const QString &path, const QJsonValue &value)
    {
        const QString field = path.section(u'/', 0, 0);
        m_streamed.insert(field,
                          field == path ? value : QJsonValue(m_streamed.value(field).toArray() << value));
    }

    StoryJob &m_owner;
    AnalysisPtr m_analysis;
    Range m_section;
    QList<Section> m_parts;
    KnownNames m_known;
    SectionReading m_reading;
    QJsonObject m_streamed;
    JobPtr<SectionReading> m_step;
};

void StoryTask::estimate(SendPreview &preview, Listing listing) const
{
    qsizetype words = 0;
    for (const qsizetype index : sections) {
        for (const Section &part : partsOf(*story->analysis, story->sections[index], model)) {
            const Prompt prompt =
                readingRequest(*story->analysis, part, namesBefore(story->sections, index), model).prompt;
            const TokenCounts usual{.input = prompt.estimatedTokens(), .output = usualReadingTokens(part)};
            if (listing == Listing::Shown)
                preview.add(prompt, usual, model);
            else
                preview.addLater(usual, model);
            words += part.words;
        }
    }
    preview.words = std::max(preview.words, words);
}

QString StoryOutcome::caveat() const
{
    if (failed == 0)
        return {};
    return (Tr::tr("%n section(s) of the story could not be read.", nullptr, failed) + u' '
            + trouble.value_or(Error()).fullText())
        .trimmed();
}

StoryJob::StoryJob(ModelContext context, StoryTask task)
    : m_work(std::move(context)), m_task(std::move(task)), m_sections(m_task.story->sections)
{
    m_atOnce = m_task.sections.isEmpty() ? 1 : callsAtOnce(m_work.client->choice());
    // Queued, so that the first progress has a listener.
    QMetaObject::invokeMethod(this, &StoryJob::proceed, Qt::QueuedConnection);
}

StoryJob::~StoryJob() = default;

void StoryJob::proceed()
{
    const int total = int(m_task.sections.size());
    while (!m_outcome.isStopped && m_failuresInARow < mostFailuresInARow && m_begun < total
           && std::ssize(m_readers) < m_atOnce) {
        const qsizetype index = m_task.sections.at(m_begun++);
        const auto reader = m_readers.insert(m_readers.end(), std::make_unique<Reader>(*this, index));
        (*reader)->onFinished(this, [this, reader, index](const Result<SectionReading> &reading) {
            m_readers.erase(reader);
            take(index, reading);
            proceed();
        });
        emit progressed(m_begun, total);
    }
    if (!m_readers.empty())
        return;

    m_outcome.failed = total - m_outcome.read;
    m_making = m_outcome.read == 0 ? ready<StoryPtr>(m_task.story)
                                   : inBackground<StoryPtr>([before = m_task.story, sections = m_sections] {
                                         return makeStory(before->analysis, sections, before->edits);
                                     });
    m_making->onFinished(this, [this](const Result<StoryPtr> &story) {
        m_outcome.story = *story;
        finish(m_outcome);
    });
}

void StoryJob::take(qsizetype index, const Result<SectionReading> &reading)
{
    if (!reading) {
        ++m_failuresInARow;
        if (!m_outcome.isStopped) {
            m_outcome.trouble = reading.error();
            m_outcome.isStopped = !isAboutOneSection(reading.error());
        }
        return;
    }
    m_failuresInARow = 0;
    ++m_outcome.read;
    const Analysis &analysis = *m_task.story->analysis;
    StorySection &section = m_sections[index];
    section.reading = *reading;
    for (Fact &fact : section.reading.facts)
        fact.words = fact.range.shifted(section.range.start).of(analysis.text()).toString();
    section.isRead = true;
    if (m_work.cache)
        m_work.cache->save(storyCacheKind(analysis.comments()), {{section.key, reading->pack()}});
}

} // namespace stet
