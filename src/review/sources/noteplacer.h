#pragma once

#include "manuscript/manuscript.h"
#include "manuscript/note.h"

#include <QJsonValue>

namespace stet {

inline constexpr qsizetype mostRelatedPassages = 3;

/// Turns what a model wrote about one section into notes on the manuscript's own words.
class NotePlacer {
public:
    /// `briefKey` is for Note::brief.
    NotePlacer(const Manuscript &manuscript, Range section, QString briefKey = {});

    /// `written` has passed findNoteFault(). A note that cannot be placed comes back unplaced.
    [[nodiscard]] Note place(const QString &advisorId, const QJsonValue &written) const;

private:
    [[nodiscard]] bool echoesNumber(const QString &quote) const;
    [[nodiscard]] Anchor locate(const QString &quote, const QJsonValue &written) const;

    void addDetails(Note &note, const QJsonValue &written) const;

    QString m_text;
    QString m_sent; ///< The text as the model had it.
    QList<Range> m_withheld;
    Range m_section;
    QList<Block> m_paragraphs;
    Anchorer m_anchorer;
    QString m_briefKey;
};

/// The advisor among `ids` that a model means, whose spelling of an id drifts; empty if there is none.
[[nodiscard]] QString matchAdvisorId(const QStringList &ids, const QString &written);

} // namespace stet
