#pragma once

#include "manuscript/manuscript.h"

#include <QMap>

namespace stet {

struct CastMember {
    QString name;
    QStringList forms;      ///< Every way in which the text names them, the commonest first.
    qsizetype speeches = 0; ///< In prose, the speeches that are tagged with their name.

    /// For each scene that they are in, by its index: how often they speak in a screenplay, or are named in
    /// prose.
    QMap<qsizetype, qsizetype> chapters;
    qsizetype count = 0; ///< The same for the whole text, which may have more than its chapters.

    friend bool operator==(const CastMember &, const CastMember &) = default;
};

/// Whoever is most in evidence comes first.
using Cast = QList<CastMember>;

/// The writer's corrections. They go by the forms of names, so they outlast any change to the text.
class CastEdits {
public:
    /// To the name of another member, this merges the two.
    void rename(const CastMember &member, const QString &name);
    void remove(const CastMember &member) { rename(member, {}); }

    /// Someone who is not found by their name, such as "the pilot", and is to be looked for by these words.
    void add(const QString &name);

    [[nodiscard]] bool isEmpty() const { return m_names.isEmpty() && m_added.isEmpty(); }
    [[nodiscard]] const QStringList &added() const { return m_added; }

    /// The names that the writer has typed or confirmed.
    [[nodiscard]] QStringList givenNames() const;

    [[nodiscard]] Cast applyTo(const Cast &found) const;

    [[nodiscard]] QString toJson() const;
    [[nodiscard]] static CastEdits fromJson(const QString &json);

    friend bool operator==(const CastEdits &, const CastEdits &) = default;

private:
    QMap<QString, QString> m_names; ///< By form. An empty name removes.
    QStringList m_added;
};

/// A screenplay's speakers, or the people whom prose names, with the writer's corrections.
[[nodiscard]] Cast findCast(const Manuscript &manuscript, const CastEdits &edits = {});

/// The members whom a text names, by any form of their name.
[[nodiscard]] Cast membersNamedIn(const Cast &cast, const QString &text);

/// Takes `other` into `member`, who keeps their name.
void absorb(CastMember &member, const CastMember &other);

/// The index of the chapter that holds `position`, or -1.
[[nodiscard]] qsizetype chapterAt(const QList<OutlineEntry> &chapters, qsizetype position);

} // namespace stet
