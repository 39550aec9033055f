#include "ask/tool.h"
#include "base/tr.h"
#include "llm/modeltext.h"
#include "manuscript/sendablenote.h"

namespace stet::ask {
namespace {

PrintedLine lineOfNote(const Analysis &analysis, const Note &note)
{
    constexpr qsizetype longestQuote = 120;
    constexpr qsizetype longestReason = 400;
    const qsizetype chapter = chapterAt(analysis.chapters().entries(), note.range.start);
    return {.speaker = chapter < 0 ? QString() : analysis.chapters().nameOf(chapter),
            .text =
                Tr::tr("%1, on “%2”: %3")
                    .arg(note.author,
                         shortened(sendable(note, analysis.manuscript()).words.simplified(), longestQuote),
                         shortened(note.reason.simplified(), longestReason)),
            .weight = note.severity == Severity::Major ? 1.0 : 0.0};
}

} // namespace

Result<Finding> listNotes(const Analysis &analysis, const QList<Note> &notes, const Arguments &arguments)
{
    QList<Note> wanted = notes;
    wanted.removeIf([&](const Note &note) {
        return !arguments.covers(chapterAt(analysis.chapters().entries(), note.range.start));
    });
    std::ranges::stable_sort(wanted, {}, &Note::range);
    Piece table{.title = Tr::tr("Notes in the margin"),
                .facts = Tr::tr("%Ln open note(s).", nullptr, int(wanted.size()))};
    for (const Note &note : std::as_const(wanted))
        table.lines.append(lineOfNote(analysis, note));
    return Finding{{table}};
}

Result<Finding> addNote(const Analysis &analysis, const QList<Note> &notes, const Arguments &arguments)
{
    const QString &text = analysis.text();
    const Range scope = arguments.chapters.isEmpty()
                            ? wholeOf(text)
                            : analysis.chapters()[arguments.chapters.first()].range.united(
                                  analysis.chapters()[arguments.chapters.last()].range);
    const Anchor anchor = Anchorer(analysis.manuscript().sendableText().sliced(scope.start, scope.length()))
                              .locate({.text = arguments.subject});
    if (!isPlaced(anchor.match)) {
        return fail(ErrorCode::BadInput,
                    anchor.match == Match::Ambiguous
                        ? Tr::tr("No note was left: the quote occurs more than once. Give more words.")
                        : Tr::tr("No note was left: the quote is not there. Copy it exactly."));
    }
    Note note{.author = theAskPanel, .reason = arguments.comment};
    note.pin(text, anchor.range.shifted(scope.start), {}, anchor.match);
    const auto isSame = [&](const Note &other) {
        return other.range == note.range && other.reason == note.reason;
    };
    if (std::ranges::any_of(notes, isSame))
        return fail(ErrorCode::BadInput, Tr::tr("That note is there already."));
    return Finding{{{.title = Tr::tr("A note was left"), .lines = {lineOfNote(analysis, note)}}}, note};
}

} // namespace stet::ask
