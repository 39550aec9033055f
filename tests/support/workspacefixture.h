#pragma once

#include "support/await.h"
#include "support/manualclock.h"
#include "support/scratch.h"
#include "support/servers/modelserver.h"
#include "workspace/workspace.h"

namespace stet::test {

/// A workspace in a temporary home, on a manual clock, with a scripted server in Ollama's place.
class WorkspaceFixture {
public:
    WorkspaceFixture();

    /// Writes the file and opens it for editing, with its stored notes loaded.
    Book &open(const QByteArray &bytes, const QString &name = "draft.md");
    /// The same for a folder called `book`.
    Book &openAll(const Files &files);
    Book &reopen(const QString &name = "draft.md");

    /// Ends the workspace without closing its documents, and starts another in the same home.
    void restart();

    /// Moves the clock on, and waits for the store.
    void pass(std::chrono::milliseconds time);

    /// Waits until the store and the book have taken in all of each other's news.
    void settle(Book &book);
    /// Has the book look at the disk, and waits for what it finds.
    void notice(Book &book);

    void chooseServer();

    Scratch scratch;
    ManualClock clock;
    ModelServer server;
    std::unique_ptr<Workspace> workspace;
};

/// A placed note on the first `words` in the text, from `from` on. Without a replacement it is a comment.
[[nodiscard]] Note noteOn(const QString &text, const QString &words,
                          const std::optional<QString> &replacement = {},
                          const QString &author = "line_editor", qsizetype from = 0);

/// Saves, and says whether that worked.
[[nodiscard]] bool saved(BookSource &file);

} // namespace stet::test
