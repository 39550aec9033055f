#include "review/letterinput.h"

#include "base/compactjson.h"
#include "llm/json/jsonvalues.h"
#include "llm/modeltext.h"
#include "review/promptparts.h"
#include "story/lines.h"
#include "story/recap.h"
#include "text/sentences.h"

#include <QRegularExpression>
#include <bit>

namespace stet {

namespace {

struct LetterItem {
    Range range;
    QString remarks;
    bool isDispute = false;
};
using DigestItems = QList<LetterItem>;

QString remarkOf(const Note &note)
{
    constexpr qsizetype longestReason = 300;
    return "\n- " + note.author + ": " + jsonString(shortened(note.reason, longestReason));
}

DigestItems disputesIn(const ReviewResult &result)
{
    QHash<QString, const Note *> notes;
    for (const Note &note : result.notes)
        notes.insert(note.id, &note);
    DigestItems items;
    for (const Thread &thread : result.threads) {
        if (std::ranges::count(thread.replies, Stance::Disagree, &Reply::stance) == 0)
            continue;
        LetterItem item{.range = notes.value(thread.noteIds.first())->mark(), .isDispute = true};
        for (const QString &id : thread.noteIds) {
            item.range = item.range.united(notes.value(id)->mark());
            item.remarks += remarkOf(*notes.value(id));
        }
        for (const Reply &reply : thread.replies)
            item.remarks += u'\n' + presentReply(reply);
        items.append(item);
    }
    return items;
}

DigestItems notesOfSeverity(const ReviewResult &result, Severity severity)
{
    DigestItems items;
    for (const Note &note : result.notes) {
        if (note.isPlaced() && note.severity == severity)
            items.append({note.mark(), remarkOf(note)});
    }
    return items;
}

/// Its first sentences; empty if it has no prose.
Range openingOf(const Manuscript &manuscript, Range stretch)
{
    constexpr qsizetype enough = 120;
    const QList<Block> blocks = manuscript.sendableBlocksIn(stretch);
    const auto prose = std::ranges::find(blocks, Block::Kind::Prose, &Block::kind);
    if (prose == blocks.end())
        return {};
    Range opening{prose->range.start, prose->range.start};
    for (const Range sentence : findSentences(prose->range.of(manuscript.text()))) {
        if (opening.length() < enough)
            opening.end = prose->range.start + sentence.end;
    }
    return opening;
}

/// First, middle, quarters and so on, so that however many find room, they span the text.
DigestItems spreadOut(const DigestItems &items)
{
    DigestItems spread = items.mid(0, 1);
    for (auto step = qsizetype(std::bit_ceil(size_t(items.size()))); step > 1; step /= 2) {
        for (qsizetype i = step / 2; i < items.size(); i += step)
            spread.append(items[i]);
    }
    return spread;
}

QString describeItem(const Manuscript &manuscript, const LetterItem &item)
{
    constexpr qsizetype longestPassage = 400;
    const QString place = placeInOutline(manuscript, item.range.start);
    return (place.isEmpty() ? place : "In " + place + ": ")
           + jsonString(shortened(unwrapped(manuscript.sendable(item.range)), longestPassage)) + item.remarks;
}

QList<Range> anchorQuotes(const QJsonValue &quotes, const Anchorer &anchorer, Range scope,
                          const QList<Range> &cited)
{
    QList<Range> places;
    for (const QJsonValue &written : valuesOf(quotes)) {
        Quote quote{.text = copiedText(written)};
        Anchor anchor = anchorer.locate(quote);
        for (qsizetype i = 0; anchor.match == Match::Ambiguous && i < cited.size(); ++i) {
            quote.hint = cited[i].shifted(-scope.start);
            anchor = anchorer.locate(quote);
        }
        // A near match may differ in the very word that the claim rests on.
        const Range place = anchor.range.shifted(scope.start);
        if (anchor.match < Match::Fuzzy
            && std::ranges::none_of(
                std::as_const(places), [&](Range other) { return other.overlaps(place); }))
            places.append(place);
    }
    return places;
}

QList<Range> citedPassages(const QJsonValue &numbers, const QList<Range> &passages)
{
    QList<Range> cited;
    for (const QJsonValue &number : valuesOf(numbers)) {
        if (const qint64 n = number.toInteger();
            n >= 1 && n <= passages.size() && !passages[n - 1].isEmpty() && !cited.contains(passages[n - 1]))
            cited.append(passages[n - 1]);
    }
    return cited;
}

/// `openings` are for what goes well, since notes show only what is wrong.
void addPassages(LetterInput &input, const Manuscript &manuscript, const ReviewResult &result,
                 const DigestItems &openings, qint64 budget)
{
    constexpr qint64 numberTokens = 6;
    for (const PromptPart &part : std::as_const(input.parts))
        budget -= estimateTokens(part.text);
    budget = std::min(budget, longestLetterDigest);

    const std::array kinds{disputesIn(result), notesOfSeverity(result, Severity::Major), openings,
                           notesOfSeverity(result, Severity::Minor)};
    QMap<Range, QString> chosen;
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
        qint64 room = budget / qint64(kinds.size() - kind);
        for (const LetterItem &item : spreadOut(kinds[kind])) {
            const QString line = describeItem(manuscript, item);
            const qint64 tokens = estimateTokens(line) + numberTokens;
            if (tokens > room)
                break;
            if (chosen.contains(item.range))
                continue;
            chosen.insert(item.range, line);
            room -= tokens;
            budget -= tokens;
            input.hasDisagreement |= item.isDispute;
        }
    }

    QStringList lines;
    for (const auto &[range, line] : chosen.asKeyValueRange()) {
        input.passages.append(range);
        lines.append(QString("[%1] ").arg(input.passages.size()) + line);
    }
    input.parts.append(
        {"passages", fenced("passages", lines.isEmpty() ? QString("None.") : lines.join("\n\n"))});
}

QString titleLine(const Analysis &analysis)
{
    return "Title: " + promptTitle(analysis.manuscript().title());
}

QString wholeTextOf(const Analysis &analysis, Range scope)
{
    const ChapterList &chapters = analysis.chapters();
    QStringList parts{titleLine(analysis)};
    qsizetype done = scope.start;
    for (const qsizetype chapter : chapters.size() > 1 ? chapters.all() : ChapterIndexes()) {
        const qsizetype start = chapters[chapter].range.start;
        if (scope.contains(start))
            parts << joinLines(linesIn(analysis, {std::exchange(done, start), start}))
                  << "## " + chapters.titleOf(chapter);
    }
    parts << joinLines(linesIn(analysis, {done, scope.end}));
    parts.removeAll(QString());
    return parts.join("\n\n");
}

/// As many lines as fit, from the start of the text or from its end.
QString edgeOf(const Analysis &analysis, Range scope, qint64 tokens, bool isEnd)
{
    const qsizetype reach = 8 * tokens;
    const PrintedLines all = linesIn(
        analysis, (isEnd ? Range{scope.end - reach, scope.end} : Range{scope.start, scope.start + reach})
                      .clampedTo(scope));
    qsizetype count = 0;
    for (; count < all.size(); ++count) {
        const PrintedLine &line = all[isEnd ? all.size() - 1 - count : count];
        tokens -= estimateTokens(line.speaker + line.text) + 2;
        if (tokens < 0)
            break;
    }
    return joinLines(isEnd ? all.last(count) : all.first(count));
}

QList<Range> placesOf(const QJsonValue &written, const Letter::Point &point, const Anchorer &anchorer,
                      Range scope, const QList<Range> &passages)
{
    static const QRegularExpression contradicts("contradi|widerspr",
                                                QRegularExpression::CaseInsensitiveOption);
    const QList<Range> cited = citedPassages(written[u"passages"], passages);
    QList<Range> places = anchorQuotes(written[u"quotes"], anchorer, scope, cited);
    if (written[u"contradiction"].toBool()
        || (point.part == Letter::Part::Matters && point.text.contains(contradicts)))
        return places.size() >= 2 ? places : QList<Range>();
    for (const Range place : cited) {
        if (std::ranges::none_of(std::as_const(places), [=](Range other) { return other.overlaps(place); }))
            places.append(place);
    }
    return places;
}

} // namespace

LetterInput letterInputOf(const Analysis &analysis, Range scope, const QList<PlannedSection> &sections,
                          const ReviewResult &result, qint64 budget)
{
    DigestItems openings;
    for (const Section &section : sections) {
        if (const Range opening = openingOf(analysis.manuscript(), section.range); !opening.isEmpty())
            openings.append({opening});
    }
    LetterInput input{.parts = {{"manuscript", fenced("text", wholeTextOf(analysis, scope))}}};
    addPassages(input, analysis.manuscript(), result, openings, budget);
    return input;
}

LetterInput letterInputOf(const Story &story, Range scope, const ReviewResult &result, qint64 budget)
{
    constexpr qint64 standInTokens = 120;
    constexpr qint64 longestEdge = 4000;
    const Analysis &analysis = *story.analysis;
    LetterInput input;

    Recaps recaps = recapsOf(story, scope);
    for (Recap &recap : recaps) {
        if (recap.text.isEmpty()) {
            recap.text =
                keySentences(joinLines(linesIn(analysis, recap.range)).replace(u'\n', QString("\n\n")),
                             standInTokens, estimateTokens)
                    .simplified();
            ++input.unsummarized;
        }
    }
    const Recaps fitted = condensed(recaps, budget * 13 / 20);
    input.basis = std::ranges::equal(recaps, fitted, {}, &Recap::text, &Recap::text)
                      ? Letter::Basis::Summaries
                      : Letter::Basis::ShortenedSummaries;
    QStringList lines{titleLine(analysis)};
    for (const Recap &recap : fitted) {
        input.passages.append(openingOf(analysis.manuscript(), recap.range));
        lines.append(QString("[%1] ").arg(input.passages.size()) + recap.line(analysis.chapters()));
    }

    const qint64 edge = std::min(budget / 14, longestEdge);
    input.parts = {{"story", fenced("summaries", lines.join(u'\n'))},
                   {"opening", fenced("opening", edgeOf(analysis, scope, edge, false))},
                   {"ending", fenced("ending", edgeOf(analysis, scope, edge, true))}};
    addPassages(input, analysis.manuscript(), result, {}, budget);
    return input;
}

Letter readLetter(const QJsonObject &answer, const Analysis &analysis, Range scope, const LetterInput &input)
{
    constexpr qsizetype mostPoints = 15;
    constexpr qsizetype mostPassages = 5;
    const Anchorer anchorer(analysis.manuscript().sendableText().sliced(scope.start, scope.length()));
    Letter letter{.basis = input.basis, .unsummarized = input.unsummarized};
    for (size_t i = 0; i < letterPartNames.names.size(); ++i) {
        const auto part = Letter::Part(i);
        for (const QJsonValue &written : valuesOf(answer[letterPartNames[part]]).mid(0, mostPoints)) {
            Letter::Point point{part, readableText(written[u"text"]).trimmed()};
            for (const Range place :
                 placesOf(written, point, anchorer, scope, input.passages).mid(0, mostPassages))
                point.passages.append(
                    {place, place.of(analysis.text()).toString(), chapterNameAt(analysis, place.start)});
            const bool standsAlone = (part == Letter::Part::Overview || part == Letter::Part::Plan)
                                     && !written[u"contradiction"].toBool();
            const bool isNew = std::ranges::count(letter.points, point.text, &Letter::Point::text) == 0;
            if ((standsAlone || !point.passages.isEmpty()) && !point.text.isEmpty() && isNew)
                letter.points.append(point);
        }
    }
    return letter;
}

} // namespace stet
