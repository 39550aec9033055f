#pragma once

#include "manuscript/chapterlist.h"

namespace stet::ask {

/// One chapter or run of chapters as a phrase gives it, not yet looked up.
struct Pick {
    enum class By { Number, First, Last, Current, Heading };

    By by = By::Number;
    QString number;
    QString lastNumber; ///< Of a run.
    int count = 1;      ///< Of the first or last.
    Range range;
};

/// "scenes 3 and 7", "the second act" or "the prologue".
struct ChapterPhrase {
    Range range;
    QList<Pick> picks;       ///< None if it names a part.
    ChapterIndexes chapters; ///< Of a part, or with the heading.
    bool followsOn = false;  ///< Only a comma or a word such as "of" parts it from the phrase before.

    [[nodiscard]] bool isPart() const { return picks.isEmpty(); }
};

[[nodiscard]] QList<ChapterPhrase> findChapterPhrases(const ChapterList &chapters, const QString &text);

} // namespace stet::ask
