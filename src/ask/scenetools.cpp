#include "ask/tool.h"
#include "base/tr.h"
#include "llm/modeltext.h"
#include "text/search.h"

#include <cmath>

namespace stet::ask {
namespace {

QString describePace(const Pace &pace)
{
    return Tr::tr("%Ln word(s), %1% dialogue", nullptr, int(pace.words)).arg(pace.dialoguePercent());
}

QString listNames(const Cast &cast, qsizetype most)
{
    constexpr qsizetype longestName = 40;
    QStringList names;
    for (const CastMember &member : cast.mid(0, most))
        names.append(shortened(member.name, longestName));
    return names.join(", ");
}

Piece pieceOfScene(const Reading &reading, qsizetype scene)
{
    constexpr qsizetype mostPeople = 8;
    Cast present = reading.cast;
    present.removeIf([=](const CastMember &member) { return !member.scenes.contains(scene); });
    std::ranges::stable_sort(present, std::greater(),
                             [=](const CastMember &member) { return member.scenes[scene]; });
    QString facts = describePace(reading.paces[scene]) + u'.';
    if (!present.isEmpty()) {
        facts += u' '
                 + (reading.scenes.isScreenplay() ? Tr::tr("Speaking: %1.") : Tr::tr("Named: %1."))
                       .arg(listNames(present, mostPeople));
    }
    return {Piece::Kind::Scene, scene, reading.scenes.titleOf(scene), facts,
            reading.linesIn(reading.scenes[scene].range)};
}

Piece pieceOfNeighbour(const Reading &reading, qsizetype scene, bool isBefore)
{
    constexpr qsizetype edge = 5;
    const Lines lines = reading.linesIn(reading.scenes[scene].range);
    const qsizetype count = std::min(edge, lines.size());
    return {Piece::Kind::Neighbour,
            scene,
            reading.scenes.titleOf(scene),
            isBefore ? Tr::tr("For context only: the last lines before the one asked about.")
                     : Tr::tr("For context only: the first lines after the one asked about."),
            isBefore ? lines.last(count) : lines.first(count),
            0.5};
}

/// In a screenplay their speeches, and in prose the lines that name them.
Piece pieceOfPart(const Reading &reading, const CastMember &member, qsizetype scene)
{
    Lines lines = reading.linesIn(reading.scenes[scene].range);
    lines.removeIf([&](const Line &line) {
        const auto isNamed = [&](const QString &form) {
            return line.text.contains(form, Qt::CaseInsensitive)
                   && !search(line.text, {.pattern = form, .wholeWords = true}).value_or(Edits()).isEmpty();
        };
        return member.speeches > 0 && reading.scenes.isScreenplay()
                   ? !member.forms.contains(line.speaker)
                   : std::ranges::none_of(member.forms, isNamed);
    });
    for (Line &line : lines)
        line.continues = line.continues && !line.speaker.isEmpty();
    return {Piece::Kind::Passage, scene, reading.scenes.titleOf(scene),
            Tr::tr("Only the lines with %1.").arg(member.name), lines};
}

std::optional<CastMember> findMember(const Reading &reading, const QString &name)
{
    if (const Cast named = reading.peopleIn(name); !named.isEmpty())
        return named.first();
    const auto member = std::ranges::find_if(reading.cast, [&](const CastMember &each) {
        return (each.name + u' ' + each.forms.join(u' ')).split(u' ').contains(name, Qt::CaseInsensitive);
    });
    return member == reading.cast.end() ? std::nullopt : std::optional(*member);
}

} // namespace

Result<Finding> getScene(const Reading &reading, const Arguments &arguments)
{
    if (arguments.scenes.size() > mostScenesRead) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("That is %1. Read at most %2 at once, or ask for the plot threads.")
                        .arg(reading.scenes.count(arguments.scenes.size()))
                        .arg(mostScenesRead));
    }
    Finding finding;
    for (const qsizetype scene : arguments.scenes)
        finding.pieces.append(pieceOfScene(reading, scene));
    return finding;
}

Result<Finding> getSceneContext(const Reading &reading, const Arguments &arguments)
{
    return getScene(reading, arguments).map([&](Finding finding) {
        for (Piece &piece : finding.pieces)
            piece.facts.prepend(Tr::tr("This is the one asked about.") + u' ');
        if (const qsizetype before = arguments.scenes.first() - 1; before >= 0)
            finding.pieces.append(pieceOfNeighbour(reading, before, true));
        if (const qsizetype after = arguments.scenes.last() + 1; after < reading.scenes.size())
            finding.pieces.append(pieceOfNeighbour(reading, after, false));
        return finding;
    });
}

Result<Finding> getCharacterScenes(const Reading &reading, const Arguments &arguments)
{
    constexpr qsizetype mostSuggested = 20;
    const std::optional<CastMember> member = findMember(reading, arguments.subject);
    if (!member) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("“%1” is not in the cast, so search for the name instead. The cast: %2.")
                        .arg(arguments.subject, listNames(reading.cast, mostSuggested)));
    }
    SceneIndexes scenes = member->scenes.keys();
    const QString extent =
        Tr::tr("In %1 of %2.").arg(scenes.size()).arg(reading.scenes.count(reading.scenes.size()));
    Finding finding{{{.title = Tr::tr("Where %1 appears").arg(member->name), .facts = extent, .rank = 0.45}}};
    constexpr qsizetype numbersInLine = 20;
    for (qsizetype i = 0; i < scenes.size(); i += numbersInLine)
        finding.pieces.first().lines.append({.text = reading.listNumbers(scenes.mid(i, numbersInLine))});

    // The first and the last show an arc. Between them come those in which the character has most to do.
    scenes.removeIf([&](qsizetype scene) { return !arguments.covers(scene); });
    if (scenes.size() > 2) {
        std::rotate(scenes.begin() + 1, scenes.end() - 1, scenes.end());
        std::ranges::stable_sort(scenes.begin() + 2, scenes.end(), std::greater(),
                                 [&](qsizetype scene) { return member->scenes[scene]; });
    }
    if (scenes.size() > mostScenesRead)
        finding.pieces.first().facts +=
            u' ' + Tr::tr("Lines are given from only %1 of them.").arg(mostScenesRead);
    for (const qsizetype scene : scenes.mid(0, mostScenesRead)) {
        const double rank = 1.0 / double(finding.pieces.size() + 3);
        finding.pieces.emplace_back(pieceOfPart(reading, *member, scene)).rank = rank;
    }
    return finding;
}

Result<Finding> analyzePacing(const Reading &reading, const Arguments &arguments)
{
    if (reading.paces.isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("The manuscript has no scenes to measure."));
    QList<Pace> sorted = reading.paces;
    const auto middle = sorted.begin() + sorted.size() / 2;
    std::ranges::nth_element(sorted, middle, {}, &Pace::words);
    const double usualWords = double(std::max<qsizetype>(1, middle->words));
    std::ranges::nth_element(sorted, middle, {}, &Pace::dialoguePercent);
    const int usualShare = middle->dialoguePercent();

    Piece table{.title = Tr::tr("Pacing"),
                .facts = Tr::tr("The median of the whole text is %L1 words and %2% dialogue.")
                             .arg(qint64(usualWords))
                             .arg(usualShare)};
    for (const qsizetype scene : arguments.scenes.isEmpty() ? reading.scenes.all() : arguments.scenes) {
        const Pace &pace = reading.paces[scene];
        const double length = double(std::max<qsizetype>(1, pace.words)) / usualWords;
        const double oddness =
            std::abs(std::log2(length)) + std::abs(pace.dialoguePercent() - usualShare) / 30.0;
        table.lines.append({.text = Tr::tr("%1: %2, %L3 times the median length")
                                        .arg(reading.scenes.titleOf(scene), describePace(pace))
                                        .arg(length, 0, 'f', 1),
                            .weight = oddness / (oddness + 1)});
    }
    return Finding{{table}};
}

} // namespace stet::ask
