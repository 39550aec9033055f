#pragma once

#include "ask/evidence.h"
#include "ask/piece.h"
#include "ask/toolbox.h"
#include "memory/summarizer.h"
#include "story/quotations.h"

namespace stet::ask {

/// One way to read a question that could mean several chapters.
struct Choice {
    qsizetype chapter = 0;
    QString title;
    QString question; ///< Reworded to mean only that one.
};

/// A question with what came of it. Its places are in the manuscript as it was then.
struct Exchange {
    enum class Kind {
        Answer,        ///< A model wrote it.
        Evidence,      ///< There was no model, so there is only what Stet gathered.
        Clarification, ///< Stet asks which chapter is meant.
    };

    QString runId;
    QString question;
    Kind kind = Kind::Answer;
    QString answer;
    QString model;
    QList<Quotation> quotations;
    Evidence evidence;
    ChapterIndexes subject; ///< The chapters that the question was about.
    QList<Choice> choices;
    QStringList noteIds;  ///< Of the notes that it left.
    QStringList caveats;  ///< What fell short.
    QList<Attempt> calls; ///< Not stored.

    /// An answer is stored with only the titles and places of its evidence.
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static Exchange fromJson(const QJsonObject &json);
};
inline constexpr auto exchangeKindNames = enumNames<Exchange::Kind>("answer", "evidence", "clarification");

struct Conversation {
    QString id = newId();
    QList<Exchange> exchanges;
    memory::Summary summary;

    /// One for each exchange. Calls and their results serve only their own question, and are not sent again.
    [[nodiscard]] memory::Turns turns() const;
};

} // namespace stet::ask
