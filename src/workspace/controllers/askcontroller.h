#pragma once

#include "ask/askjob.h"
#include "document/edittrail.h"
#include "store/textindex.h"
#include "workspace/models/modelservice.h"

namespace stet {

class Book;
class Workspace;

inline const Setting<bool> sequentialToolsSetting{"ask/sequential", false};

/// The conversations about one document, and the question that is being answered.
class AskController final : public QObject {
    Q_OBJECT

public:
    /// Loads the conversations, and takes up the latest.
    AskController(Workspace &workspace, Book &book);

    [[nodiscard]] bool isLoaded() const { return !m_loading; }
    [[nodiscard]] const ask::Conversation &conversation() const { return m_conversation; }

    /// The rest, the latest last.
    [[nodiscard]] const QList<ask::Conversation> &others() const { return m_others; }

    /// These three cancel a question under way.
    void startAfresh();
    void resume(const QString &id);
    void deleteConversation();

    /// For the text as it is now. `client` is null if there is no model.
    [[nodiscard]] ask::Inquiry inquiryFor(const ClientPtr &client, const QString &question,
                                          qsizetype caret = -1);

    /// `inquiry` is fresh from inquiryFor(). A question under way is cancelled.
    void start(ask::Inquiry inquiry);
    void cancel();

signals:
    /// Another is now the current one. The first time, they have loaded.
    void conversationChanged();

    void progressed(const QString &progress);
    void retrying(const stet::RetryWait &wait);
    void answerGrew(const QString &answer);

    /// It is now the conversation's last.
    void answered(const stet::ask::Exchange &exchange);
    void failed(const stet::Error &error);

private:
    void switchTo(ask::Conversation next);
    void run(const ask::Inquiry &inquiry);
    void keep(const ask::Outcome &outcome);

    Workspace &m_workspace;
    Book &m_book;
    ask::Conversation m_conversation;
    QList<ask::Conversation> m_others;
    TextIndex m_index;
    JobPtr<QList<ask::Conversation>> m_loading;
    std::unique_ptr<EditTrail> m_trail;
    JobPtr<ClientPtr> m_embedder;
    std::unique_ptr<ask::AskJob> m_job;
};

} // namespace stet
