#pragma once

#include "checks/statistics.h"
#include "workspace/analysis/liveanalysis.h"

namespace stet {

/// The statistics of the chapter that the writer is in, or of the whole text. They are taken again on
/// another thread when typing pauses, and only while someone is looking.
class LiveStatistics final : public QObject {
    Q_OBJECT

public:
    enum class Scope { Chapter, Whole };

    LiveStatistics(const Document &document, const LiveAnalysis &analysis,
                   const CheckSettings &checkSettings);

    void start(Scope extent, qsizetype caret);
    void stop();

    /// Measures again if the caret has left the chapter.
    void moveCaret(qsizetype caret);

    /// Its ranges are in the text as it was measured.
    [[nodiscard]] const Statistics &statistics() const { return m_statistics; }

    /// Where that sentence is now.
    [[nodiscard]] Range rangeOfSentence(qsizetype index) const;

    /// The index of the sentence at this place in the text as it is now, or -1.
    [[nodiscard]] qsizetype sentenceAt(qsizetype position) const;

signals:
    void measured();

private:
    [[nodiscard]] Range wantedScope() const;
    void refresh();

    const Document &m_document;
    const LiveAnalysis &m_analysis;
    const CheckSettings &m_checkSettings;
    std::optional<Scope> m_extent; ///< None while stopped.
    qsizetype m_caret = 0;
    qsizetype m_scopeStart = 0;
    Statistics m_statistics;
    std::unique_ptr<EditTrail> m_trail;
    std::unique_ptr<EditTrail> m_nextTrail;
    JobPtr<Statistics> m_job;
};

} // namespace stet
