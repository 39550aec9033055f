#pragma once

#include "checks/prose.h"
#include "checks/wordset.h"

#include <optional>

namespace stet {

struct PhraseMatch {
    Phrase phrase;
    std::optional<QString> wording; ///< To put in its place; empty to cut it.
    QString explanation;            ///< What the list says about this group of patterns.
};

/// Patterns of words, as docs/checks.md describes them. A malformed one is a fault of the build, and fatal.
class PhraseList {
public:
    explicit PhraseList(const QStringList &lines);

    /// In the order of the text. Of matches that overlap, the first and longest is kept.
    [[nodiscard]] std::vector<PhraseMatch> findIn(const Prose &prose) const;

private:
    /// What one term must be.
    struct Slot {
        explicit Slot(QStringView source);

        [[nodiscard]] bool accepts(const Term &term) const;
        [[nodiscard]] bool isLiteral() const { return !isNegated && shapes.isEmpty(); }

        std::vector<WordSet> sets;
        QStringList shapes; ///< Such as `<number>` or `*ing`.
        bool isNegated = false;
    };

    struct Pattern {
        Pattern(QStringView line, QString groupExplanation);

        [[nodiscard]] bool matches(const Prose &prose, qsizetype start) const;
        [[nodiscard]] qsizetype rarestSlot(const Prose &prose) const;
        [[nodiscard]] PhraseMatch matchAt(const Prose &prose, qsizetype start) const;

        std::vector<Slot> terms;
        qsizetype leadingSlot = -1; ///< The one whose choice of word is followed by a choice in the wording.
        Range marked;               ///< The slots between brackets; the rest are context.
        bool opensSentence = false;
        std::optional<QString> wording;
        QString explanation;
    };

    std::vector<Pattern> m_patterns;
};

} // namespace stet
