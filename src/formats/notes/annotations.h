#pragma once

#include "manuscript/note.h"

#include <QHash>

namespace stet {

/// Notes with their discussions.
struct Annotations {
    QList<Note> notes;
    QList<Thread> threads;

    /// Only the notes that are open, in the order of the text, with those that are not on their words last.
    [[nodiscard]] Annotations openIn(QStringView text) const;
};

/// Notes that are read together, as indexes in order, and all the replies to them.
struct NoteGroup {
    QList<qsizetype> notes;
    QList<Reply> replies;
};

/// Notes go together if they share a thread, or are one of `pairs`.
[[nodiscard]] QList<NoteGroup> groupsOf(const Annotations &annotations,
                                        const QList<std::pair<qsizetype, qsizetype>> &pairs = {});

/// Who is speaking, as in Note.
struct Voice {
    QString author;
    Source source = Source::Person;
};

/// How authors are named to people outside Stet. A model or a check is never passed off as a person.
class AuthorNames {
public:
    AuthorNames() = default;

    /// `names` are by id. Any other author is their own name. `translations` are what Stet calls them in
    /// its other languages, in which a file may have been written.
    explicit AuthorNames(QHash<QString, QString> names, QHash<QString, QStringList> translations = {})
        : m_names(std::move(names)), m_translations(std::move(translations))
    {
    }

    [[nodiscard]] QString nameOf(const QString &author) const { return m_names.value(author, author); }

    [[nodiscard]] QStringList allNamesOf(const QString &author) const
    {
        return QStringList(nameOf(author)) + m_translations.value(author);
    }

    [[nodiscard]] QStringList ids() const { return m_names.keys(); }

    /// The name, with what kind of voice it is.
    [[nodiscard]] QString signature(const Voice &voice) const;
    [[nodiscard]] Voice voiceOf(const QString &signature) const;

private:
    [[nodiscard]] QString authorNamed(const QString &name) const;

    QHash<QString, QString> m_names;
    QHash<QString, QStringList> m_translations;
};

/// To compare authors by: one who left no name is called in the language of the day.
[[nodiscard]] QString authorKey(const QString &author);

/// A range with no words has nothing to show it by or to anchor it by. This takes in a letter of the nearest
/// word, and Note::pin() the rest.
[[nodiscard]] Range withNeighbour(QStringView text, Range range);

} // namespace stet
