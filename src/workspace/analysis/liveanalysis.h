#pragma once

#include "base/clock.h"
#include "document/edittrail.h"
#include "manuscript/manuscript.h"

namespace stet {

/// A document's outline and word counts. They are read again on another thread when typing pauses, and
/// until then their ranges follow the edits.
class LiveAnalysis final : public QObject {
    Q_OBJECT

public:
    /// Reads only the opening of the text, which is enough for the first screen. Call refresh() for the rest.
    LiveAnalysis(const Document &document, Clock &clock, Syntax syntax);

    void refresh();
    void setSyntax(Syntax syntax);
    [[nodiscard]] Syntax syntax() const { return m_syntax; }

    /// False until the whole text has been read once.
    [[nodiscard]] bool isComplete() const { return m_isComplete; }
    [[nodiscard]] const QList<OutlineEntry> &outline() const { return m_summary.outline; }
    [[nodiscard]] qsizetype words() const { return m_summary.words; }
    [[nodiscard]] qsizetype wrapWidth() const { return m_summary.wrapWidth; }
    [[nodiscard]] bool hasHugeLine() const { return m_summary.hasHugeLine; }

    /// The block at `position`, unless that is running prose or a screenplay's action.
    [[nodiscard]] const Block *specialBlockAt(qsizetype position) const;

signals:
    void changed();

private:
    struct Summary {
        QList<OutlineEntry> outline;
        QList<Block> specialBlocks;
        qsizetype words = 0;
        qsizetype wrapWidth = 0;
        bool hasHugeLine = false;
    };

    static Summary read(const QString &text, Syntax syntax);
    void moveRanges(const std::function<Range(Range)> &map);

    const Document &m_document;
    Syntax m_syntax;
    Summary m_summary;
    bool m_isComplete = false;
    Debounce m_pause;
    std::unique_ptr<EditTrail> m_trail;
    JobPtr<Summary> m_job;
};

} // namespace stet
