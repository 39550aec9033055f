#pragma once

#include "checks/checks.h"
#include "checks/spelling/vocabulary.h"
#include "checks/wordset.h"

namespace stet {

/// A book's own usage, which outranks a model's: its variety of English, its names, its dialect and its
/// habits.
class HouseStyle {
public:
    /// Reads the whole book.
    HouseStyle(const Manuscript &manuscript, const CheckOptions &options);

    [[nodiscard]] const Prose &prose() const { return m_prose; }
    [[nodiscard]] const QString &language() const { return m_language; }

    /// In either English, with or without a capital.
    [[nodiscard]] bool isWord(const QString &key) const;

    /// Whether one is British and the other American, or both are right in either.
    [[nodiscard]] bool areVariants(const QString &a, const QString &b) const;

    /// A name, or a word that the writer has accepted.
    [[nodiscard]] bool isName(qsizetype index) const;

    /// Of a word that no dictionary has: whether it is dialect, or used too often to be a slip.
    [[nodiscard]] bool isMeant(qsizetype index) const;

    /// Of a word that no dictionary has: whether there is more against it than that, as there is if it is a
    /// notorious misspelling, a typist's usual slip, or nearly one of the book's names.
    [[nodiscard]] bool isSuspect(qsizetype index) const;

    /// How often the book has these keys in a row.
    [[nodiscard]] qsizetype uses(const QStringList &keys) const;

    /// How often it has the word without a capital.
    [[nodiscard]] qsizetype usesInLowerCase(QStringView key) const;

    /// How many of the places that are alike have a comma, and how many have none.
    struct Commas {
        qsizetype with = 0;
        qsizetype without = 0;

        [[nodiscard]] bool areUsual() const { return with >= 3 && with >= 2 * without; }
        [[nodiscard]] bool areUnusual() const { return without >= 3 && without > 2 * with; }
    };
    [[nodiscard]] Commas commasBefore(QStringView key) const;
    /// In the sentences that open with the word, within so many terms of it.
    [[nodiscard]] Commas commasAfterOpening(QStringView key, qsizetype reach) const;

private:
    Prose m_prose;
    Vocabulary m_vocabulary;
    QString m_language;
    QSet<QString> m_accepted;
    std::vector<std::shared_ptr<const Dictionary>> m_dictionaries; ///< Those of English that are installed.
};

} // namespace stet
