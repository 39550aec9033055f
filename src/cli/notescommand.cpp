#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/places.h"
#include "cli/transfer.h"
#include "workspace/exchange/authors.h"

namespace stet::cli {

namespace {

void printStoredNotes(const Invocation &call, Book &book)
{
    const AuthorNames names = authorNames(call.workspace);
    QList<Note> notes;
    for (const TrackedNote &tracked : book.notes().all()) {
        if (Note &note = notes.emplaceBack(tracked.note); tracked.isStale)
            note.match = Match::None; // Its words are not there any more.
    }
    std::ranges::stable_sort(notes, {}, &Note::range);
    if (call.format == Format::Json) {
        const Places places(call.workspace, book.source().path(), book.text());
        call.console.print(toText({{"file", book.source().path()},
                                   {"notes", notesJson(notes, places, names)},
                                   {"threads", threadsJson(book.notes().threads(), names)}}));
        return;
    }
    notes.removeIf([](const Note &note) { return note.state != NoteState::Open; });
    for (const Note &note : std::as_const(notes))
        printSentence(
            call,
            Tr::tr("%1, on “%2”: %3").arg(names.nameOf(note.author), note.words.simplified(), note.reason)
                + u'\n');
    printSentence(call, Tr::tr("%Ln open note(s)", nullptr, int(notes.size())));
}

JobPtr<ExitCode> listNotes(const Invocation &call)
{
    const auto book = call.workspace.open(call.arguments.first());
    if (!book)
        return ended(fail(book.error()));
    return chain<Book *, ExitCode>((*book)->whenLoaded(), [&call](Book *open) {
        printStoredNotes(call, *open);
        return ended(ExitCode::Done);
    });
}

} // namespace

Command notesCommand()
{
    return {.name = "notes",
            .summary = Tr::tr("List the stored notes and threads, without a review."),
            .arguments = {"FILE"},
            .needsStore = [](const QCommandLineParser &) { return true; },
            .run = listNotes};
}

} // namespace stet::cli
