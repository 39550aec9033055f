#include "review/letterinput.h"

#include "llm/json/jsonvalues.h"
#include "llm/modeltext.h"
#include "review/promptparts.h"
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

/// The first sentences of each section, since notes show only what is wrong.
DigestItems openingsOf(const Manuscript &manuscript, const QList<PlannedSection> &sections)
{
    constexpr qsizetype enough = 120;
    DigestItems items;
    for (const Section &section : sections) {
        const QList<Block> blocks = manuscript.blocksIn(section.range);
        const auto prose = std::ranges::find(blocks, Block::Kind::Prose, &Block::kind);
        if (prose == blocks.end())
            continue;
        Range opening{prose->range.start, prose->range.start};
        for (const Range sentence : findSentences(prose->range.of(manuscript.text()))) {
            if (opening.length() < enough)
                opening.end = prose->range.start + sentence.end;
        }
        items.append({opening});
    }
    return items;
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
           + jsonString(shortened(unwrapped(item.range.of(manuscript.text())), longestPassage))
           + item.remarks;
}

QList<Range> anchorBothPlaces(const QJsonValue &quotes, const Anchorer &anchorer, Range scope,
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
    return places.size() >= 2 ? places : QList<Range>();
}

QList<Range> citedPassages(const QJsonValue &numbers, const QList<Range> &passages)
{
    QList<Range> cited;
    for (const QJsonValue &number : valuesOf(numbers)) {
        if (const qint64 n = number.toInteger();
            n >= 1 && n <= passages.size() && !cited.contains(passages[n - 1]))
            cited.append(passages[n - 1]);
    }
    return cited;
}

} // namespace

LetterInput letterInputOf(const Manuscript &manuscript, const QList<PlannedSection> &sections,
                          const ReviewResult &result, qint64 budget)
{
    constexpr qint64 numberTokens = 6;
    const std::array kinds{disputesIn(result), notesOfSeverity(result, Severity::Major),
                           openingsOf(manuscript, sections), notesOfSeverity(result, Severity::Minor)};
    QMap<Range, QString> chosen;
    LetterInput input;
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
    QStringList lines{"Title: " + promptTitle(manuscript.title())};
    for (const QString &line : std::as_const(chosen))
        lines.append(QString("[%1] ").arg(lines.size()) + line);
    input.text = fenced("passages", lines.join("\n\n"));
    input.passages = chosen.keys();
    return input;
}

Letter readLetter(const QJsonObject &answer, const QString &text, Range scope, const QList<Range> &passages)
{
    constexpr qsizetype mostPoints = 5;
    static const QRegularExpression contradicts("contradi|widerspr",
                                                QRegularExpression::CaseInsensitiveOption);
    std::optional<Anchorer> anchorer;
    Letter letter;
    for (const Letter::Part part :
         {Letter::Part::Works, Letter::Part::Matters, Letter::Part::Disagreements}) {
        const qsizetype full = letter.points.size() + mostPoints;
        for (const QJsonValue &written : valuesOf(answer[letterPartNames[part]])) {
            Letter::Point point{part, readableText(written[u"text"]).trimmed()};
            QList<Range> places = citedPassages(written[u"passages"], passages);
            if (written[u"contradiction"].toBool()
                || (part == Letter::Part::Matters && point.text.contains(contradicts)))
                places = anchorBothPlaces(written[u"quotes"],
                                          anchorer ? *anchorer : anchorer.emplace(scope.of(text).toString()),
                                          scope, places);
            for (const Range place : places.mid(0, mostPoints))
                point.passages.append({place, place.of(text).toString()});
            const bool isNew = std::ranges::count(letter.points, point.text, &Letter::Point::text) == 0;
            if (!places.isEmpty() && !point.text.isEmpty() && isNew && letter.points.size() < full)
                letter.points.append(point);
        }
    }
    return letter;
}

} // namespace stet
