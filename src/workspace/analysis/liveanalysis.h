#pragma once

#include "base/clock.h"
#include "document/edittrail.h"
#include "manuscript/binderrows.h"
#include "story/analysis.h"
#include "workspace/analysis/checksettings.h"

namespace stet {

/// Hands out the Analysis of a document's text as it is, and keeps its outline at hand. That is read again on
/// another thread when typing pauses, and until then its ranges follow the edits.
class LiveAnalysis final : public QObject {
    Q_OBJECT

public:
    /// Reads only the opening of the text, which is enough for the first screen. Call refresh() for the rest.
    LiveAnalysis(const Document &document, const CheckSettings &checkSettings, Clock &clock, QString name,
                 Syntax syntax);

    void refresh();
    /// catchUp() on this thread, for a command that is about to act on the rows.
    void catchUpNow();
    void rename(const QString &name, Syntax syntax);

    /// The same one for every caller, until the text changes.
    [[nodiscard]] AnalysisPtr current() const;

    /// Finishes once the outline has caught up with the edits made so far.
    [[nodiscard]] JobPtr<void> catchUp();

    [[nodiscard]] Range chapterMeantAt(qsizetype position) const;
    [[nodiscard]] Syntax syntax() const { return m_syntax; }

    /// False until the whole text has been read once.
    [[nodiscard]] bool isComplete() const { return m_isComplete; }
    [[nodiscard]] const QList<OutlineEntry> &outline() const { return m_summary.outline; }
    [[nodiscard]] const BinderRows &rows() const { return m_summary.rows; }
    [[nodiscard]] qsizetype words() const { return m_summary.words; }
    [[nodiscard]] qsizetype wrapWidth() const { return m_summary.wrapWidth; }
    [[nodiscard]] bool hasHugeLine() const { return m_summary.hasHugeLine; }
    [[nodiscard]] bool hasCriticMarkup() const { return m_summary.hasCriticMarkup; }

    /// The block at `position`, unless that is a screenplay's action, or prose whose lines can be read alone.
    [[nodiscard]] const Block *specialBlockAt(qsizetype position) const;

signals:
    void changed();

private:
    struct Summary {
        QList<OutlineEntry> outline;
        BinderRows rows;
        QList<Block> specialBlocks;
        qsizetype words = 0;
        qsizetype wrapWidth = 0;
        bool hasHugeLine = false;
        bool hasCriticMarkup = false;
    };

    static Summary summarize(const Manuscript &manuscript);
    void moveRanges(const std::function<Range(Range)> &map);

    const Document &m_document;
    const CheckSettings &m_checkSettings;
    QString m_name;
    Syntax m_syntax;
    mutable AnalysisPtr m_current;
    Summary m_summary;
    bool m_isComplete = false;
    bool m_hasCaughtUp = false;
    Debounce m_pause;
    std::unique_ptr<EditTrail> m_trail;
    JobPtr<Summary> m_job;
};

} // namespace stet
