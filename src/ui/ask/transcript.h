#pragma once

#include "ask/conversation.h"

#include <QTextBrowser>

namespace stet {

/// A whole conversation, to be read, selected and followed into the text. It is written piece by piece
/// through a cursor, so nothing in it is ever taken for HTML.
class Transcript final : public QTextBrowser {
    Q_OBJECT

public:
    /// `conversation` must outlive it. Call rewrite() when that has changed.
    explicit Transcript(const ask::Conversation &conversation);

    void rewrite();

    /// Shows a question that is being answered below the rest; an empty one takes it away.
    void setPendingQuestion(const QString &question);
    void setPendingAnswer(const QString &answer);

    /// Offered while the conversation is empty.
    void setExamples(const QStringList &questions);

    /// Scrolls as far down as leaves the last question in view.
    void showLatest();

signals:
    /// Words of the manuscript, and where they were.
    void quotationChosen(const QString &words, qsizetype position);
    void evidenceChosen(const QString &opening, qsizetype position);
    void questionChosen(const QString &question);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    enum class Style { Question, Answer, Small, Warning, Item, Title, Facts, Excerpt, Summary };

    void beginBlock(Style style);
    void addBlock(Style style, const QString &text);
    void addLink(const QString &text, std::function<void()> follow, const QString &tip = {});

    /// A link that opens and closes a section. Returns whether that is open.
    bool addFold(const QString &key, const QString &show, const QString &hide);

    void writeIntroduction();
    void writeExchange(const ask::Exchange &exchange);
    void writeAnswer(const ask::Exchange &exchange);
    void writeEvidence(const ask::Exchange &exchange);
    void writeSummary();

    const ask::Conversation &m_conversation;
    QStringList m_examples;
    QString m_pendingQuestion;
    QString m_pendingAnswer;
    QSet<QString> m_openFolds;

    QTextCursor m_cursor;
    QTextCharFormat m_format; ///< Of the block that is being written.
    std::vector<std::function<void()>> m_links;
    int m_lastQuestion = 0; ///< Positions in the document.
    int m_pendingStart = 0;
};

} // namespace stet
