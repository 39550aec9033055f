#pragma once

#include "base/resultcache.h"
#include "story/sectionreading.h"

namespace stet {

/// A chapter, or a part of a long one, with what has been recorded of it.
struct StorySection : Section {
    qsizetype chapter = -1; ///< -1 for prose outside the chapters.
    QByteArray key;
    /// If the section has been edited since, this is what was recorded before, less the facts whose words
    /// have gone.
    SectionReading reading;
    bool isRead = false;
};
using StorySections = QList<StorySection>;

/// Cuts the text in the same way for every model. A section that has been read and is unchanged stays a
/// section, so an edit costs only its own. `stored` are the entries of storyCacheKind().
[[nodiscard]] StorySections findStorySections(const Analysis &analysis, const ResultCache::Entries &stored);

/// For SectionReading::paragraphs.
[[nodiscard]] QList<qint64> hashParagraphs(const Manuscript &manuscript, Range range);

} // namespace stet
