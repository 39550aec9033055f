#pragma once

#include "checks/pacing.h"
#include "manuscript/cast.h"
#include "manuscript/scenelist.h"
#include "workspace/analysis/checksettings.h"
#include "workspace/analysis/liveanalysis.h"

namespace stet {

/// A document's scenes with their cast and pace, found on another thread when typing pauses. In a long book
/// that is costly, so it waits until some paragraphs have changed, unless someone is looking at the figures.
class LiveOverview final : public QObject {
    Q_OBJECT

public:
    LiveOverview(const Document &document, const LiveAnalysis &analysis, CheckSettings &checkSettings);

    void setWatched(bool isWatched);

    /// Their ranges are in the text as it was surveyed.
    [[nodiscard]] const SceneList &scenes() const { return m_found.scenes; }
    [[nodiscard]] const Cast &cast() const { return m_found.cast; }
    [[nodiscard]] const QList<Pace> &paces() const { return m_found.paces; }

    /// Where a scene starts now, and which one holds a position now, or -1.
    [[nodiscard]] qsizetype startOf(qsizetype scene) const;
    [[nodiscard]] qsizetype sceneAt(qsizetype position) const;

    /// Stores a correction to the cast.
    void editCast(const std::function<void(CastEdits &)> &edit);
    [[nodiscard]] bool isCastEdited() const { return !m_checkSettings.castEdits().isEmpty(); }

signals:
    void changed();

private:
    struct Found {
        SceneList scenes;
        Cast cast;
        QList<Pace> paces;
    };

    [[nodiscard]] QList<OutlineEntry> scenesNow() const;
    void refreshIfDue();

    const Document &m_document;
    const LiveAnalysis &m_analysis;
    CheckSettings &m_checkSettings;
    Found m_found;
    bool m_isWatched = false;
    QString m_basis;                   ///< All besides the words that the last survey depended on.
    qsizetype m_changedCharacters = 0; ///< Characters changed since.
    JobPtr<Found> m_job;
};

} // namespace stet
