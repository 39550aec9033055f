#pragma once

#include "manuscript/scenelist.h"

namespace stet::ask {

/// One scene or run of scenes as a phrase gives it, not yet looked up.
struct Pick {
    enum class By { Number, First, Last, Current, Heading };

    By by = By::Number;
    QString number;
    QString lastNumber; ///< Of a run.
    int count = 1;      ///< Of the first or last.
    Range range;
};

/// "scenes 3 and 7", "the second act" or "the prologue".
struct ScenePhrase {
    Range range;
    QList<Pick> picks;      ///< None if it names a part.
    SceneIndexes scenes;    ///< Of a part, or with the heading.
    bool followsOn = false; ///< Only a comma or a word such as "of" parts it from the phrase before.

    [[nodiscard]] bool isPart() const { return picks.isEmpty(); }
};

[[nodiscard]] QList<ScenePhrase> findScenePhrases(const SceneList &scenes, const QString &text);

} // namespace stet::ask
