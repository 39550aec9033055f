#pragma once

#include "base/result.h"
#include "manuscript/chapterlist.h"
#include "text/edit.h"

namespace stet::ask {

/// Words that point at scenes: "scene 12A", "the last chapter", "Act II, scene 3", "chapters 4–9".
struct Mention {
    enum class Kind {
        Chapter,
        Stretch,   ///< An act, a book, or a run of chapters.
        Ambiguous, ///< `chapters` are those that it could mean.
        Missing,
    };

    Kind kind = Kind::Chapter;
    QString words; ///< For one of a list, only its number.
    ChapterIndexes chapters;
    Edits
        remedies; ///< If it is ambiguous: for each of `chapters`, the edit that makes the text mean that one.

    /// Whether it calls its one chapter by the number that results give it.
    [[nodiscard]] bool usesOwnNumber(const ChapterList &list) const
    {
        return words.section(u' ', -1) == list.numberOf(chapters.first());
    }
};

/// `current` is the scene that "this scene" means, if any.
[[nodiscard]] QList<Mention> findMentions(const ChapterList &chapters, const QString &text,
                                          qsizetype current = -1);

/// The chapters that a tool's argument means, by the same rules. It may also be a bare number or a heading.
[[nodiscard]] Result<ChapterIndexes> resolveChapters(const ChapterList &chapters, const QString &argument);

} // namespace stet::ask
