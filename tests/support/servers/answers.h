#pragma once

#include "support/servers/httpserver.h"

#include <QStringList>

namespace stet::test {

/// An error status, which each server words as its provider does.
enum class Trouble { BadKey, NoModel, RateLimit, NoCredit, ServerFault, Overloaded, TooLong };

/// How a stream ends, once its text has been sent.
enum class Ending {
    Done,
    OutputLimit,
    Refusal,  ///< Ollama has no mark for one, so it ends as usual.
    Error,    ///< An error event.
    Silence,  ///< The connection stays open.
    Endless,  ///< More text follows for ever.
    NoMarker, ///< The stream closes in good order, without its terminal marker.
};

struct ScriptedCall {
    QString name;
    QString arguments = "{}"; ///< Need not be JSON, though Ollama can send nothing else.
};

/// What a scripted server does with one chat request.
struct Answer {
    QString thoughts; ///< Before the text, where the provider has a field for them.
    QString text;
    QList<ScriptedCall> calls; ///< To tools, after the text.
    Ending ending = Ending::Done;
    std::optional<Trouble> trouble; ///< In place of a stream.
    Headers headers;                ///< Go with `trouble`. A `location` makes it a redirect.

    /// Pauses until ModelServer::release(): before any header if empty, else once the text that is
    /// streamed holds this.
    std::optional<QString> holdAfter;
    std::optional<qsizetype> cutAtByte;             ///< Drops the connection there.
    std::function<void(QByteArray &stream)> tamper; ///< Changes the bytes before they go.
};

/// A note in the reply's shape. It replaces its quote if it has a replacement, and deletes it if that is
/// empty.
struct ScriptedNote {
    QString quote;
    std::optional<QString> replacement;
    QString comment = "It reads better so.";
    int paragraph = 0;
    QString before;
    QString severity = "minor";
};

struct ScriptedAdvisor {
    QString id;
    QList<ScriptedNote> notes;
};

struct ScriptedReply {
    int thread = 1;
    QString from;
    QString to;
    QString stance = "agree";
    QString text = "That is better than mine.";
};

[[nodiscard]] Answer panelAnswer(const QList<ScriptedAdvisor> &advisors);
[[nodiscard]] Answer discussionAnswer(const QList<ScriptedReply> &replies);

/// Held before its first header, or once `text` has been streamed.
[[nodiscard]] Answer held(Answer answer, const QString &text = {});

/// Stopped by the output limit just after `text`.
[[nodiscard]] Answer cutOffAfter(Answer answer, const QString &text);

} // namespace stet::test
