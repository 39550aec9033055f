#include "cli/storyreport.h"

#include "base/tr.h"
#include "cli/json.h"
#include "manuscript/markdown.h"
#include "story/timeline.h"
#include "text/codepoints.h"
#include "workspace/controllers/storywording.h"

namespace stet::cli {
namespace {

class StoryJson {
public:
    explicit StoryJson(const Story &story) : m_story(story), m_codePoints(story.analysis->text()) {}

    [[nodiscard]] Json timeline() const
    {
        Json all = Json::array();
        for (const TimelineEntry &entry : timelineOf(m_story)) {
            const Range range = m_codePoints.fromUnits(entry.range);
            all.push_back({{"chapter", chapterOf(entry.range)},
                           {"range_start", range.start},
                           {"range_end", range.end},
                           {"when", orNull(entry.when)},
                           {"summary", entry.summary},
                           {"facts", facts(entry.facts)}});
        }
        return all;
    }

    [[nodiscard]] Json subjects() const
    {
        Json all = Json::array();
        for (const Subject &subject : m_story.subjects)
            all.push_back({{"name", subject.name},
                           {"kind", subjectKindNames[subject.kind]},
                           {"other_names", subject.otherNames},
                           {"chapters", numbersOf(subject.chapters)},
                           {"note", orNull(subject.note)},
                           {"facts", facts(subject.facts)}});
        return all;
    }

    [[nodiscard]] Json threads() const
    {
        Json all = Json::array();
        for (const PlotThread &thread : m_story.threads)
            all.push_back({{"name", thread.name}, {"chapters", numbersOf(thread.chapters)}});
        return all;
    }

private:
    [[nodiscard]] Json chapterOf(Range range) const
    {
        const ChapterList &chapters = m_story.analysis->chapters();
        const qsizetype chapter = range.isEmpty() ? -1 : chapterAt(chapters.entries(), range.start);
        return chapter < 0 ? Json() : Json(chapters.numberOf(chapter));
    }

    [[nodiscard]] QStringList numbersOf(const ChapterIndexes &chapters) const
    {
        QStringList numbers;
        for (const qsizetype chapter : chapters)
            numbers.append(m_story.analysis->chapters().numberOf(chapter));
        return numbers;
    }

    [[nodiscard]] Json facts(const QList<Fact> &list) const
    {
        Json all = Json::array();
        for (const Fact &fact : list) {
            const Range range = m_codePoints.fromUnits(fact.range);
            all.push_back({{"fact", fact.statement},
                           {"aspect", aspectNames[fact.aspect]},
                           {"since", orNull(fact.since)},
                           {"source", sourceNames[fact.isByWriter ? Source::Person : Source::Model]},
                           {"chapter", chapterOf(fact.range)},
                           {"range_start", range.isEmpty() ? Json() : Json(range.start)},
                           {"range_end", range.isEmpty() ? Json() : Json(range.end)},
                           {"quote", fact.words}});
        }
        return all;
    }

    const Story &m_story;
    CodePoints m_codePoints;
};

class StoryProse {
public:
    StoryProse(const Story &story, Format format) : m_story(story), m_isMarkdown(format == Format::Markdown)
    {
        addLine(wording::storyCoverage(story));
        std::optional<SubjectKind> kind;
        for (const Subject &subject : story.subjects) {
            if (std::exchange(kind, subject.kind) != subject.kind)
                addHeading(1, wording::subjectKindName(subject.kind));
            addHeading(2, subject.name);
            if (!subject.otherNames.isEmpty())
                addLine(Tr::tr("Also called: %1").arg(subject.otherNames.join(", ")));
            addLine(wording::appearances(story, subject));
            if (!subject.note.isEmpty())
                addLine(Tr::tr("Your note: %1").arg(subject.note));
            addFacts(subject.facts);
        }
        const QList<TimelineEntry> timeline = timelineOf(story);
        if (!timeline.isEmpty())
            addHeading(1, Tr::tr("Timeline"));
        for (const TimelineEntry &entry : timeline) {
            if (const QString title =
                    entry.title + (entry.title.isEmpty() || entry.when.isEmpty() ? QString() : QString(" · "))
                    + entry.when;
                !title.isEmpty())
                addHeading(2, title);
            addLine(entry.summary);
            addFacts(entry.facts);
        }
    }

    [[nodiscard]] QString text() const { return m_text.trimmed(); }

private:
    [[nodiscard]] QString plain(const QString &text) const
    {
        return m_isMarkdown ? escapeMarkdown(text.simplified()) : text.simplified();
    }

    void addHeading(int level, const QString &title)
    {
        m_text += "\n\n"
                  + (m_isMarkdown ? QString(level, u'#') + u' ' + plain(title)
                                  : plain(level == 1 ? title.toUpper() : title));
    }

    void addLine(const QString &line)
    {
        if (!line.isEmpty())
            m_text += (m_isMarkdown ? QString("\n\n") : QString("\n  ")) + plain(line);
    }

    void addFacts(const QList<Fact> &facts)
    {
        if (m_isMarkdown && !facts.isEmpty())
            m_text += u'\n';
        for (const Fact &fact : facts) {
            const QString details = wording::factDetails(m_story, fact);
            m_text += (m_isMarkdown ? QString("\n- ") : QString("\n  - "))
                      + plain(fact.statement + u' ' + Tr::tr("“%1”").arg(fact.words)
                              + (details.isEmpty() ? QString() : " (" + details + u')'));
        }
    }

    const Story &m_story;
    bool m_isMarkdown;
    QString m_text;
};

} // namespace

QString storyAsJson(const StoryOutcome &outcome, const QString &runId)
{
    const Story &story = *outcome.story;
    const qsizetype known = std::ranges::count(story.sections, true, &StorySection::isRead);
    qsizetype kept = 0;
    qsizetype dropped = 0;
    for (const StorySection &section : story.sections) {
        kept += section.reading.facts.size();
        dropped += section.reading.dropped;
    }
    const StoryJson json(story);
    return toText({{"run_id", orNull(runId)},
                   {"complete", known == story.sections.size() && outcome.failed == 0},
                   {"coverage",
                    {{"sections", story.sections.size()},
                     {"read", outcome.read},
                     {"reused", known - outcome.read},
                     {"unread", story.sections.size() - known},
                     {"facts_kept", kept},
                     {"facts_dropped", dropped}}},
                   {"subjects", json.subjects()},
                   {"timeline", json.timeline()},
                   {"threads", json.threads()},
                   {"warnings", outcome.failed > 0 ? QStringList(outcome.caveat()) : QStringList()}});
}

QString storyAsProse(const Story &story, Format format)
{
    return StoryProse(story, format).text();
}

} // namespace stet::cli
