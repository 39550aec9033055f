#pragma once

#include "document/notes/notetable.h"
#include "ui/widgets/difftext.h"

namespace stet {

/// Some words with their edits, as a card shows them: without markup, and with about so many characters of
/// `context` on either side. It must not outlive the text.
class Excerpt {
public:
    Excerpt(QStringView text, Range words, Edits edits, qsizetype context);

    /// What a note changes, or else its words. Those that are no longer in the text have no context.
    [[nodiscard]] static Excerpt of(const TrackedNote &tracked, QStringView text, qsizetype context);

    /// All of its words, whatever it changes of them.
    [[nodiscard]] static Excerpt whole(const TrackedNote &tracked, QStringView text);

    /// Whether its changes are too dense to be read in place, or change emphasis, which would not show there.
    [[nodiscard]] bool isHeavy() const;

    /// What goes and what comes, in place.
    [[nodiscard]] DiffText changes() const;
    [[nodiscard]] DiffText before() const;
    [[nodiscard]] DiffText after() const;

private:
    [[nodiscard]] DiffText withEllipses(DiffText diff) const;

    QStringView m_text; ///< The paragraphs around it.
    Range m_passage;
    Edits m_edits;
    bool m_goesOnBefore = false;
    bool m_goesOnAfter = false;
};

/// A note's words and its edit, for a screen reader.
[[nodiscard]] QString spokenExcerpt(const Note &note);

} // namespace stet
