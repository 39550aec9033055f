#include "support/workspacefixture.h"

#include "base/tr.h"
#include "text/worddiff.h"

#include <QSignalSpy>

namespace stet::test {

WorkspaceFixture::WorkspaceFixture()
{
    installEnglishPlurals();
    qputenv("OLLAMA_HOST", server.choice().baseUrl.toEncoded());
    restart();
}

Book &WorkspaceFixture::open(const QByteArray &bytes, const QString &name)
{
    scratch.write(name, bytes);
    return reopen(name);
}

Book &WorkspaceFixture::openAll(const Files &files)
{
    scratch.writeAll("book", files);
    return reopen("book");
}

Book &WorkspaceFixture::reopen(const QString &name)
{
    Book &book = *workspace->open(scratch.path(name)).value();
    book.beginEditing();
    if (!waitUntil([&] { return book.notePersistence().isLoaded(); }))
        qFatal("The notes never loaded");
    return book;
}

void WorkspaceFixture::restart()
{
    workspace.reset();
    workspace = std::make_unique<Workspace>(clock, Home::in(scratch.path("home")));
}

void WorkspaceFixture::pass(std::chrono::milliseconds time)
{
    clock.advance(time);
    std::ignore = await(*workspace->store().settle());
}

void WorkspaceFixture::settle(Book &book)
{
    std::ignore = await(*workspace->store().settle());
    if (!waitUntil([&] { return !book.notePersistence().isReading(); }))
        qFatal("The notes never loaded");
}

void WorkspaceFixture::notice(Book &book)
{
    const QSignalSpy looks(&book.source(), &BookSource::stateChanged);
    book.source().checkDisk();
    if (!waitUntil([&] { return !looks.isEmpty(); }))
        qFatal("The disk was never looked at");
    settle(book);
}

void WorkspaceFixture::chooseServer()
{
    const ModelChoice choice = server.choice();
    workspace->models().setOptions({choice.provider, choice.model, choice.baseUrl.toString()});
}

Note noteOn(const QString &text, const QString &words, const std::optional<QString> &replacement,
            const QString &author, qsizetype from)
{
    const qsizetype start = text.indexOf(words, from);
    if (start < 0)
        qFatal("The text has no \"%s\"", qUtf8Printable(words));
    Note note{.author = author, .reason = "About " + words};
    note.pin(text, wholeOf(words).shifted(start),
             replacement ? shiftEdits(diffWords(words, *replacement), start) : Edits());
    return note;
}

bool saved(BookSource &file)
{
    file.save();
    return waitUntil([&] { return !file.isSaving(); }) && !file.isModified() && !file.problem();
}

} // namespace stet::test
