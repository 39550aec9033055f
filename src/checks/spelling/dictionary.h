#pragma once

#include "base/result.h"
#include "checks/spelling/lettertriples.h"

#include <QMutex>
#include <QStringList>

#include <memory>

class Hunspell;

namespace stet {

/// One Hunspell dictionary. Any thread may use it.
class Dictionary {
public:
    /// `path` names the pair of files without their `.aff` and `.dic`.
    [[nodiscard]] static Result<std::shared_ptr<const Dictionary>> open(const QString &path);

    Dictionary(std::unique_ptr<Hunspell> hunspell, QByteArray encoding, const LetterTriples &triples);
    ~Dictionary();
    Q_DISABLE_COPY_MOVE(Dictionary)

    [[nodiscard]] bool knows(QStringView word) const;

    /// A far quicker test for weeding out guesses. Very rarely it fails a word that is made with an affix.
    [[nodiscard]] bool mayKnow(QStringView word) const { return m_triples.hasAllOf(word); }

    /// Slower than knows() by a factor of thousands.
    [[nodiscard]] QStringList suggest(QStringView word) const;

    /// "walk" for "walked".
    [[nodiscard]] QStringList stems(QStringView word) const;

private:
    using Listing = std::vector<std::string> (Hunspell::*)(const std::string &);

    [[nodiscard]] QStringList listFor(QStringView word, Listing listing) const;
    [[nodiscard]] std::optional<std::string> encode(QStringView word) const;

    mutable QMutex m_mutex;
    std::unique_ptr<Hunspell> m_hunspell;
    QByteArray m_encoding;
    LetterTriples m_triples;
};

} // namespace stet
