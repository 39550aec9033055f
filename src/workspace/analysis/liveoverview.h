#pragma once

#include "workspace/analysis/liveanalysis.h"

namespace stet {

/// A document's chapters with their cast and pace, found on another thread when typing pauses. In a long book
/// that is costly, so it waits until some paragraphs have changed, unless someone is looking at the figures.
class LiveOverview final : public QObject {
    Q_OBJECT

public:
    LiveOverview(const Document &document, const LiveAnalysis &analysis, CheckSettings &checkSettings);

    void setWatched(bool isWatched);

    /// Their ranges are in the text as it was read.
    [[nodiscard]] const ChapterList &chapters() const { return m_found.chapters; }
    [[nodiscard]] const Cast &cast() const { return m_found.cast; }
    [[nodiscard]] const QList<Pace> &paces() const { return m_found.paces; }

    /// Where a chapter starts now, and which one holds a position now, or -1.
    [[nodiscard]] qsizetype startOf(qsizetype chapter) const;
    [[nodiscard]] qsizetype chapterAt(qsizetype position) const;

    /// Stores a correction to the cast.
    void editCast(const std::function<void(CastEdits &)> &edit);
    [[nodiscard]] bool isCastEdited() const { return !m_checkSettings.castEdits().isEmpty(); }

signals:
    void changed();

private:
    struct Found {
        ChapterList chapters;
        Cast cast;
        QList<Pace> paces;
    };

    [[nodiscard]] QList<OutlineEntry> chaptersNow() const;
    void refreshIfDue();

    const Document &m_document;
    const LiveAnalysis &m_analysis;
    CheckSettings &m_checkSettings;
    Found m_found;
    bool m_isWatched = false;
    QString m_basis;                   ///< All besides the words that the last overview depended on.
    qsizetype m_changedCharacters = 0; ///< Characters changed since.
    JobPtr<Found> m_job;
};

} // namespace stet
