#pragma once

#include "manuscript/brief.h"
#include "manuscript/note.h"

namespace stet::interview {

inline constexpr int mostQuestions = 20;

struct Question {
    Topic topic = Topic::Purpose;
    QString text;
    Source source = Source::Builtin;

    friend bool operator==(const Question &, const Question &) = default;
};

/// Whether a model has said what an answer covers.
enum class AnswerCheck { Awaited, ByModel, None };
inline constexpr auto answerCheckNames = enumNames<AnswerCheck>("awaited", "model", "none");

/// A question and what came of it.
struct Round {
    Question question;
    QString answer; ///< Whole, as it was given. Empty if the question was skipped.
    AnswerCheck check = AnswerCheck::Awaited;
    QMap<Topic, QString> covers; ///< With the words of the answer that cover each.
    QStringList terms;           ///< Words that the answer asks to have protected.

    friend bool operator==(const Round &, const Round &) = default;
};

/// One of the writer's sentences, under its topic.
struct Statement {
    Topic topic = Topic::Purpose;
    QString text;

    friend bool operator==(const Statement &, const Statement &) = default;
};

using Statements = QList<Statement>;

enum class Standing { Open, Covered, Skipped };

/// An interview as it is stored.
struct Transcript {
    QList<Round> rounds;
    std::optional<Question> pending;
    bool isOver = false;

    /// For a sentence, a later one that an embedding model found to say the same.
    QMap<QString, QString> paraphrases;

    Statements inherited; ///< From earlier interviews, for this one to overrule.

    /// What was last put into the brief. Where the brief differs, that is the writer's own edit.
    Statements written;
    QStringList writtenTerms;

    [[nodiscard]] bool hasBegun() const { return pending || !rounds.isEmpty(); }

    /// A topic is covered when the model says so, or after three answers. An answer that no model has read
    /// covers its topic unless it is very short.
    [[nodiscard]] Standing standingOf(Topic topic) const;
    [[nodiscard]] QList<Topic> openTopics() const;

    [[nodiscard]] QString toJson() const;
    [[nodiscard]] static Transcript fromJson(const QString &json);

    friend bool operator==(const Transcript &, const Transcript &) = default;
};

/// Such as "Claim or premise".
[[nodiscard]] QString topicTitle(Topic topic);

} // namespace stet::interview
