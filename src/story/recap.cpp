#include "story/recap.h"

#include "llm/modeltext.h"

namespace stet {
namespace {

constexpr qint64 recapLabelTokens = 12;

qint64 sizeOfRecap(const Recap &recap)
{
    return estimateTokens(recap.text) + recapLabelTokens;
}

/// From a few of them only, so that a briefing costs the same however long the book.
Recap joinedRecap(const Recaps &run)
{
    constexpr qsizetype mostSampled = 4;
    Recap joined{run.first().range.united(run.last().range)};
    for (qsizetype i = 0; i < run.size(); ++i) {
        joined.chapters += run[i].chapters;
        if (i % (1 + (run.size() - 1) / mostSampled) == 0)
            joined.text += (joined.text.isEmpty() ? QString() : QString(" ")) + run[i].text;
    }
    return joined;
}

/// Lines under headings, for as long as there is room.
class Briefing {
public:
    explicit Briefing(qint64 tokens) : m_room(tokens) {}

    [[nodiscard]] qint64 room() const { return m_room; }
    [[nodiscard]] QString text() const { return m_text.trimmed(); }

    void add(const QString &heading, const QStringList &lines)
    {
        QString opening = "\n\n" + heading;
        for (const QString &line : lines) {
            if (const qint64 size = estimateTokens(opening + line) + 1; size <= m_room) {
                m_text += std::exchange(opening, {}) + u'\n' + line;
                m_room -= size;
            }
        }
    }

private:
    qint64 m_room;
    QString m_text;
};

QStringList linesOfRecaps(const Story &story, Recaps recaps, qint64 tokens, bool favoursLast)
{
    recaps.removeIf([](const Recap &recap) { return recap.text.isEmpty(); });
    Recaps whole;
    for (qint64 room = favoursLast ? tokens / 2 : 0;
         !recaps.isEmpty() && sizeOfRecap(recaps.last()) <= room;) {
        room -= sizeOfRecap(recaps.last());
        tokens -= sizeOfRecap(recaps.last());
        whole.prepend(recaps.takeLast());
    }
    QStringList lines;
    for (const Recap &recap : condensed(recaps, tokens) + whole)
        lines.append(recap.line(story.analysis->chapters()));
    return lines;
}

bool appearsIn(const Subject &subject, Range section, const ContentWords &words)
{
    return std::ranges::any_of(
               subject.nameWords,
               [&](const ContentWords &name) { return !name.isEmpty() && words.contains(name); })
           || std::ranges::any_of(subject.facts,
                                  [=](const Fact &fact) { return section.overlaps(fact.range); });
}

/// Those from before the section, and the writer's. The likeliest to matter come first: those that share
/// words with it, and the latest on each matter.
QList<const Fact *> factsBearingOn(const Subject &subject, Range section, const ContentWords &words)
{
    QList<std::pair<double, const Fact *>> ranked;
    QSet<int> settled;
    for (qsizetype i = subject.facts.size() - 1; i >= 0; --i) {
        const Fact &fact = subject.facts[i];
        if (fact.range.end > section.start && !fact.isByWriter)
            continue;
        const bool isLatest = isOneMatter(fact.aspect) && !settled.contains(int(fact.aspect));
        settled.insert(int(fact.aspect));
        const ContentWords &own = subject.factWords[i];
        const auto shared =
            std::ranges::count_if(own, [&](const QString &word) { return words.contains(word); });
        ranked.append(
            {(fact.isByWriter ? 2 : 0) + (isLatest ? 0.6 : 0) + double(shared) / double(own.size() + 1),
             &fact});
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto &each) { return each.first; });
    QList<const Fact *> facts;
    for (const auto &each : std::as_const(ranked))
        facts.append(each.second);
    return facts;
}

QString describeFact(const Story &story, const Fact &fact)
{
    QStringList details{fact.isByWriter ? QString("the writer says so")
                                        : chapterNameAt(*story.analysis, fact.range.start),
                        fact.since};
    details.removeAll(QString());
    return fact.statement + (details.isEmpty() ? QString() : " (" + details.join("; ") + u')');
}

/// A fact about each in turn, so that the lead does not crowd out the rest.
QStringList linesOfSubjects(const Story &story, const QList<const Subject *> &subjects, Range section,
                            const ContentWords &words, qint64 tokens)
{
    QList<QList<const Fact *>> facts;
    qsizetype most = 0;
    for (const Subject *subject : subjects)
        most = std::max(most, facts.emplace_back(factsBearingOn(*subject, section, words)).size());

    QStringList lines(subjects.size());
    for (qsizetype turn = 0; turn < most && tokens > 0; ++turn) {
        for (qsizetype i = 0; i < subjects.size(); ++i) {
            if (turn >= facts[i].size())
                continue;
            const QString head = "- " + subjects[i]->heading() + u':';
            const QString more = (turn == 0 ? head : QString()) + u' ' + describeFact(story, *facts[i][turn]);
            tokens -= estimateTokens(more) + 1;
            if (tokens >= 0)
                lines[i] += more;
        }
    }
    lines.removeAll(QString());
    return lines;
}

QStringList linesOfThreads(const Story &story, Range section, qint64 tokens)
{
    // Those that this chapter touches come first, since what it sets up is among them.
    const ChapterList &chapters = story.analysis->chapters();
    const qsizetype here = chapterAt(chapters.entries(), section.end - 1);
    QList<PlotThread> threads = chapters.size() > 1 ? story.threads : QList<PlotThread>();
    std::ranges::stable_partition(threads,
                                  [=](const PlotThread &thread) { return thread.chapters.contains(here); });
    QStringList lines;
    for (const PlotThread &thread : std::as_const(threads)) {
        const QString line = "- " + thread.name + ": " + chapters.listNumbers(thread.chapters);
        tokens -= estimateTokens(line);
        if (tokens < 0)
            break;
        lines.append(line);
    }
    return lines;
}

} // namespace

QString Recap::line(const ChapterList &list) const
{
    // This is for a model to read, so it is never translated.
    if (chapters.isEmpty() || list.size() < 2)
        return text;
    const QString unit = list.isScreenplay() ? QString("Scene") : QString("Chapter");
    return unit + (chapters.size() > 1 ? QString("s ") : QString(" ")) + list.listNumbers(chapters) + ": "
           + text;
}

Recaps recapsOf(const Story &story, Range range)
{
    Recaps recaps;
    for (const StorySection &section : story.sections) {
        if (!range.contains(section.range))
            continue;
        // A text of one chapter has nothing but its sections to be told by.
        const ChapterIndexes own = section.chapter < 0 ? ChapterIndexes() : ChapterIndexes{section.chapter};
        if (!recaps.isEmpty() && recaps.last().chapters == own && story.analysis->chapters().size() > 1)
            recaps.last().range.end = section.range.end;
        else
            recaps.append({section.range, own});
    }
    for (Recap &recap : recaps)
        recap.text = story.summaryOf(recap.range);
    return recaps;
}

Recaps condensed(const Recaps &recaps, qint64 tokens)
{
    constexpr qint64 leastEach = 40;
    const qint64 whole =
        std::transform_reduce(recaps.begin(), recaps.end(), qint64(0), std::plus(), sizeOfRecap);
    if (whole <= tokens)
        return recaps;

    Recaps fitted;
    const qsizetype count = std::min<qsizetype>(recaps.size(), tokens / leastEach);
    for (qsizetype i = 0; i < count; ++i) {
        const qsizetype first = i * recaps.size() / count;
        fitted.append(joinedRecap(recaps.sliced(first, (i + 1) * recaps.size() / count - first)));
    }
    // The shortest first, so that what they leave over goes to the longer.
    QList<Recap *> bySize;
    for (Recap &recap : fitted)
        bySize.append(&recap);
    std::ranges::stable_sort(bySize, {}, [](const Recap *recap) { return recap->text.size(); });
    for (qsizetype left = count; Recap * recap : std::as_const(bySize)) {
        recap->text = keySentences(recap->text, tokens / left-- - recapLabelTokens, estimateTokens);
        tokens -= sizeOfRecap(*recap);
    }
    return fitted;
}

QString briefingOn(const Story &story, Range section, qint64 tokens, bool looksAhead)
{
    constexpr qint64 headingTokens = 15;
    const QString &text = story.analysis->text();
    const ContentWords words = contentWords(story.analysis->manuscript().sendable(section));
    QList<const Subject *> present;
    for (const Subject &subject : story.subjects) {
        if (appearsIn(subject, section, words))
            present.append(&subject);
    }
    const auto noted = std::ranges::count_if(std::as_const(present),
                                             [](const Subject *subject) { return !subject->note.isEmpty(); });
    QStringList notes;
    for (const Subject *subject : std::as_const(present)) {
        if (!subject->note.isEmpty())
            notes.append(
                "- " + subject->name + ": "
                + keySentences(subject->note, std::max<qint64>(30, tokens / 3 / noted), estimateTokens)
                      .simplified());
    }

    Briefing briefing(tokens);
    briefing.add("The writer's own notes:", notes);
    briefing.add("The story so far:",
                 linesOfRecaps(story, recapsOf(story, {0, section.start}),
                               briefing.room() / (looksAhead ? 3 : 2) - headingTokens, true));
    if (looksAhead) {
        briefing.add("What follows, which only the Developmental Editor knows:",
                     linesOfRecaps(story, recapsOf(story, {section.end, text.size()}),
                                   briefing.room() / 2 - headingTokens, false));
        briefing.add("The strands of the plot, and the chapters that move them on:",
                     linesOfThreads(story, section, briefing.room() / 3));
    }
    briefing.add("Established about those who appear here:",
                 linesOfSubjects(story, present, section, words, briefing.room() - headingTokens));
    return briefing.text();
}

} // namespace stet
