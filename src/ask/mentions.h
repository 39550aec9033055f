#pragma once

#include "base/result.h"
#include "manuscript/scenelist.h"
#include "text/edit.h"

namespace stet::ask {

/// Words that point at scenes: "scene 12A", "the last chapter", "Act II, scene 3", "chapters 4–9".
struct Mention {
    enum class Kind {
        Scene,
        Stretch,   ///< An act, a book, or a run of scenes.
        Ambiguous, ///< `scenes` are those that it could mean.
        Missing,
    };

    Kind kind = Kind::Scene;
    QString words; ///< For one of a list, only its number.
    SceneIndexes scenes;
    Edits remedies; ///< If it is ambiguous: for each of `scenes`, the edit that makes the text mean that one.

    /// Whether it calls its one scene by the number that results give it.
    [[nodiscard]] bool usesOwnNumber(const SceneList &list) const
    {
        return words.section(u' ', -1) == list.numberOf(scenes.first());
    }
};

/// `current` is the scene that "this scene" means, if any.
[[nodiscard]] QList<Mention> findMentions(const SceneList &scenes, const QString &text,
                                          qsizetype current = -1);

/// The scenes that a tool's argument means, by the same rules. It may also be a bare number or a heading.
[[nodiscard]] Result<SceneIndexes> resolveScenes(const SceneList &scenes, const QString &argument);

} // namespace stet::ask
