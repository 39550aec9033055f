#pragma once

#include "story/fact.h"

#include <QMap>
#include <QStringList>

namespace stet {

struct Subject;

/// What the writer has said about their story. It goes by names and quotations, so it outlasts every
/// rereading.
class StoryEdits {
public:
    void setNote(const Subject &subject, const QString &note);
    /// Joins to the subject whoever has one of these names, and parts from it the names that are left out.
    void setOtherNames(const Subject &subject, const QStringList &names);
    /// Someone or something that has not been found.
    void add(const QString &name);
    /// An empty `statement` strikes the fact out.
    void correct(const Fact &fact, const QString &statement);
    /// Takes back the corrections to the facts about a subject.
    void restoreFacts(const Subject &subject);

    [[nodiscard]] bool isEmpty() const { return *this == StoryEdits(); }
    /// By the name that the subject had then.
    [[nodiscard]] const QMap<QString, QString> &notes() const { return m_notes; }
    /// For a name, whose it is. One that stands for itself is joined to no other of these.
    [[nodiscard]] const QMap<QString, QString> &owners() const { return m_owners; }
    [[nodiscard]] const QList<Fact> &corrections() const { return m_corrections; }

    [[nodiscard]] QString toJson() const;
    [[nodiscard]] static StoryEdits fromJson(const QString &json);

    friend bool operator==(const StoryEdits &, const StoryEdits &) = default;

private:
    void setOwner(const QString &name, const QString &owner);

    QMap<QString, QString> m_notes;
    QMap<QString, QString> m_owners;
    QList<Fact> m_corrections;
};

} // namespace stet
