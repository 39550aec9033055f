#include "review/promptparts.h"

#include "base/compactjson.h"
#include "base/resource.h"
#include "llm/modeltext.h"
#include "manuscript/sendablenote.h"
#include "story/recap.h"
#include "text/characters.h"

#include <ranges>

namespace stet {

namespace {

QString presentManuscript(const Manuscript &manuscript, Range section)
{
    QStringList numbered;
    for (const Block &block : manuscript.sendableBlocksIn(section)) {
        const QString text = manuscript.sendable(block.range);
        numbered.append(QString("[%1] ").arg(numbered.size() + 1)
                        + (block.kind == Block::Kind::Prose ? unwrapped(text) : text));
    }
    return fenced("manuscript", "Title: " + promptTitle(manuscript.title()) + "\n\n" + numbered.join("\n\n"));
}

/// Never from outside the scope, since the writer has agreed to send only that.
QString wordsBefore(const ReviewPlan &plan, qsizetype position)
{
    constexpr qsizetype wanted = 240;
    const QStringView text = plan.analysis->text();
    Range range = Range{position - wanted, position}.clampedTo(plan.scope);
    while (!range.isEmpty() && (splitsWord(text, range.start) || text[range.start].isLowSurrogate()))
        ++range.start;
    return plan.analysis->manuscript().sendable(range).simplified();
}

QList<PromptPart> presentSetting(const ReviewPlan &plan, Range section)
{
    QStringList lines;
    if (const QString place = placeInOutline(plan.analysis->manuscript(), section.start);
        !place.isEmpty() && plan.analysis->manuscript().outline().size() > 1)
        lines.append("Place: " + place);
    if (const QString before = wordsBefore(plan, section.start); !before.isEmpty())
        lines.append("Just before: …" + before);
    if (lines.isEmpty() || section.isEmpty()
        || section == trimRange(plan.analysis->text(), wholeOf(plan.analysis->text())))
        return {};
    return {{"setting", resourceText("prompts/setting.md") + u'\n' + fenced("setting", lines.join(u'\n'))}};
}

QList<PromptPart> presentStory(const ReviewPlan &plan, const SectionPlan &sectionPlan, const Section &section)
{
    constexpr qint64 fenceTokens = 40;
    if (!sectionPlan.story || section.range.isEmpty())
        return {};
    // A section that was cut before the story was read may leave less than its share.
    const QString preface = resourceText("prompts/story/so-far.md");
    const qint64 tokens = sectionPlan.storyTokens
                          - std::max<qint64>(0, section.tokens - sectionPlan.textTokens)
                          - estimateTokens(preface) - fenceTokens;
    const QString briefing =
        tokens > 0 ? briefingOn(*sectionPlan.story, section.range, tokens, plan.has(theDevelopmentalEditor))
                   : QString();
    if (briefing.isEmpty())
        return {};
    return {{"story", preface + u'\n' + fenced("story", briefing)}};
}

} // namespace

QList<PromptPart> presentBrief(const Brief &brief, const ModelInfo &model)
{
    const QString text = brief.forPrompt(std::min<qint64>(model.contextTokens * 2 / 5, 6000));
    if (text.isEmpty())
        return {};
    return {{"brief", resourceText("prompts/brief.md") + u'\n' + fenced("brief", text)}};
}

QList<PromptPart> presentSection(const ReviewPlan &plan, const SectionPlan &sectionPlan,
                                 const Section &section)
{
    return presentBrief(plan.brief, sectionPlan.model) + presentStory(plan, sectionPlan, section)
               + presentSetting(plan, section.range)
           << PromptPart{"manuscript", presentManuscript(plan.analysis->manuscript(), section.range)};
}

QList<PromptPart> presentDecisions(const ReviewPlan &plan, const ModelInfo &model, Range section)
{
    constexpr qsizetype longestQuote = 160;
    const auto quoted = [](QStringView words) {
        return jsonString(shortened(unwrapped(words).trimmed(), longestQuote));
    };
    QStringList lines;
    if (!plan.mutedKinds.isEmpty())
        lines.append("- Muted: " + plan.mutedKinds.join(", "));
    for (const Range passage : plan.protectedPassages) {
        if (passage.overlaps(section))
            lines.append("- Protected: the passage that begins "
                         + quoted(plan.analysis->manuscript().sendable(passage.clampedTo(section))));
    }
    for (const Note &refused : plan.refused) {
        if (refused.isPlaced() && refused.range.overlaps(section)) {
            const Note note = sendable(refused, plan.analysis->manuscript());
            const auto replacement = note.replacement();
            lines.append("- Refused: " + quoted(note.words)
                         + (replacement ? " changed to " + quoted(*replacement)
                                        : ", on which was said " + quoted(note.reason)));
        }
    }
    // Those that find no room are still enforced when the notes come back.
    QString list;
    for (const QString &line : std::as_const(lines)) {
        if (estimateTokens(list + line) <= model.contextTokens / 16)
            list += u'\n' + line;
    }
    if (list.isEmpty())
        return {};
    return {{"decisions", resourceText("prompts/decisions.md") + disarmSpecialTokens(list)}};
}

QList<PromptPart> presentGiven(const QList<Note> &notes, const QList<Block> &paragraphs,
                               const ModelInfo &model)
{
    QStringList lines;
    qint64 room = model.contextTokens / 8;
    for (const Note &note : std::views::reverse(notes)) {
        const auto brief = [](const QString &words) { return jsonString(abridged(words, 70)); };
        const QString place = note.isPlaced()
                                  ? QString(" [%1]").arg(paragraphNumberAt(paragraphs, note.range.start))
                                  : QString();
        const QString line = "- " + note.author + place + u' ' + brief(note.words) + ": "
                             + brief(note.replacement().value_or(note.reason));
        room -= estimateTokens(line);
        if (room < 0)
            break;
        lines.prepend(line);
    }
    if (lines.isEmpty())
        return {};
    return {{"given", resourceText("prompts/given.md") + u'\n' + disarmSpecialTokens(lines.join(u'\n'))}};
}

qsizetype paragraphNumberAt(const QList<Block> &paragraphs, qsizetype position)
{
    return std::ranges::upper_bound(paragraphs, position, {},
                                    [](const Block &block) { return block.range.end; })
           - paragraphs.begin() + 1;
}

QString presentAdvisors(const Advisors &advisors, bool isTerse)
{
    return disarmSpecialTokens(advisorBriefs(advisors, isTerse));
}

QString presentNote(const Note &note)
{
    QString line = "- " + note.author + " on " + jsonString(unwrapped(note.words).trimmed()) + ": "
                   + jsonString(note.reason);
    if (const auto replacement = note.replacement())
        line += " Edit: " + jsonString(unwrapped(*replacement).trimmed());
    for (const RelatedPassage &passage : note.related)
        line += " Elsewhere: " + jsonString(unwrapped(passage.words).trimmed());
    return line;
}

QString presentReply(const Reply &reply)
{
    const QString stance = reply.verdict  ? verdictNames[*reply.verdict]
                           : reply.stance ? stanceNames[*reply.stance]
                                          : QString();
    return "- " + reply.from.simplified() + (reply.to.isEmpty() ? QString() : " to " + reply.to.simplified())
           + (stance.isEmpty() ? QString() : " (" + stance + u')') + ": " + jsonString(reply.text);
}

QString placeInOutline(const Manuscript &manuscript, qsizetype position)
{
    constexpr qsizetype longestHeading = 60;
    QStringList headings;
    qsizetype chapters = 0;
    qsizetype number = 0;
    for (const OutlineEntry &entry : manuscript.outline()) {
        chapters += entry.isChapter;
        if (entry.range.contains(position)) {
            headings.append(shortened(entry.heading, longestHeading));
            number = entry.isChapter ? chapters : number;
        }
    }
    return headings.mid(std::max<qsizetype>(0, headings.size() - 3)).join(" > ")
           + (number > 0 ? QString(" (%1 of %2)").arg(number).arg(chapters) : QString());
}

} // namespace stet
