#pragma once

#include "checks/prose.h"

namespace stet {

/// What a manuscript teaches about its own words: how often it uses each, and which are names.
class Vocabulary {
public:
    explicit Vocabulary(const Prose &prose);

    /// Reads it a piece at a time, so that a long book takes little memory.
    explicit Vocabulary(const Manuscript &manuscript);

    /// The one that most of its words are written in.
    [[nodiscard]] QChar::Script script() const { return m_script; }

    /// These take keys without a possessive ending.
    [[nodiscard]] qsizetype uses(const QString &key) const { return m_entries.value(key).uses; }
    [[nodiscard]] bool isCapitalisedInsideSentences(const QString &key) const;
    [[nodiscard]] bool isSpeaker(const QString &key) const { return m_entries.value(key).cues > 0; }
    [[nodiscard]] bool isInCode(const QString &key) const { return m_entries.value(key).isInCode; }
    [[nodiscard]] bool isLearnedName(const QString &key) const;

    /// The much commoner name, as the writer spells it, that `key` misses by one slip. Empty if none.
    [[nodiscard]] QString nameNear(const QString &key) const;

private:
    struct Entry {
        int uses = 0;
        int capitalised = 0;
        int capitalisedInside = 0;
        int cues = 0; ///< Speeches in a screenplay under a name that has this word.
        bool isInCode = false;
        QString asName;
    };

    void count(const Prose &prose);
    void countSpeakers(const Prose &prose);
    void noteCode(const Prose &prose);
    void conclude();

    QChar::Script m_script = QChar::Script_Latin;
    QHash<QString, Entry> m_entries;
    QMultiHash<QString, QString> m_names; ///< Each name's key, under itself and itself less any one letter.
};

/// `Ines` for `Ines's` or `Ines'll`.
[[nodiscard]] QStringView withoutClitic(QStringView word);

} // namespace stet
