#pragma once

#include "document/edittrail.h"
#include "review/writerreply.h"
#include "workspace/models/modelservice.h"

#include <map>

namespace stet {

class Book;
class Workspace;

/// Stores the writer's replies to notes, and has the advisors answer them.
class ReplyController final : public QObject {
    Q_OBJECT

public:
    ReplyController(Workspace &workspace, Book &book) : m_workspace(workspace), m_book(book) {}

    /// Adds the reply to the thread of these notes, which is made if there is none, and returns the thread's
    /// id. Where an advisor has several of them, it answers for the first.
    QString say(const QStringList &noteIds, const QString &text);

    /// Nothing if no advisor has an open note in the thread.
    [[nodiscard]] std::optional<WriterReply> writerReplyIn(const QString &threadId) const;

    void ask(const ClientPtr &client, const QString &threadId);
    void cancel(const QString &threadId);

    /// The thread of this note that the advisors are answering; empty if there is none.
    [[nodiscard]] QString awaitedThread(const QString &noteId) const;

signals:
    void waitingChanged();
    void answered(const stet::PanelAnswer &answer);
    void failed(const QString &threadId, const stet::Error &error);

private:
    struct Pending {
        std::unique_ptr<EditTrail> trail;
        JobPtr<PanelAnswer> job;
    };

    [[nodiscard]] const Thread *findThread(const QString &id) const;
    void take(const QString &threadId, PanelAnswer answer, const EditTrail &trail);

    Workspace &m_workspace;
    Book &m_book;
    std::map<QString, Pending> m_pending;
};

} // namespace stet
