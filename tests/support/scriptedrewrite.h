#pragma once

#include "support/jsonanswer.h"

namespace stet::test {

/// A model that plays every part in a rewrite. It can be a ModelServer's responder.
struct RewriteScript {
    QString route = "direct";
    QString draft = "The sea was calm, and Ines came down.";
    QString constrainedDraft = "The sea lay calm, and Ines came down.";
    QString revision = "The sea was too calm, and Ines came down.";
    QString verdict = "revise";
    QStringList survive;
    QStringList others;
    QHash<QString, Answer> overrides; ///< By step.

    /// The purpose that Stet records for the chat, except that a draft under constraints is `constrained`.
    [[nodiscard]] static QString stepOf(const Chat &chat)
    {
        static const QList<std::pair<QByteArray, QString>> fields{{"route", "risk"},
                                                                  {"faults", "critic"},
                                                                  {"takeaway", "simulator"},
                                                                  {"views", "perspectives"},
                                                                  {"verdict", "hindsight"}};
        for (const auto &[field, step] : fields) {
            if (asksFor(chat, field))
                return step;
        }
        if (chat.prompt.contains("was sent back"))
            return "revision";
        return chat.prompt.contains("letter for letter") ? QString("constrained") : QString("draft");
    }

    Answer operator()(const Chat &chat) const
    {
        QJsonArray views;
        for (const QString &id : chat.advisors())
            views.append(QJsonObject{{"advisor", id}, {"view", "It is <b>brisker</b>."}});
        QJsonObject drafted{{"replacement", draft}};
        if (asksFor(chat, "others"))
            drafted.insert("others", QJsonArray::fromStringList(others));
        const QHash<QString, QJsonObject> replies{
            {"risk",
             {{"reason", "So it seems."},
              {"route", route},
              {"survive", QJsonArray::fromStringList(survive)},
              {"alternative", "Mark where a source is needed."}}},
            {"draft", drafted},
            {"constrained", {{"replacement", constrainedDraft}}},
            {"revision", {{"replacement", revision}}},
            {"critic", {{"faults", QJsonArray{"The unease is lost."}}}},
            {"simulator",
             {{"takeaway", "All is well."}, {"misreadings", QJsonArray{"That the sea is safe."}}}},
            {"perspectives", {{"views", views}}},
            {"hindsight",
             {{"reason", "Weighed."}, {"verdict", verdict}, {"orders", QJsonArray{"Keep the unease."}}}}};
        const QString step = stepOf(chat);
        return overrides.value(step, jsonAnswer(replies[step]));
    }
};

/// What RewriteScript's drafts are rewrites of.
inline const QString wordyPassage = "The sea was very, very calm, and Ines made her way down.";

} // namespace stet::test
