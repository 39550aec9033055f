#pragma once

#include "base/names.h"
#include "manuscript/protection.h"

#include <QMap>
#include <QStringList>

namespace stet {

enum class Topic {
    Purpose,
    Audience,
    Premise, ///< Or the main claim.
    Stakes,  ///< Or the evidence.
    Structure,
    Voice,
    Constraints,
    Keep, ///< What must not change.
};
inline constexpr auto topicNames =
    enumNames<Topic>("purpose", "audience", "premise", "stakes", "structure", "voice", "constraints", "keep");
inline constexpr std::array allTopics{Topic::Purpose,   Topic::Audience, Topic::Premise,     Topic::Stakes,
                                      Topic::Structure, Topic::Voice,    Topic::Constraints, Topic::Keep};

/// What the writer means the piece to be. Every request about the text carries it.
struct Brief {
    QMap<Topic, QString> topics;
    QStringList protectedTerms;
    QString genre;
    QMap<QString, QStringList> questions; ///< For a line of a topic, what the writer was answering with it.

    /// The lines of a topic, each answer followed by its question in the `form` given, which has a `%1`.
    [[nodiscard]] QStringList linesWithQuestions(Topic topic, const QString &form) const;
    /// Changes when what a model is told does.
    [[nodiscard]] QString key() const;

    /// For a prompt, with each topic cut to its key sentences if all would pass `characters`. Empty if the
    /// brief says nothing.
    [[nodiscard]] QString forPrompt(qsizetype characters = 6000) const;

    [[nodiscard]] QString toJson() const;
    [[nodiscard]] static Brief fromJson(const QString &json);

    friend bool operator==(const Brief &, const Brief &) = default;
};

} // namespace stet
