#include "ask/question.h"

#include "ask/tool.h"
#include "ask/wordkinds.h"
#include "base/compactjson.h"
#include "llm/json/jsonvalues.h"
#include "text/characters.h"
#include "text/words.h"

namespace stet::ask {
namespace {

ToolCall ownCall(const QString &tool, const QJsonObject &arguments)
{
    return {.name = tool, .arguments = compactJson(arguments)};
}

/// By their places, which no printed number can be taken for.
QString placesOf(ChapterIndexes chapters)
{
    std::ranges::sort(chapters);
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < chapters.size(); first = ++last) {
        while (last + 1 < chapters.size() && chapters[last + 1] <= chapters[last] + 1)
            ++last;
        runs.append(QString("[%1] to [%2]").arg(chapters[first] + 1).arg(chapters[last] + 1));
    }
    return runs.join(", ");
}

} // namespace

Question::Question(QString text, const Analysis &analysis, qsizetype current, const ChapterIndexes &earlier)
    : m_text(std::move(text)), m_mentions(findMentions(analysis.chapters(), m_text, current))
{
    QString rest = m_text;
    for (const Mention &mention : std::as_const(m_mentions)) {
        if (const qsizetype start = rest.indexOf(mention.words); start >= 0)
            rest.remove(start, mention.words.size());
        if (mention.kind == Mention::Kind::Stretch)
            m_stretch += mention.chapters;
        else if (mention.kind == Mention::Kind::Chapter && !m_named.contains(mention.chapters.first()))
            m_named += mention.chapters;
    }
    for (const Range word : findWords(rest))
        m_words.append(word.of(rest).toString().toLower());
    m_focus = contentWords(rest);
    if (m_mentions.isEmpty() && has("again")) {
        m_carried = earlier.mid(0, mostChaptersRead);
        m_carried.removeIf(
            [&](qsizetype chapter) { return chapter < 0 || chapter >= analysis.chapters().size(); });
    }
    planCalls(analysis, rest.simplified());
}

const Mention *Question::doubt() const
{
    const auto found = std::ranges::find(m_mentions, Mention::Kind::Ambiguous, &Mention::kind);
    return found == m_mentions.end() ? nullptr : &*found;
}

bool Question::admits(qsizetype chapter) const
{
    const bool namesMissing = std::ranges::count(m_mentions, Mention::Kind::Missing, &Mention::kind) > 0;
    return (m_named.isEmpty() && !namesMissing) || m_named.contains(chapter) || m_stretch.contains(chapter)
           || has("context") || has("elsewhere");
}

bool Question::needsOnlyItsChapters() const
{
    static const QStringList reaching{"pacing", "threads", "notes", "context", "elsewhere", "further"};
    // The cues are whole words, which a language without spaces would hide.
    return !m_named.isEmpty() && m_stretch.isEmpty()
           && std::ranges::none_of(reaching, [this](const QString &cue) { return has(cue); })
           && std::ranges::none_of(m_words,
                                   [](const QString &word) { return isUnspaced(codePointAt(word, 0)); });
}

ToolCall Question::callFor(const ChapterList &chapters, qsizetype chapter) const
{
    return ownCall(has("context") ? QString("get_scene_context") : QString("get_scene"),
                   {{"scene", chapters.numberOf(chapter)}});
}

bool Question::has(const QString &cue) const
{
    static const WordKinds cues("ask/cues.txt");
    return std::ranges::any_of(m_words, [&](const QString &word) { return cues.is(word, cue); });
}

void Question::planCalls(const Analysis &analysis, const QString &rest)
{
    constexpr qsizetype mostPeople = 3;
    const bool readsStretch = m_stretch.size() <= mostChaptersRead && !has("pacing") && !has("notes");
    for (const qsizetype chapter : subject() + (readsStretch ? m_stretch : ChapterIndexes()))
        m_calls.append(callFor(analysis.chapters(), chapter));

    const ChapterIndexes scope = has("elsewhere") ? ChapterIndexes() : m_named + m_stretch;
    const auto addScoped = [&](const QString &tool, QJsonObject arguments = {}) {
        if (!scope.isEmpty())
            arguments.insert("scenes", placesOf(scope));
        m_calls.append(ownCall(tool, arguments));
    };
    if (has("pacing"))
        addScoped("analyze_pacing");
    if (has("notes"))
        addScoped("list_notes");
    const bool isAboutFew =
        !m_mentions.isEmpty() && m_stretch.size() <= mostChaptersRead && !has("elsewhere");
    if (isAboutFew || (has("notes") && !has("threads")))
        return;

    const Cast people = membersNamedIn(analysis.cast(), rest).mid(0, mostPeople);
    if (has("threads") || (!m_stretch.isEmpty() && people.isEmpty()))
        addScoped("get_plot_threads");
    if (!has("pacing"))
        addScoped("search_script", {{"query", rest.isEmpty() ? m_text : rest}});
    for (const CastMember &member : people)
        addScoped("get_character_scenes", {{"name", member.name}});
}

} // namespace stet::ask
