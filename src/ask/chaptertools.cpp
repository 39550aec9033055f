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

Piece pieceOfChapter(const Analysis &analysis, qsizetype chapter)
{
    constexpr qsizetype mostPeople = 8;
    Cast present = analysis.cast();
    present.removeIf([=](const CastMember &member) { return !member.chapters.contains(chapter); });
    std::ranges::stable_sort(present, std::greater(),
                             [=](const CastMember &member) { return member.chapters[chapter]; });
    QString facts = describePace(analysis.paces()[chapter]) + u'.';
    if (!present.isEmpty()) {
        facts += u' '
                 + (analysis.chapters().isScreenplay() ? Tr::tr("Speaking: %1.") : Tr::tr("Named: %1."))
                       .arg(listNames(present, mostPeople));
    }
    return {Piece::Kind::Chapter, chapter, analysis.chapters().titleOf(chapter), facts,
            linesIn(analysis, analysis.chapters()[chapter].range)};
}

Piece pieceOfNeighbour(const Analysis &analysis, qsizetype chapter, bool isBefore)
{
    constexpr qsizetype edge = 5;
    const PrintedLines lines = linesIn(analysis, analysis.chapters()[chapter].range);
    const qsizetype count = std::min(edge, lines.size());
    return {Piece::Kind::Neighbour,
            chapter,
            analysis.chapters().titleOf(chapter),
            isBefore ? Tr::tr("For context only: the last lines before the one asked about.")
                     : Tr::tr("For context only: the first lines after the one asked about."),
            isBefore ? lines.last(count) : lines.first(count),
            0.5};
}

/// In a screenplay their speeches, and in prose the lines that name them.
Piece pieceOfPart(const Analysis &analysis, const CastMember &member, qsizetype chapter)
{
    PrintedLines lines = linesIn(analysis, analysis.chapters()[chapter].range);
    lines.removeIf([&](const PrintedLine &line) {
        const auto isNamed = [&](const QString &form) {
            return line.text.contains(form, Qt::CaseInsensitive)
                   && !search(line.text, {.pattern = form, .wholeWords = true}).value_or(Edits()).isEmpty();
        };
        return member.speeches > 0 && analysis.chapters().isScreenplay()
                   ? !member.forms.contains(line.speaker)
                   : std::ranges::none_of(member.forms, isNamed);
    });
    for (PrintedLine &line : lines)
        line.continues = line.continues && !line.speaker.isEmpty();
    return {Piece::Kind::Passage, chapter, analysis.chapters().titleOf(chapter),
            Tr::tr("Only the lines with %1.").arg(member.name), lines};
}

std::optional<CastMember> findMember(const Analysis &analysis, const QString &name)
{
    if (const Cast named = membersNamedIn(analysis.cast(), name); !named.isEmpty())
        return named.first();
    const auto member = std::ranges::find_if(analysis.cast(), [&](const CastMember &each) {
        return (each.name + u' ' + each.forms.join(u' ')).split(u' ').contains(name, Qt::CaseInsensitive);
    });
    return member == analysis.cast().end() ? std::nullopt : std::optional(*member);
}

} // namespace

Result<Finding> getScene(const Analysis &analysis, const Arguments &arguments)
{
    if (arguments.chapters.size() > mostChaptersRead) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("That is %1. Read at most %2 at once, or ask for the plot threads.")
                        .arg(analysis.chapters().count(arguments.chapters.size()))
                        .arg(mostChaptersRead));
    }
    Finding finding;
    for (const qsizetype chapter : arguments.chapters)
        finding.pieces.append(pieceOfChapter(analysis, chapter));
    return finding;
}

Result<Finding> getSceneContext(const Analysis &analysis, const Arguments &arguments)
{
    return getScene(analysis, arguments).map([&](Finding finding) {
        for (Piece &piece : finding.pieces)
            piece.facts.prepend(Tr::tr("This is the one asked about.") + u' ');
        if (const qsizetype before = arguments.chapters.first() - 1; before >= 0)
            finding.pieces.append(pieceOfNeighbour(analysis, before, true));
        if (const qsizetype after = arguments.chapters.last() + 1; after < analysis.chapters().size())
            finding.pieces.append(pieceOfNeighbour(analysis, after, false));
        return finding;
    });
}

Result<Finding> getCharacterScenes(const Analysis &analysis, const Arguments &arguments)
{
    constexpr qsizetype mostSuggested = 20;
    const std::optional<CastMember> member = findMember(analysis, arguments.subject);
    if (!member) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("“%1” is not in the cast, so search for the name instead. The cast: %2.")
                        .arg(arguments.subject, listNames(analysis.cast(), mostSuggested)));
    }
    ChapterIndexes chapters = member->chapters.keys();
    const QString extent = Tr::tr("In %1 of %2.")
                               .arg(chapters.size())
                               .arg(analysis.chapters().count(analysis.chapters().size()));
    Finding finding{{{.title = Tr::tr("Where %1 appears").arg(member->name), .facts = extent, .rank = 0.45}}};
    constexpr qsizetype numbersInLine = 20;
    for (qsizetype i = 0; i < chapters.size(); i += numbersInLine)
        finding.pieces.first().lines.append(
            {.text = analysis.chapters().listNumbers(chapters.mid(i, numbersInLine))});

    // The first and the last show an arc. Between them come those in which the character has most to do.
    chapters.removeIf([&](qsizetype chapter) { return !arguments.covers(chapter); });
    if (chapters.size() > 2) {
        std::rotate(chapters.begin() + 1, chapters.end() - 1, chapters.end());
        std::ranges::stable_sort(chapters.begin() + 2, chapters.end(), std::greater(),
                                 [&](qsizetype chapter) { return member->chapters[chapter]; });
    }
    if (chapters.size() > mostChaptersRead)
        finding.pieces.first().facts +=
            u' ' + Tr::tr("Lines are given from only %1 of them.").arg(mostChaptersRead);
    for (const qsizetype chapter : chapters.mid(0, mostChaptersRead)) {
        const double rank = 1.0 / double(finding.pieces.size() + 3);
        finding.pieces.emplace_back(pieceOfPart(analysis, *member, chapter)).rank = rank;
    }
    return finding;
}

Result<Finding> analyzePacing(const Analysis &analysis, const Arguments &arguments)
{
    if (analysis.paces().isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("The manuscript has no scenes to measure."));
    QList<Pace> sorted = analysis.paces();
    const auto middle = sorted.begin() + sorted.size() / 2;
    std::ranges::nth_element(sorted, middle, {}, &Pace::words);
    const double usualWords = double(std::max<qsizetype>(1, middle->words));
    std::ranges::nth_element(sorted, middle, {}, &Pace::dialoguePercent);
    const int usualShare = middle->dialoguePercent();

    Piece table{.title = Tr::tr("Pacing"),
                .facts = Tr::tr("The median of the whole text is %L1 words and %2% dialogue.")
                             .arg(qint64(usualWords))
                             .arg(usualShare)};
    for (const qsizetype chapter :
         arguments.chapters.isEmpty() ? analysis.chapters().all() : arguments.chapters) {
        const Pace &pace = analysis.paces()[chapter];
        const double length = double(std::max<qsizetype>(1, pace.words)) / usualWords;
        const double oddness =
            std::abs(std::log2(length)) + std::abs(pace.dialoguePercent() - usualShare) / 30.0;
        table.lines.append({.text = Tr::tr("%1: %2, %L3 times the median length")
                                        .arg(analysis.chapters().titleOf(chapter), describePace(pace))
                                        .arg(length, 0, 'f', 1),
                            .weight = oddness / (oddness + 1)});
    }
    return Finding{{table}};
}

} // namespace stet::ask
